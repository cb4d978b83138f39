package course

import "slices"

// placement lists the techniques that the placement asks for. A clean answer skips the
// technique's chapter, and the first skips the chapters before it too.
var placement = []string{"hidden-single", "claiming", "naked-triple", "x-wing", "two-string-kite", "xy-wing", "unique-rectangle"}

// PlacementChecks returns the techniques that the placement asks for, in order.
func PlacementChecks() []string { return placement }

// Skip passes over the lessons that a placement check stands for.
func (p *Progress) Skip(technique string) {
	if !slices.Contains(placement, technique) {
		return
	}
	for _, chapter := range Chapters() {
		own := slices.ContainsFunc(chapter.Lessons, func(l *Lesson) bool { return l.Name == technique })
		if own || technique == placement[0] {
			p.Skipped = append(p.Skipped, chapter.Lessons...)
		}
		if own {
			return
		}
	}
}

// HasSkipped reports whether the placement let the reader pass over a lesson.
func (p Progress) HasSkipped(l *Lesson) bool { return slices.Contains(p.Skipped, l) }
