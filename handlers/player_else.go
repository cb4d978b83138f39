package handlers

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	panels = append(panels, panel{name: "else", title: "What else?", order: 10, suits: isReasoned, build: elsePanel})
	routes(func(s *Server) { s.post("/runs/:id/branch", s.branchRun) })
}

// movesAt returns the instances of one technique, or of all the method's, in
// the position that the replay's step is made from.
func (r *replay) movesAt(technique string) ([]solver.Step, error) {
	if r.run.Method == solver.Candidates || technique != "" {
		moves, err := solver.Find(r.frame.Before, technique)
		if err != nil {
			return nil, invalid("%v", err)
		}
		return moves, nil
	}
	var moves []solver.Step
	for _, t := range solver.Techniques() {
		if t.Method() == solver.Intuitive {
			found, err := r.movesAt(t.Name)
			if err != nil {
				return nil, err
			}
			moves = append(moves, found...)
		}
	}
	return moves, nil
}

// chosenMove reads "instead": a technique and which of its instances, as in "x-wing.2".
func chosenMove(instead string, moves []solver.Step) (move solver.Step, index int, err error) {
	name, which, _ := strings.Cut(instead, ".")
	moves = slices.DeleteFunc(slices.Clone(moves), func(m solver.Step) bool { return m.Technique != name })
	if index, err = strconv.Atoi(which); err != nil || index < 1 || index > len(moves) {
		return move, 0, invalid("There is no move %.40q at this step.", instead)
	}
	return moves[index-1], index, nil
}

// onTrial reports whether the step is made under a guess, where nothing that
// follows is known to be true.
func (r *replay) onTrial() bool {
	standing := len(r.frame.Guesses)
	return r.frame.Step.Kind == solver.KindBacktrack || standing > 1 || standing == 1 && r.frame.Step.Kind != solver.KindGuess
}

func elsePanel(r *replay) (templ.Component, error) {
	moves, err := r.movesAt("")
	if err != nil {
		return nil, err
	}
	other := views.OtherMoves{Clock: r.Clock, Moves: moves, OnTrial: r.onTrial()}
	if instead := r.Query.Get("instead"); instead != "" {
		if other.Chosen, other.Index, err = chosenMove(instead, moves); err != nil {
			return nil, err
		}
		if r.frame.Step.Kind == solver.KindGuess {
			r.Board.Guesses = r.Board.Guesses[:len(r.Board.Guesses)-1]
		}
		r.Board.Step, r.Board.After, r.Extra = other.Chosen, nil, views.Instead(other)
	}
	return views.ElsePanel(other), nil
}

// branchRun saves a new run that sets off from a step with another move.
func (s *Server) branchRun(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	if !isReasoned(run) {
		return invalid("Only a run of the intuitive or the candidate method can branch.")
	}
	r, err := s.replay(c.Request().Context(), who(c), run, url.Values{"step": {form.Get("step")}, "bare": {"1"}})
	if err != nil {
		return err
	}
	if r.onTrial() {
		return invalid("This step is made under a guess, so a run that branched here could not be trusted. Branch before the guess.")
	}
	name, _, _ := strings.Cut(form.Get("instead"), ".")
	moves, err := r.movesAt(name)
	if err != nil {
		return err
	}
	move, _, err := chosenMove(form.Get("instead"), moves)
	if err != nil {
		return err
	}
	return s.recordAndShow(c, recorder.Request{Opening: &move, NewRun: store.NewRun{
		Spec:  store.Spec{Method: run.Method, Start: r.frame.Before, Techniques: run.Techniques},
		Title: run.Title, Parent: store.Branch{Run: run.ID, Step: max(r.Step-1, 0)},
	}})
}
