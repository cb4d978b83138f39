package lesson

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/practice"
	"github.com/pencilmark/pencilmark/views"
)

// Round is a short list of positions: the day's practice, or the placement.
type Round struct {
	Ref, Title string
	Items      []Item
}

// Item is one position of a round.
type Item struct {
	Key, Technique string
	Chapter        string // in the placement, the one that it stands for
	Hunt           bool   // it asks for the pattern first
	Revisit        bool   // it comes from a game
	Tried, Clean   bool
}

// DaysPuzzle ends a day's practice. It has no Technique if there is none.
type DaysPuzzle struct {
	Givens    solver.Grid
	Technique string
	Game      string // its id, once it is begun
	Solved    bool
}

// number counts from 1, and is 0 for a key that the round does not have.
func (r Round) number(key string) int {
	return 1 + slices.IndexFunc(r.Items, func(item Item) bool { return item.Key == key })
}

// PathOf returns an item's address.
func (r Round) PathOf(item Item) string { return fmt.Sprintf("%s/%d", r.Ref, r.number(item.Key)) }

// After returns where a position leads: to the next, or back to the round.
func (r Round) After(key string) string {
	if n := r.number(key); n > 0 && n < len(r.Items) {
		return r.PathOf(r.Items[n])
	}
	return r.Ref
}

// untried returns the index of the first item that is still to do, or -1.
func (r Round) untried() int {
	return slices.IndexFunc(r.Items, func(item Item) bool { return !item.Tried })
}

func (r Round) begun() bool {
	return slices.ContainsFunc(r.Items, func(item Item) bool { return item.Tried })
}

func (item Item) task() string {
	switch {
	case item.Chapter != "":
		return "For the chapter “" + item.Chapter + "”."
	case item.Revisit:
		return "Where you took a hint in a game, turned and relabelled."
	case item.Hunt:
		return "Find the pattern, if there is one."
	}
	return "Find a move."
}

// dueWords says when a technique comes back.
func dueWords(m practice.Mastery, today practice.Day) string {
	switch days := int(m.Due - today); {
	case days <= 0:
		return "due now"
	case days == 1:
		return "due tomorrow"
	default:
		return "due in " + views.Count(days, "day", "days")
	}
}
