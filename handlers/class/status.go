package class

import (
	"context"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Status is what the projector's page asks for every second. With "names" it is the speaker's.
func (h *Handler) Status(c echo.Context, class store.Class) error {
	status, err := h.classStatus(c, class, c.QueryParams().Has("names"))
	if err != nil {
		return err
	}
	return web.Page(c, classview.ProjectorStatus(status))
}

// classStatus uncovers an open question's votes only if "votes" names that question and its round.
func (h *Handler) classStatus(c echo.Context, class store.Class, named bool) (classview.Status, error) {
	ctx := c.Request().Context()
	s, err := h.sceneAt(ctx, class.Owner, class.Screen)
	if err != nil && !isGone(err) {
		return classview.Status{}, err
	}
	status := classview.Status{
		Code: class.Code, Scene: stamp(class.Run, class.Deck, class.Ended, err != nil), Spot: placeOf(class.Spot).Encode(),
		Members: class.Members, Locked: class.Locked, Plays: s.live.Plays(), Prepared: s.live.Kind == notebook.Quiz || s.live.Kind == notebook.Exercise,
	}
	status.Following, _ = h.hub.following(class.Code)
	q, err := h.Store.Question(ctx, class)
	if err != nil || q.ID == 0 {
		return status, err
	}
	answers, err := h.Store.Answers(ctx, class)
	if err != nil {
		return status, err
	}
	status.Right, status.Rounds, status.MoreRounds = q.Right, tally(answers, q.Round), q.Round < store.MaxRounds
	if coversScene(q) {
		asked, err := h.question(ctx, class, q)
		if err != nil && !isGone(err) {
			return status, err
		}
		status.Question, status.VotesShown = &asked, q.Revealed || c.QueryParam("votes") == asked.Ballot()
	}
	if named {
		status.Roll, err = h.roll(ctx, class, q, answers)
	}
	return status, err
}

// roll says who has voted in a question's latest round, and who has not.
func (h *Handler) roll(ctx context.Context, class store.Class, q store.Question, answers []store.Answer) (*classview.Roll, error) {
	voted := map[int64]bool{}
	for _, a := range answers {
		voted[a.Member] = voted[a.Member] || a.Round == q.Round
	}
	members, err := h.Store.Members(ctx, class.Owner, class.Code)
	roll := &classview.Roll{}
	for _, m := range members {
		if voted[m.ID] {
			roll.Answered = append(roll.Answered, m.Called())
		} else if !m.Removed {
			roll.Waiting = append(roll.Waiting, m.Called())
		}
	}
	return roll, err
}

// tally counts the answers of each round.
func tally(answers []store.Answer, rounds int) []classview.Poll {
	polls := make([]classview.Poll, rounds)
	for _, a := range answers {
		if a.Round <= rounds { // another may have begun since the question was read
			polls[a.Round-1].Add(a.Move, a.Correct)
		}
	}
	return polls
}
