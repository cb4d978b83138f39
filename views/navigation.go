package views

import (
	"slices"
	"strings"
)

// section is an entry of the main navigation: one of the three doors, the library or the profile.
type section struct {
	title  string
	tabs   []Option // its front pages; the entry leads to the first
	others []string // paths that belong to it and have no tab
}

var (
	sudokuDoor = section{"Sudoku", []Option{
		{"/lessons", "Lessons"}, {"/practice", "Today"}, {"/drills", "Drills"}, {"/play", "Play"},
		{"/stuck", "I’m stuck"}, {"/solve", "Solver"}, {"/glossary", "Glossary"},
	}, []string{"/generate", "/board", "/placement"}}

	backtrackingDoor = section{"Backtracking", []Option{
		{"/backtracking", "Lessons"}, {"/queens", "Lab"}, {"/try", "By hand"},
		{"/compare", "Compare"}, {"/experiments/new", "Experiment"}, {"/program", "Your solver"},
	}, nil}

	teachingDoor = section{"Teach", []Option{
		{"/present", "Present"}, {"/worksheets", "Worksheets"}, {"/classes", "Classes"},
	}, []string{"/offline", "/join"}}

	// A student has the class where the teacher has the third door.
	classDoor = section{"Class", []Option{
		{"/join", "Join"}, {"/present", "Present"}, {"/worksheets", "Worksheets"},
	}, []string{"/offline"}}

	library = section{"Library", []Option{
		{"/puzzles", "Puzzles"}, {"/history", "Runs"}, {"/games", "Games"},
		{"/experiments", "Experiments"}, {"/notebooks", "Notebooks"}, {"/archive", "Archive"},
	}, []string{"/runs"}}

	profile = section{"Profile", []Option{{"/profile", "Profile"}, {"/shares", "Share links"}}, nil}
)

func (s Site) sections() []section {
	switch {
	case !s.Classroom:
		return []section{sudokuDoor, backtrackingDoor, teachingDoor, library}
	case s.Teacher:
		return []section{sudokuDoor, backtrackingDoor, teachingDoor, library, profile}
	}
	return []section{sudokuDoor, backtrackingDoor, classDoor, library, profile}
}

// sectionOf returns the first section that a path lies in, or one with no title.
func (s Site) sectionOf(path string) section {
	if strings.HasPrefix(path, "/shares/") { // someone else's, and no part of the reader's profile
		return section{}
	}
	under := func(own string) bool { return path == own || strings.HasPrefix(path, own+"/") }
	for _, in := range s.sections() {
		if slices.ContainsFunc(in.others, under) || slices.ContainsFunc(in.tabs, func(tab Option) bool { return under(tab.Value) }) {
			return in
		}
	}
	return section{}
}

func (s section) hasTab(path string) bool {
	return slices.ContainsFunc(s.tabs, func(tab Option) bool { return tab.Value == path })
}

// offersKey reports whether a student is reminded of the recovery key here: on the home page and where the navigation leads.
func (s Site) offersKey() bool {
	leadsHere := func(in section) bool { return in.title != profile.title && in.tabs[0].Value == s.Path }
	return s.HasProfile && (s.Path == "/" || s.Path == "/notebooks" || slices.ContainsFunc(s.sections(), leadsHere))
}
