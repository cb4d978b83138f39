package player

import (
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
)

// Walk is what a search's step removes from domains, which can be seen one removal at a time.
type Walk struct {
	Removals []search.Removal
	At       int // the one that the board shows, from 1; 0 for the whole step
}

// Current returns the removal that the board shows, if it shows just one.
func (w Walk) Current() (search.Removal, bool) {
	if w.At == 0 {
		return search.Removal{}, false
	}
	return w.Removals[w.At-1], true
}

// maxQueueNames is as much of a queue as fits on a line.
const maxQueueNames = 10

func queueNames(rules *problem.Rules, queue []problem.Variable) (names []string) {
	for _, v := range queue[:min(len(queue), maxQueueNames)] {
		names = append(names, rules.Name(v))
	}
	return names
}
