package exercise

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Hunt asks for a technique's pattern before its move. Its position may be a look-alike.
type Hunt struct {
	Question             // in a look-alike, its Answers are those that it would have but for the Spoiler
	Spoiler  solver.Mark // the candidate that makes it a look-alike; zero if the pattern is there
}

// huntable lists the techniques that are one definite set of cells, of which the solver lists every instance.
var huntable = []string{
	"pointing", "claiming", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple", "naked-quad", "hidden-quad",
	"x-wing", "swordfish", "jellyfish", "finned-x-wing", "skyscraper", "two-string-kite", "turbot-fish",
	"xy-wing", "w-wing",
}

// HasHunt reports whether the drill can ask for its pattern.
func (d Drill) HasHunt() bool { return slices.Contains(huntable, d.Name) }

// mostTakenBack is how many digits a hunt's position may lose.
const mostTakenBack = 4

// Hunt returns the drill's hunt of a number. Up to two in five are look-alikes, made by taking
// digits back until a candidate spoils the pattern. The others lose digits too, so that nothing else tells them apart.
func (d Drill) Hunt(n uint64) (Hunt, error) {
	q, err := d.Question(n)
	if err != nil {
		return Hunt{}, err
	}
	random := rand.New(rand.NewPCG(n, 1))
	lookAlike, rounds := random.IntN(5) < 2, 1+random.IntN(2)
	if lookAlike {
		rounds = mostTakenBack
	}
	for range rounds {
		from := q.Position
		for _, i := range random.Perm(int(solver.CellCount)) {
			c := solver.Cell(i)
			if from.Grid[c] == 0 || from.Givens[c] != 0 {
				continue
			}
			earlier := takenBack(from, c)
			if still, err := Spot(earlier, d.Name); err == nil {
				q = still
			} else if hunt, ok := spoilt(earlier, from, d.Name); ok && lookAlike {
				return hunt, nil
			}
		}
	}
	return Hunt{Question: q}, nil
}

// takenBack empties a cell, and gives back the candidates that its digit had cleared.
func takenBack(p solver.Position, c solver.Cell) solver.Position {
	digit := p.Grid[c]
	p.Grid[c] = 0
	allowed := solver.NewPosition(p.Grid).Candidates
	p.Candidates[c] = allowed[c]
	for peer := range p.Shape().Peers(c).All() {
		if allowed[peer].Has(digit) {
			p.Candidates[peer] = p.Candidates[peer].With(digit)
		}
	}
	return p
}

// spoilt makes a look-alike of a position that has no instance, if it would
// have one but for a single candidate that a later position lacks.
func spoilt(p, later solver.Position, technique string) (Hunt, bool) {
	for _, c := range p.Shape().Cells() {
		for d := range (p.Candidates[c] &^ later.Candidates[c]).All() {
			unspoilt := p
			unspoilt.Eliminate(c, d)
			if near, err := Spot(unspoilt, technique); err == nil && unspoilt.Candidates[c] != 0 {
				near.Position = p
				return Hunt{near, c.Mark(d)}, true
			}
		}
	}
	return Hunt{}, false
}

// LookAlike reports whether the right answer is "none here".
func (h Hunt) LookAlike() bool { return h.Spoiler != solver.Mark{} }

// Pattern is the cells, or for a fish the lines, that a person names.
type Pattern struct {
	Cells  sudoku.Cells
	Houses []solver.House
}

var patternPart = regexp.MustCompile(`^(?:r([1-9])c([1-9])|(r|rows?|c|cols?|columns?)? ?([1-9])\b|and\b)[\s,;.]*`)

// ParsePattern reads "r1c2 r1c8 r5c2 r5c8" or "rows 1 and 5".
func ParsePattern(text string) (p Pattern, err error) {
	line := sudoku.Row
	for rest := strings.ToLower(strings.TrimSpace(text)); rest != ""; {
		part := patternPart.FindStringSubmatch(rest)
		if part == nil || part[4] != "" && part[3] == "" && len(p.Houses) == 0 {
			return p, fmt.Errorf("%.20q is not a cell or a line: write cells such as r1c2, or lines such as row 1", strings.Fields(rest)[0])
		}
		rest = rest[len(part[0]):]
		if part[3] != "" {
			line = map[byte]func(int) solver.House{'r': sudoku.Row, 'c': sudoku.Col}[part[3][0]]
		}
		switch {
		case part[1] != "":
			p.Cells = p.Cells.With(sudoku.CellAt(int(part[1][0]-'0'), int(part[2][0]-'0')))
		case part[4] != "":
			p.Houses = append(p.Houses, line(int(part[4][0]-'0')))
		}
	}
	if p.Cells.Empty() == (len(p.Houses) == 0) {
		return p, errors.New("choose the pattern's cells on the board, or name either its cells or its lines")
	}
	return p, nil
}

