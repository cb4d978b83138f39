package handlers

import (
	"context"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func joinPath(code string) string { return "/join/" + code }

// askCode asks for a class's code, and with a right one leads to the class.
func (cl *classes) askCode(c echo.Context) error {
	if !c.QueryParams().Has("code") {
		return cl.showCodeForm(c, "", nil)
	}
	class, err := cl.checkCode(c, c.QueryParam("code"))
	if err != nil {
		return cl.showCodeForm(c, c.QueryParam("code"), err)
	}
	return seeOther(c, joinPath(class.Code))
}

func (cl *classes) showCodeForm(c echo.Context, typed string, fault error) error {
	joined, err := cl.classViews(c)
	if err != nil {
		return err
	}
	p := outcomeOf(c, fault)
	return render(c, p.status, views.JoinPage(typed, p.Message, joined))
}

func spotQuery(at store.Spot) url.Values {
	query := url.Values{"step": {decimal(at.Step)}}
	if at.Link > 0 {
		query.Set("link", decimal(int64(at.Link)))
	}
	if at.Result {
		query.Set("view", "result")
	}
	return query
}

// classReplay builds the player that students see. It reads the run as the
// teacher, so it takes only the spot from a query, never names the run, and
// ends where an open question stands.
func (cl *classes) classReplay(ctx context.Context, class store.Class, q store.Question, asked url.Values) (*replay, error) {
	run, err := cl.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return nil, err
	}
	query := url.Values{"bare": {"1"}, "step": {asked.Get("step")}, "link": {asked.Get("link")}, "view": {asked.Get("view")}}
	if q.Open() {
		query.Set("to", decimal(q.Step))
	}
	r, err := cl.replayAt(ctx, joinPath(class.Code), store.Nobody, run, query)
	if err != nil {
		return nil, err
	}
	r.Run.ID = ""
	if q.Open() {
		r.Timeline = nil // a search's depth is kept in stretches, which reach past the question
	}
	return r, nil
}

// stage returns the middle of a follower's page: the open question with an
// answer drawn on it, or else the player at a query.
func (cl *classes) stage(ctx context.Context, class store.Class, asked url.Values, answer store.Prediction) (stepEvent, templ.Component, error) {
	q, err := cl.Store.Question(ctx, class)
	if err != nil {
		return stepEvent{}, nil, err
	}
	handouts, err := cl.Store.Handouts(ctx, class.Owner, class.Code)
	if err != nil {
		return stepEvent{}, nil, err
	}
	event := stepEvent{Step: class.Step, Notes: stamp(q.ID, q.Revealed, handouts)}
	var shown templ.Component
	if q.Open() {
		var e *views.Exercise
		if e, err = cl.openQuestion(ctx, class, q); err == nil {
			e.Move = moveOf(answer)
			event.Question, shown = q.ID, views.AnswerForm(joinPath(class.Code), q.ID, e)
		}
	} else {
		var r *replay
		if r, err = cl.classReplay(ctx, class, q, asked); err == nil {
			shown = views.PlayerView(r.Player)
		}
	}
	if code := store.CodeOf(err); code == store.NotFound || code == store.Damaged {
		return event, views.NothingShown(), nil
	}
	event.Scene = stamp(class.Run, event.Question)
	return event, shown, err
}

func (cl *classes) follow(c echo.Context) error { return cl.showFollower(c, "", nil) }

// showFollower draws a student's page, with what was wrong with a form, if anything was.
func (cl *classes) showFollower(c echo.Context, typedName string, fault error) error {
	class, member, err := cl.findClass(c)
	if err != nil {
		return cl.showCodeForm(c, c.Param("code"), err)
	}
	f := views.Follower{Code: class.Code, Step: class.Step, Joined: member.ID != 0, Name: member.Name, TypedName: typedName}
	own, notes, err := cl.notes(c, class, member)
	if err != nil {
		return err
	}
	switch {
	case member.Removed:
		return render(c, http.StatusForbidden, views.ClassClosedPage(class.Code, store.ErrRemoved.Error(), nil))
	case class.Ended:
		return page(c, views.ClassClosedPage(class.Code, "This class has ended.", notes.Handouts))
	case who(c) != class.Owner && !class.Admits(member):
		return render(c, http.StatusForbidden, views.ClassClosedPage(class.Code, store.ErrClassLocked.Error(), nil))
	}
	asked := c.QueryParams()
	if f.Wandering = asked.Has("step"); !f.Wandering {
		asked = spotQuery(class.Spot)
	}
	event, stage, err := cl.stage(c.Request().Context(), class, asked, own)
	if err != nil {
		return err
	}
	p := outcomeOf(c, fault)
	f.Stage, f.Scene, f.Notes, f.NotesStamp, f.Problem = stage, event.Scene, notes, event.Notes, p.Message
	f.Wandering = f.Wandering && event.Question == 0
	return render(c, p.status, views.FollowerPage(f))
}

// attending is admitted for a student's own pages, which are also closed to one who was removed.
func (cl *classes) attending(c echo.Context) (store.Class, store.Member, error) {
	class, member, err := cl.admitted(c)
	if err == nil && member.Removed {
		err = store.ErrRemoved
	}
	return class, member, err
}

// wander draws a frame for a student who has left the teacher's step.
func (cl *classes) wander(c echo.Context) error {
	class, _, err := cl.attending(c)
	if err != nil {
		return err
	}
	q, err := cl.Store.Question(c.Request().Context(), class)
	if err != nil {
		return err
	}
	r, err := cl.classReplay(c.Request().Context(), class, q, c.QueryParams())
	if err != nil {
		return err
	}
	return page(c, views.PlayerView(r.Player))
}

// notes returns what only this student is shown, and their answer to the present question.
func (cl *classes) notes(c echo.Context, class store.Class, member store.Member) (own store.Prediction, notes views.Notes, err error) {
	ctx := c.Request().Context()
	q, err := cl.Store.Question(ctx, class)
	if err != nil {
		return own, notes, err
	}
	answer, err := cl.Store.OwnAnswer(ctx, class, member)
	if err != nil {
		return own, notes, err
	}
	notes = views.Notes{Right: movesOf(q.Right), Own: moveOf(answer.Prediction), Correct: answer.Correct}
	handouts, err := cl.Store.Handouts(ctx, who(c), class.Code)
	for _, h := range handouts {
		if !h.Withdrawn {
			notes.Handouts = append(notes.Handouts, views.Notebook{ID: h.Notebook, Title: h.Title})
		}
	}
	return answer.Prediction, notes, err
}

func (cl *classes) showNotes(c echo.Context) error {
	class, member, err := cl.attending(c)
	if err != nil {
		return err
	}
	_, notes, err := cl.notes(c, class, member)
	if err != nil {
		return err
	}
	return page(c, views.StudentNotes(notes))
}

func (cl *classes) join(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	class, _, err := cl.findClass(c)
	if err == nil {
		err = cl.Store.Join(c.Request().Context(), who(c), class.Code, form.Get("name"))
	}
	switch {
	case err != nil && store.CodeOf(err) == store.Invalid && !wantsJSON(c):
		return cl.showFollower(c, form.Get("name"), err)
	case err != nil:
		return err
	case wantsJSON(c):
		return c.NoContent(http.StatusNoContent)
	}
	return seeOther(c, joinPath(class.Code))
}
