package handlers

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func deskPath(code string) string { return "/classes/" + code }

func projectorPath(code string) string { return deskPath(code) + "/projector" }

// backToProjector answers a form of the projector's, or its script.
func backToProjector(c echo.Context, class store.Class) error {
	if wantsJSON(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return seeOther(c, projectorPath(class.Code))
}

// invitation returns how students reach a class. The address that the teacher's
// own browser uses comes first, unless it is loopback: behind a proxy it is the
// only right one.
func (s *Server) invitation(c echo.Context, class store.Class) views.Invitation {
	own := c.Scheme() + "://" + c.Request().Host
	in := views.Invitation{Code: class.Code, Address: own, Addresses: s.Classroom.Addresses()}
	if !IsLoopback(c.Request().Host) && !slices.Contains(in.Addresses, own) {
		in.Addresses = append([]string{own}, in.Addresses...)
	}
	if slices.Contains(in.Addresses, class.Address) {
		in.Address = class.Address
	} else if IsLoopback(c.Request().Host) && len(in.Addresses) > 0 {
		in.Address = in.Addresses[0]
	}
	return in
}

func (cl *classes) pickAddress(c echo.Context, class store.Class) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	address := form.Get("address")
	if !slices.Contains(cl.invitation(c, class).Addresses, address) {
		return invalid("%.80q is not one of this server's addresses now: go back, load the page again, and pick another.", address)
	}
	if err := cl.Store.SetClassAddress(c.Request().Context(), who(c), class.Code, address); err != nil {
		return err
	}
	return seeOther(c, localPath(form.Get("back"), deskPath(class.Code)))
}

// projector is the presenter's page for a class. It opens where the class stands.
func (cl *classes) projector(c echo.Context, class store.Class) error {
	status, err := cl.classStatus(c, class)
	if err != nil {
		return err
	}
	run, err := cl.Store.Run(c.Request().Context(), who(c), class.Run)
	if class.Ended || store.CodeOf(err) == store.NotFound {
		return page(c, views.ProjectorIdlePage(status, class.Ended))
	}
	if err != nil {
		return err
	}
	query := spotQuery(class.Spot)
	maps.Copy(query, map[string][]string{"panel": {c.QueryParam("panel")}, "lang": {c.QueryParam("lang")}})
	r, err := cl.stagePlayer(c, run, projectorPath(class.Code), query)
	if err != nil {
		return err
	}
	return page(c, views.ProjectorPage(r.Player, cl.invitation(c, class), status))
}

// status is what the projector's page asks for every second.
func (cl *classes) status(c echo.Context, class store.Class) error {
	status, err := cl.classStatus(c, class)
	if err != nil {
		return err
	}
	return page(c, views.ProjectorStatus(status))
}

// classStatus holds an open question's votes only if "votes" names that question.
func (cl *classes) classStatus(c echo.Context, class store.Class) (views.ClassStatus, error) {
	ctx := c.Request().Context()
	_, err := cl.Store.Run(ctx, class.Owner, class.Run)
	runDeleted := store.CodeOf(err) == store.NotFound
	status := views.ClassStatus{
		Code: class.Code, Scene: stamp(class.Run, class.Ended, runDeleted), Spot: spotQuery(class.Spot).Encode(),
		Members: class.Members, Locked: class.Locked,
	}
	status.Following, _ = cl.hub.following(class.Code)
	q, err := cl.Store.Question(ctx, class)
	if err != nil || q.ID == 0 {
		return status, err
	}
	status.Right = q.Right
	if status.Poll, err = cl.tally(ctx, class); err != nil || !q.Open() {
		return status, err
	}
	status.Asking, status.VotesShown = q.ID, c.QueryParam("votes") == decimal(q.ID)
	if !status.VotesShown {
		status.Votes = nil
	}
	if !runDeleted {
		status.Open, err = cl.openQuestion(ctx, class, q)
	}
	return status, err
}

// tally counts the answers to a class's present question, the commonest first.
func (cl *classes) tally(ctx context.Context, class store.Class) (views.Poll, error) {
	answers, err := cl.Store.Answers(ctx, class)
	t := views.Poll{Answers: len(answers)}
	at := map[exercise.Move]int{}
	for _, a := range answers {
		if _, seen := at[a.Move]; !seen {
			at[a.Move] = len(t.Votes)
			t.Votes = append(t.Votes, views.Vote{Move: a.Move, Correct: a.Correct})
		}
		t.Votes[at[a.Move]].Count++
		if a.Correct {
			t.Correct++
		}
	}
	slices.SortFunc(t.Votes, func(a, b views.Vote) int {
		return cmp.Or(b.Count-a.Count, a.Row-b.Row, a.Col-b.Col, cmp.Compare(a.Digit, b.Digit), cmp.Compare(a.Action, b.Action))
	})
	return t, err
}
