package class

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
)

// JoinPath returns the address at which students follow a class.
func JoinPath(code string) string { return "/join/" + code }

// AskCode asks for a class's code, and with a right one leads to the class.
func (h *Handler) AskCode(c echo.Context) error {
	if !c.QueryParams().Has("code") {
		return h.showCodeForm(c, "", nil)
	}
	class, err := h.checkCode(c, c.QueryParam("code"))
	if err != nil {
		return h.showCodeForm(c, c.QueryParam("code"), err)
	}
	return web.SeeOther(c, JoinPath(class.Code))
}

func (h *Handler) showCodeForm(c echo.Context, typed string, fault error) error {
	joined, err := h.classViews(c)
	if err != nil {
		return err
	}
	p := web.OutcomeOf(c, fault)
	return web.Render(c, p.Status, classview.JoinPage(typed, p.Message, joined))
}

// Follow answers GET /join/:code.
func (h *Handler) Follow(c echo.Context) error { return h.showFollower(c, "", nil) }

// showFollower draws a student's page, with what was wrong with a form, if anything was.
func (h *Handler) showFollower(c echo.Context, typedName string, fault error) error {
	class, member, err := h.findClass(c)
	if err != nil {
		return h.showCodeForm(c, c.Param("code"), err)
	}
	f := classview.Follower{Code: class.Code, Step: class.Step, Joined: member.ID != 0, Name: member.Name, TypedName: typedName}
	own, notes, err := h.notes(c, class, member)
	if err != nil {
		return err
	}
	switch {
	case member.Removed:
		return web.Render(c, http.StatusForbidden, classview.ClosedPage(class.Code, store.ErrRemoved.Error(), nil))
	case class.Ended:
		return web.Page(c, classview.ClosedPage(class.Code, "This class has ended.", notes.Handouts))
	case access.Who(c) != class.Owner && !class.Admits(member):
		return web.Render(c, http.StatusForbidden, classview.ClosedPage(class.Code, store.ErrClassLocked.Error(), nil))
	}
	asked, err := player.ReadState(c.QueryParams())
	if err != nil {
		return err
	}
	f.Wandering = c.QueryParams().Has("step")
	if !f.Wandering {
		asked = stateAt(class.Spot)
	}
	event, stage, err := h.stage(c.Request().Context(), class, asked, own)
	if err != nil {
		return err
	}
	p := web.OutcomeOf(c, fault)
	f.Stage, f.Scene, f.Notes, f.NotesStamp, f.Problem = stage, event.Scene, notes, event.Notes, p.Message
	f.Wandering = f.Wandering && event.Question == 0
	return web.Render(c, p.Status, classview.FollowerPage(f))
}

// attending is admitted for a student's own pages, which are also closed to one who was removed.
func (h *Handler) attending(c echo.Context) (store.Class, store.Member, error) {
	class, member, err := h.admitted(c)
	if err == nil && member.Removed {
		err = store.ErrRemoved
	}
	return class, member, err
}

// Wander draws a frame for a student who has left the teacher's step.
func (h *Handler) Wander(c echo.Context) error {
	class, _, err := h.attending(c)
	if err != nil {
		return err
	}
	q, err := h.Store.Question(c.Request().Context(), class)
	if err != nil {
		return err
	}
	asked, err := player.ReadState(c.QueryParams())
	if err != nil {
		return err
	}
	s, err := h.sceneAt(c.Request().Context(), class.Owner, class.Screen)
	if err != nil {
		return err
	}
	if !s.live.Plays() {
		return store.Errorf(store.Conflict, "The class has moved on to a slide that has no player.")
	}
	frame, err := h.play(c.Request().Context(), class.Code, s.live, q, asked)
	if err != nil {
		return err
	}
	return web.Page(c, frame)
}

// notes returns what only this student is shown, and their answer to the present question.
func (h *Handler) notes(c echo.Context, class store.Class, member store.Member) (own exercise.Move, notes classview.Notes, err error) {
	ctx := c.Request().Context()
	q, err := h.Store.Question(ctx, class)
	if err != nil {
		return own, notes, err
	}
	answer, err := h.Store.OwnAnswer(ctx, class, member)
	if err != nil {
		return own, notes, err
	}
	notes = classview.Notes{Right: q.Right, Own: answer.Move, Correct: answer.Correct, Reason: answer.Reason}
	handouts, err := h.Store.Handouts(ctx, access.Who(c), class.Code)
	for _, each := range handouts {
		if !each.Withdrawn && !each.Deleted {
			notes.Handouts = append(notes.Handouts, viewmodel.Handout(each))
		}
	}
	return answer.Move, notes, err
}

// ShowNotes answers GET /join/:code/notes.
func (h *Handler) ShowNotes(c echo.Context) error {
	class, member, err := h.attending(c)
	if err != nil {
		return err
	}
	_, notes, err := h.notes(c, class, member)
	if err != nil {
		return err
	}
	return web.Page(c, classview.StudentNotes(notes))
}

// Join answers POST /join/:code.
func (h *Handler) Join(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	class, _, err := h.findClass(c)
	if err == nil {
		err = h.Store.Join(c.Request().Context(), access.Who(c), class.Code, form.Get("name"))
	}
	switch {
	case store.CodeOf(err) == store.Invalid && !web.WantsJSON(c):
		return h.showFollower(c, form.Get("name"), err)
	case err != nil:
		return err
	}
	return web.Done(c, JoinPath(class.Code))
}
