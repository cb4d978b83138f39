package course

// planned is a lesson's name and the lessons to read before it. Its text is
// lessons/<name>.md.
type planned struct {
	name  string
	after []string
}

func lesson(name string, after ...string) planned { return planned{name, after} }

type plannedChapter struct {
	title, summary string
	lessons        []planned
}

// plan is the courses. No lesson builds on one of another course.
var plan = []struct {
	title, summary string
	chapters       []plannedChapter
}{
	{"Solving Sudoku", "From the one rule to the longest chains, as a person solves.", sudokuChapters},
	{"Backtracking", "How a computer solves, from four queens to dancing links. It needs no Sudoku technique first.", searchChapters},
}

var sudokuChapters = []plannedChapter{
	{"First steps", "The one rule of Sudoku, and two ways to work with it.", []planned{
		lesson("rules"),
		lesson("two-methods", "rules"),
	}},
	{"With a pen alone", "Six ways to place a digit just by looking, with no notes in the cells.", []planned{
		lesson("unique-solution", "rules"),
		lesson("basic-elimination", "unique-solution"),
		lesson("block-elimination", "basic-elimination"),
		lesson("unit-elimination", "block-elimination"),
		lesson("residual-solution", "basic-elimination"),
		lesson("rectangular-elimination", "unit-elimination"),
	}},
	{"Candidates and singles", "Write down what each cell can be, and read the answers off the list.", []planned{
		lesson("candidate-list", "two-methods"),
		lesson("notation", "candidate-list"),
		lesson("full-house", "candidate-list"),
		lesson("hidden-single", "candidate-list"),
		lesson("naked-single", "candidate-list"),
	}},
	{"Intersections", "Where a box meets a line, each tells you something about the other.", []planned{
		lesson("pointing", "hidden-single"),
		lesson("claiming", "pointing"),
	}},
	{"Subsets", "A few cells and as many digits that belong to each other.", []planned{
		lesson("naked-pair", "naked-single"),
		lesson("hidden-pair", "hidden-single", "naked-pair"),
		lesson("naked-triple", "naked-pair"),
		lesson("hidden-triple", "hidden-pair", "naked-triple"),
	}},
	{"Fish", "One digit, a few rows and as many columns.", []planned{
		lesson("x-wing", "hidden-single", "claiming"),
		lesson("swordfish", "x-wing"),
	}},
	{"Links on one digit", "The either-or reasoning behind every hard technique, in its shortest forms.", []planned{
		lesson("strong-and-weak-links", "hidden-single", "naked-single"),
		lesson("skyscraper", "strong-and-weak-links", "x-wing"),
		lesson("two-string-kite", "skyscraper"),
		lesson("turbot-fish", "two-string-kite"),
		lesson("empty-rectangle", "turbot-fish", "pointing"),
	}},
	{"Wings", "Whichever way one cell goes, the same digit is squeezed out.", []planned{
		lesson("xy-wing", "strong-and-weak-links", "naked-pair"),
		lesson("xyz-wing", "xy-wing"),
		lesson("w-wing", "xy-wing"),
	}},
	{"Uniqueness", "A proper puzzle has one solution, and that is a clue too.", []planned{
		lesson("unique-rectangle", "naked-pair"),
		lesson("hidden-rectangle", "unique-rectangle", "strong-and-weak-links"),
		lesson("avoidable-rectangle", "unique-rectangle"),
		lesson("bug-plus-one", "unique-rectangle"),
	}},
	{"Larger patterns", "Subsets, wings and fish of four, and fish with a fin. They are the same ideas, but harder to see.", []planned{
		lesson("naked-quad", "naked-triple"),
		lesson("hidden-quad", "hidden-triple", "naked-quad"),
		lesson("wxyz-wing", "xyz-wing", "naked-quad"),
		lesson("jellyfish", "swordfish"),
		lesson("finned-x-wing", "x-wing"),
		lesson("finned-swordfish", "swordfish", "finned-x-wing"),
		lesson("finned-jellyfish", "jellyfish", "finned-swordfish"),
	}},
	{"Colouring", "Split linked candidates into two sides, of which exactly one is true.", []planned{
		lesson("simple-colouring", "strong-and-weak-links"),
		lesson("multi-colouring", "simple-colouring"),
		lesson("medusa", "simple-colouring"),
	}},
	{"Chains", "Follow strong and weak links in turn, as far as they lead.", []planned{
		lesson("remote-pair", "naked-pair", "strong-and-weak-links"),
		lesson("x-chain", "turbot-fish"),
		lesson("xy-chain", "xy-wing", "remote-pair"),
		lesson("aic", "x-chain", "xy-chain"),
		lesson("grouped-aic", "aic", "empty-rectangle"),
	}},
	{"Almost locked sets", "Cells with one digit too many: take any one away, and the rest are certain.", []planned{
		lesson("als-xz", "naked-triple", "xyz-wing"),
		lesson("sue-de-coq", "naked-triple", "claiming"),
		lesson("als-xy-wing", "als-xz"),
		lesson("als-chain", "als-xy-wing", "xy-chain"),
		lesson("death-blossom", "als-xz"),
		lesson("als-aic", "grouped-aic", "als-xz"),
	}},
	{"Last resorts", "When no pattern is left, follow every possibility to its end.", []planned{
		lesson("template", "swordfish"),
		lesson("forcing-chain", "aic"),
		lesson("forcing-net", "forcing-chain"),
	}},
}

