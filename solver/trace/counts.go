package trace

// Counts are the running totals of a trace.
type Counts struct {
	Steps        int64
	Guesses      int64
	Backtracks   int64
	Eliminations int64
	Solutions    int64
	Choices      int64 // the guesses that were one of two or more
}

// Add counts one more step.
func (c *Counts) Add(s Step) {
	c.Steps++
	c.Eliminations += int64(len(s.Eliminate))
	c.Backtracks += int64(s.Undoes)
	switch s.Kind {
	case Guess:
		c.Guesses++
		if !s.Forced {
			c.Choices++
		}
	case Backtrack:
		c.Backtracks++
	case Solution:
		c.Solutions++
	}
}
