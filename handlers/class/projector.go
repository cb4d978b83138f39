package class

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
)

// DeskPath returns the address of the teacher's own page for a class.
func DeskPath(code string) string { return "/classes/" + code }

// ProjectorPath returns the address of what a class is shown.
func ProjectorPath(code string) string { return DeskPath(code) + "/projector" }

// backToProjector answers a form of the projector's, or its script.
func backToProjector(c echo.Context, class store.Class) error {
	if web.WantsJSON(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return web.SeeOther(c, ProjectorPath(class.Code))
}

// PickAddress answers POST /classes/:code/address.
func (h *Handler) PickAddress(c echo.Context, class store.Class) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	address := form.Get("address")
	if !slices.Contains(h.Gate.Invitation(c, class).Addresses, address) {
		return web.Invalid("%.80q is not one of this server's addresses now: go back, load the page again, and pick another.", address)
	}
	if err := h.Store.SetClassAddress(c.Request().Context(), access.Who(c), class.Code, address); err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(form.Get("back"), DeskPath(class.Code)))
}

// Projector is the presenter's page for a class. It opens where the class stands.
func (h *Handler) Projector(c echo.Context, class store.Class) error {
	status, err := h.classStatus(c, class)
	if err != nil {
		return err
	}
	run, err := h.Store.Run(c.Request().Context(), access.Who(c), class.Run)
	if class.Ended || store.CodeOf(err) == store.NotFound {
		return web.Page(c, classview.ProjectorIdlePage(status, class.Ended))
	}
	if err != nil {
		return err
	}
	state := stateAt(class.Spot)
	state.Tab, state.Language = c.QueryParam("panel"), c.QueryParam("lang")
	r, err := h.Players.Project(c.Request().Context(), run, ProjectorPath(class.Code), player.Options{State: state, Reader: access.Who(c)})
	if err != nil {
		return err
	}
	return web.Page(c, classview.ProjectorPage(r.Player, h.Gate.Invitation(c, class), status))
}

// Status is what the projector's page asks for every second.
func (h *Handler) Status(c echo.Context, class store.Class) error {
	status, err := h.classStatus(c, class)
	if err != nil {
		return err
	}
	return web.Page(c, classview.ProjectorStatus(status))
}

// classStatus holds an open question's votes only if "votes" names that question.
func (h *Handler) classStatus(c echo.Context, class store.Class) (classview.Status, error) {
	ctx := c.Request().Context()
	_, err := h.Store.Run(ctx, class.Owner, class.Run)
	runDeleted := store.CodeOf(err) == store.NotFound
	status := classview.Status{
		Code: class.Code, Scene: stamp(class.Run, class.Ended, runDeleted), Spot: stateAt(class.Spot).Query().Encode(),
		Members: class.Members, Locked: class.Locked,
	}
	status.Following, _ = h.hub.following(class.Code)
	q, err := h.Store.Question(ctx, class)
	if err != nil || q.ID == 0 {
		return status, err
	}
	status.Right = q.Right
	if status.Poll, err = h.tally(ctx, class); err != nil || !q.Open() {
		return status, err
	}
	status.Asking, status.VotesShown = q.ID, c.QueryParam("votes") == web.Decimal(q.ID)
	if !status.VotesShown {
		status.Votes = nil
	}
	if !runDeleted {
		status.Open, err = h.openQuestion(ctx, class, q)
	}
	return status, err
}

// tally counts the answers to a class's present question, the commonest first.
func (h *Handler) tally(ctx context.Context, class store.Class) (classview.Poll, error) {
	answers, err := h.Store.Answers(ctx, class)
	t := classview.Poll{Answers: len(answers)}
	at := map[exercise.Move]int{}
	for _, a := range answers {
		if _, seen := at[a.Move]; !seen {
			at[a.Move] = len(t.Votes)
			t.Votes = append(t.Votes, classview.Vote{Move: a.Move, Correct: a.Correct})
		}
		t.Votes[at[a.Move]].Count++
		if a.Correct {
			t.Correct++
		}
	}
	slices.SortFunc(t.Votes, func(a, b classview.Vote) int {
		return cmp.Or(b.Count-a.Count, a.Row-b.Row, a.Col-b.Col, cmp.Compare(a.Digit, b.Digit), cmp.Compare(a.Action, b.Action))
	})
	return t, err
}