var searchChapters = []plannedChapter{
	{"Trying and undoing", "How a computer solves by trying and undoing, what that costs, and how to spend less.", []planned{
		lesson("four-queens"),
		lesson("recursive-sudoku", "four-queens"),
		lesson("candidate-lists-search", "recursive-sudoku"),
		lesson("choosing-the-cell", "candidate-lists-search"),
		lesson("listing-and-counting", "four-queens"),
		lesson("how-work-grows", "listing-and-counting", "choosing-the-cell"),
	}},
	{"Constraints and inference", "One search with three switches, and why each makes its tree smaller.", []planned{
		lesson("variables-and-constraints", "recursive-sudoku"),
		lesson("forward-checking", "variables-and-constraints"),
		lesson("variable-and-value", "variables-and-constraints"),
		lesson("arc-consistency", "forward-checking"),
		lesson("propagation", "arc-consistency"),
		lesson("exact-cover", "variable-and-value", "propagation"),
		lesson("measuring-fairly", "how-work-grows", "exact-cover"),
	}},
	{"Your own solver", "Write the search yourself, and let its replay lead you to its bugs.", []planned{
		lesson("first-solver", "recursive-sudoku"),
		lesson("five-bugs", "first-solver"),
		lesson("count-the-queens", "first-solver", "listing-and-counting"),
		lesson("faster-solver", "first-solver", "choosing-the-cell"),
	}},
}

// topicAliases are other names for the lessons that teach no one technique.
// A technique's aliases come from the solver.
var topicAliases = map[string][]string{
	"rules":                  {"how to play"},
	"two-methods":            {"intuitive method", "candidate-number method", "直观法", "候选数法"},
	"candidate-list":         {"pencil marks", "notes", "候选数"},
	"notation":               {"corner notes", "corner marks", "centre marks", "Snyder notation"},
	"strong-and-weak-links":  {"conjugate pair", "inference"},
	"four-queens":            {"N-Queens", "backtracking"},
	"recursive-sudoku":       {"recursion", "backtracking", "brute force"},
	"candidate-lists-search": {"iterative backtracking", "fly back"},
	"choosing-the-cell":      {"minimum remaining values", "fewest candidates", "heuristic"},
	"listing-and-counting":   {"all solutions", "eight queens"},
	"how-work-grows":         {"complexity", "exponential growth"},

	"variables-and-constraints": {"CSP", "constraint satisfaction problem", "domain"},
	"forward-checking":          {"look-ahead"},
	"variable-and-value":        {"MRV", "minimum remaining values", "LCV", "least constraining value", "fail first"},
	"arc-consistency":           {"AC-3", "MAC", "maintaining arc consistency"},
	"propagation":               {"constraint propagation", "Norvig"},
	"exact-cover":               {"dancing links", "DLX", "Algorithm X", "Knuth"},
	"measuring-fairly":          {"experiment", "benchmark", "median"},
}
