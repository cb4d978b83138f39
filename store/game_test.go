package store_test

import (
	"errors"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func TestGameKeepsItsMovesAndForks(t *testing.T) {
	t.Parallel()
	s := newShelf(t)
	st, ctx, start := s.Store, t.Context(), s.Spec("", sample.Easy).Start
	game, err := st.CreateGame(ctx, store.NewGame{Owner: store.Owner, Start: start, Notes: coach.Pencilling{2: 3}})
	s.Must(err)
	hint := coach.Hint{Grade: coach.WholeStep, Kind: solver.KindDeduction, Technique: "hidden-single", Text: "It is 8.", Place: coach.Pencilling{5: 1 << 7}}
	s.Must(st.SaveHint(ctx, game.Run, hint))
	s.Must(st.SaveHint(ctx, game.Run, hint))
	play, after := store.Play{Ms: 9000, Settings: &store.GameSettings{AutoFill: true}}, start
	for n := range int64(2) {
		step, _ := solver.Hint(after)
		step.N = n + 1
		after.Place(step.Place[0].Cell(), step.Place[0].Digit)
		move := coach.Move{N: step.N, Action: "digit", Ms: 4000 * step.N, Grid: after.Grid, Marks: after.Candidates, Notes: coach.Pencilling{2: 9}}
		play.Moves = append(play.Moves, coach.LabelledMove{Move: move, Step: step, After: after, Reasons: coach.Reasons{Available: &step}})
	}
	s.Must(st.SavePlay(ctx, game, play))
	if err := st.SavePlay(ctx, game, play); !errors.Is(err, store.ErrGameMovedOn) {
		t.Errorf("saving over moves that were not read: %v", err)
	}

	fork, err := st.ForkGame(ctx, store.Owner, game.ID, 1)
	s.Must(err)
	moves, err := st.Moves(ctx, fork.Run, 1, 9)
	s.Must(err)
	labels, err := st.Labels(ctx, fork.Run)
	s.Must(err)
	if len(moves) != 1 || moves[0] != play.Moves[0].Move || labels[0].Available != play.Moves[0].Step.Technique || fork.Settings != *play.Settings {
		t.Errorf("the fork has moves %v, labels %v and settings %v", moves, labels, fork.Settings)
	}
	log, err := st.Log(ctx, fork.Run, 1)
	s.Must(err)
	if len(log.Hints) != 1 || log.Hints[0] != hint || log.Moves[0].Notes[2] != 3 {
		t.Errorf("the fork has the hints %v, and opens with the notes %v", log.Hints, log.Moves[0].Notes)
	}
	games, err := st.Games(ctx, store.Owner, store.GameFilter{Puzzle: game.Puzzle.ID, Status: store.Unfinished, Limit: 9})
	s.Must(err)
	if len(games) != 2 || games[1].Grid != after.Grid || games[1].Time.Seconds() != 9 {
		t.Errorf("the puzzle's games are %v", games)
	}
	if _, err := st.Game(ctx, store.Course, game.ID); store.CodeOf(err) != store.NotFound {
		t.Errorf("another profile's game: %v", err)
	}
}
