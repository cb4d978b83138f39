package course

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func plannedNames(t *testing.T) (names []string) {
	t.Helper()
	for _, l := range Lessons() {
		if slices.Contains(l.Prerequisites, nil) {
			t.Errorf("%s needs a lesson that does not come before it in its course", l.Name)
		}
		if slices.Contains(names, l.Name) {
			t.Errorf("%s is planned twice", l.Name)
		}
		names = append(names, l.Name)
	}
	return names
}

func TestThePlanHoldsEveryTechniqueAndEveryFile(t *testing.T) {
	t.Parallel()
	names := plannedNames(t)
	for _, technique := range solver.Techniques() {
		if !slices.Contains(names, technique.Name) {
			t.Errorf("no lesson is planned for %s", technique.Name)
		}
	}
	paths, _ := fs.Glob(files, "lessons/*.md")
	for _, path := range paths {
		if _, ok := Named(strings.TrimSuffix(strings.TrimPrefix(path, "lessons/"), ".md")); !ok {
			t.Errorf("%s is not in the plan", path)
		}
	}
}

func TestNextAndPreviousWalkEachCourse(t *testing.T) {
	t.Parallel()
	for _, c := range Courses() {
		var previous *Lesson
		at := c.Lessons()[0]
		for _, l := range c.Lessons() {
			if at != l || l.Previous != previous {
				t.Fatalf("the walk breaks at %s", l.Name)
			}
			previous, at = l, l.Next
		}
		if at != nil {
			t.Errorf("the last lesson leads on to %s", at.Name)
		}
	}
}

func TestSearch(t *testing.T) {
	t.Parallel()
	for query, want := range map[string]string{
		"RULES":         "rules",
		" howto-play":   "rules",
		"x wing":        "x-wing",
		"naked pairs":   "naked-pair",
		"cross-hatch":   "basic-elimination",
		"wing":          "x-wing",
		"fish":          "swordfish",
		"hidden single": "hidden-single",
		"Snyder":        "notation",
		"MRV":           "variable-and-value",
		"AC-3":          "arc-consistency",
		"CSP":           "variables-and-constraints",
		"dancing links": "exact-cover",
		"last resorts":  "template",
		"直观":            "two-methods",
	} {
		if found := Search(query); len(found) == 0 || found[0].Name != want {
			t.Errorf("%q does not find %s first", query, want)
		}
	}
	for _, query := range []string{"crossword", "???"} {
		if len(Search(query))+len(SearchGlossary(query)) != 0 {
			t.Errorf("%q finds something", query)
		}
	}
	if near := Nearest("xwng"); len(near) == 0 || near[0].Name != "x-wing" {
		t.Error("x-wing is not the nearest to xwng")
	}
	if terms := SearchGlossary("peers"); len(terms) == 0 || terms[0].Name != "peer" {
		t.Errorf("peers finds %v", terms)
	}
	if terms := SearchGlossary("BUG"); len(terms) != 1 || terms[0].Name != "bivalue universal grave" {
		t.Errorf("BUG finds %v", terms)
	}
}

func TestSearchIgnoresAccentsAndWidth(t *testing.T) {
	t.Parallel()
	want := Search("x-wing")
	for _, query := range []string{"Ｘ－Ｗｉｎｇ", "x-wíng", "x-wi\u0301ng"} {
		if got := Search(query); len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("%q found %d lessons, want %d", query, len(got), len(want))
		}
	}
}

func TestTheNextLesson(t *testing.T) {
	t.Parallel()
	for read, want := range map[string]string{
		"":                             "rules",
		"rules":                        "two-methods",
		"rules unique-solution":        "basic-elimination",
		"x-wing":                       "swordfish",
		"four-queens recursive-sudoku": "candidate-lists-search",
		"how-work-grows":               "four-queens", // by way of what the next builds on
	} {
		if got := (Progress{Read: strings.Fields(read)}).Next(); got.Name != want {
			t.Errorf("after %q comes %s, want %s", read, got.Name, want)
		}
	}
	if next := (Progress{Read: plannedNames(t)}).Next(); next != nil {
		t.Errorf("after every lesson comes %s", next.Name)
	}
}

func TestGlossaryTermsAreWholeAndInScope(t *testing.T) {
	t.Parallel()
	scopes := append(plannedNames(t), "all")
	for _, l := range Lessons() {
		scopes = append(scopes, l.Chapter, l.Course)
	}
	for i, e := range entries() {
		if !strings.HasSuffix(e.Definition, ".") || i > 0 && e.Slug == entries()[i-1].Slug {
			t.Errorf("%s is repeated, or its definition is no sentence", e.Name)
		}
		for _, scope := range e.scope {
			if !slices.Contains(scopes, scope) {
				t.Errorf("%s is scoped to %q, which is no lesson or chapter", e.Name, scope)
			}
		}
	}
	rules, _ := Named("rules")
	if html := rules.Notebook().Cells[0].HTML; !strings.Contains(html, `href="/glossary#row">row</a> A line of cells`) {
		t.Errorf("the rules do not explain a row: %s", html)
	}
}
