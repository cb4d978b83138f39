package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver/exercise"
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
func (cl *classes) notes(c echo.Context, class store.Class, member store.Member) (own exercise.Move, notes views.Notes, err error) {
	ctx := c.Request().Context()
	q, err := cl.Store.Question(ctx, class)
	if err != nil {
		return own, notes, err
	}
	answer, err := cl.Store.OwnAnswer(ctx, class, member)
	if err != nil {
		return own, notes, err
	}
	notes = views.Notes{Right: q.Right, Own: answer.Move, Correct: answer.Correct, Reason: answer.Reason}
	handouts, err := cl.Store.Handouts(ctx, who(c), class.Code)
	for _, h := range handouts {
		if !h.Withdrawn && !h.Deleted {
			notes.Handouts = append(notes.Handouts, views.Notebook{ID: h.Notebook, Title: h.Title})
		}
	}
	return answer.Move, notes, err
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
