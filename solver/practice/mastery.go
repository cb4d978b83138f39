// Package practice measures how well a person knows each technique, and chooses what
// they should practise next. It is part of the application, and does no I/O.
package practice

import "time"

// Day counts days by the calendar, so that a day's practice ends at midnight.
type Day int64

// DayOf returns the day of a moment, in the moment's own zone.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / (24 * 60 * 60))
}

// Try is a person's first go at a position, in an exercise, a drill or a game.
type Try struct {
	Technique string
	Day       Day
	Clean     bool // right, with no hint
}

// TopLevel is that of a technique that is mastered.
const TopLevel = 5

// rest is how many days a technique waits at each level.
var rest = [TopLevel + 1]Day{0, 1, 3, 7, 16, 35}

// Mastery is the one measure of how well a technique is known. The zero value is that of one never tried.
type Mastery struct {
	Level  int
	Due    Day
	Tries  int
	Missed bool // the latest try took a hint or a wrong move
	Found  bool // some try was clean
}

// After returns the mastery with one more try. A clean one raises the level only if
// the technique was due, since ten in one sitting show no more of what lasts than one does.
func (m Mastery) After(t Try) Mastery {
	switch {
	case !t.Clean && m.Missed:
	case !t.Clean:
		m.Level, m.Due = max(m.Level-2, 0), t.Day
	case m.Missed:
		m.Level, m.Due = max(m.Level, 1), t.Day+1
	case t.Day >= m.Due:
		m.Level = min(m.Level+1, TopLevel)
		m.Due = t.Day + rest[m.Level]
	}
	m.Tries, m.Missed, m.Found = m.Tries+1, !t.Clean, m.Found || t.Clean
	return m
}

// Measure returns the mastery of each technique that has been tried. The tries come oldest first.
func Measure(tries []Try) map[string]Mastery {
	all := map[string]Mastery{}
	for _, t := range tries {
		if t.Technique != "" {
			all[t.Technique] = all[t.Technique].After(t)
		}
	}
	return all
}
