package course

import (
	"embed"
	"sync"
)

//go:embed decks/*.md
var deckFiles embed.FS

// Deck is an hour's teaching, ready to present. Its two notebooks are lessons
// that stand outside the courses, since only a teacher may open them.
type Deck struct {
	Slides    *Lesson
	Companion *Lesson // what the students are given
	Printed   bool    // on paper, and not as a hand-out
}

// Decks returns those that come with Pencilmark.
func Decks() []Deck { return decks() }

var decks = sync.OnceValue(func() []Deck {
	return []Deck{
		{Slides: readDeck("backtracking-lecture"), Companion: readDeck("backtracking-homework")},
		{Slides: readDeck("children-hour"), Companion: readDeck("children-sheets"), Printed: true},
	}
})

func readDeck(name string) *Lesson {
	source, err := deckFiles.ReadFile("decks/" + name + ".md")
	if err != nil {
		panic("the deck " + name + " cannot be read: " + err.Error())
	}
	l := newLesson(name, string(source))
	l.ForTeacher = true
	return l
}

// Find is like [Named], and for a teacher also finds the notebooks of the decks.
func Find(name string, teacher bool) (*Lesson, bool) {
	for _, d := range Decks() {
		for _, l := range []*Lesson{d.Slides, d.Companion} {
			if teacher && l.Name == name {
				return l, true
			}
		}
	}
	return Named(name)
}