// TakesLines reports whether the pattern may be named by its lines.
func (h Hunt) TakesLines() bool {
	return slices.Contains([]string{"x-wing", "swordfish", "jellyfish", "finned-x-wing"}, h.Technique)
}

func cellsOf(marks []solver.Mark) (cells sudoku.Cells) {
	for _, m := range marks {
		cells = cells.With(m.Cell())
	}
	return cells
}

// fits reports whether a pattern is a step's.
func (h Hunt) fits(p Pattern, step solver.Step) bool {
	named := slices.Compact(slices.Sorted(slices.Values(p.Houses)))
	if len(named) > 0 {
		return h.TakesLines() && slices.Equal(named, slices.Sorted(slices.Values(step.Evidence.Houses)))
	}
	return p.Cells == cellsOf(patternMarks(step))
}

// Found returns the instances that a pattern names, or else why it is none.
func (h Hunt) Found(p Pattern) (found []solver.Step, why Verdict) {
	var nearest sudoku.Cells
	for _, step := range h.Answers {
		if h.fits(p, step) {
			found = append(found, step)
		}
		if cells := cellsOf(patternMarks(step)); cells.And(p.Cells).Len() > nearest.And(p.Cells).Len() {
			nearest = cells
		}
	}
	name, shared := title(h.Technique), nearest.And(p.Cells).Len()
	switch {
	case len(found) > 0 && h.LookAlike():
		return nil, wrong("It looks like one, but the candidate %d of %s spoils it.", h.Spoiler.Digit, h.Spoiler)
	case len(found) > 0:
		return found, Verdict{}
	case len(p.Houses) > 0 && !h.TakesLines():
		return nil, wrong("%s is named by its cells, not by lines.", name)
	case !h.LookAlike() && 2*shared > nearest.Len() && 2*shared > p.Cells.Len():
		return nil, wrong("You are close: %s of those cells belong to a pattern of %s.", prose.Count(shared), prose.Count(nearest.Len()))
	}
	return nil, wrong("%s rules nothing out from just there.", name)
}

// JudgeNone answers the claim that the position has no instance.
func (h Hunt) JudgeNone() Verdict {
	if !h.LookAlike() {
		return wrong("%s does rule something out here. Keep looking.", title(h.Technique))
	}
	shown := h.Hints()[Grades-1]
	return Verdict{Right: true, Text: shown.Text, Step: shown.Step}
}

// Hints returns the hints to the pattern. Only the last says whether there is one.
func (h Hunt) Hints() [Grades]Hint {
	step := h.Answers[0]
	marks := patternMarks(step)
	var digits solver.Digits
	for _, m := range marks {
		digits = digits.With(m.Digit)
	}
	answer := Hint{Text: "The pattern is marked" + cellList(marks) + ".", Step: PatternOf(step)}
	if h.LookAlike() {
		answer.Text = fmt.Sprintf("There is none. The marked cells, %s, would make one, but the candidate %d of %s spoils it.",
			prose.And(cellsOf(marks).All()), h.Spoiler.Digit, h.Spoiler)
		answer.Step = solver.Step{Evidence: solver.Evidence{Groups: []solver.Group{
			{Role: solver.RolePattern, Marks: marks}, {Role: solver.RoleContradiction, Marks: []solver.Mark{h.Spoiler}},
		}}}
	}
	return [Grades]Hint{
		{Text: fmt.Sprintf("If there is one, it is made of the candidates for %s.", prose.And(digits.All()))},
		{Text: fmt.Sprintf("If there is one, %s is part of it.", marks[0]), Step: solver.Step{Evidence: outlining(marks[0])}},
		answer,
	}
}

// PatternOf returns what a step rests on, without what follows from it.
func PatternOf(step solver.Step) solver.Step {
	step.Evidence.Sights = nil
	return solver.Step{Technique: step.Technique, Evidence: step.Evidence}
}

// Answer names the first instance's cells, as [ParsePattern] reads them.
func (h Hunt) Answer() string {
	var names []string
	for c := range cellsOf(patternMarks(h.Answers[0])).All() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}
