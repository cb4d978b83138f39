package views

import "github.com/pencilmark/pencilmark/solver"

// Examples are the puzzles of the front page, all from our own generator. A
// test holds each to what is said of it.
var Examples = []Example{
	{"With the morning coffee", "Easy. Looking along rows and columns is all that it takes.",
		".18..7..3...613..8..68...2.9.7...8...4.....3...3...9.1.5...43..2..198...8..7..21.", solver.Intuitive},
	{"Pen only", "Medium. Still no pencil marks, but it needs block elimination.",
		"..81...296.4.....5.1...3......36...239.4.2.612...17......5...8.8.....4.776...49..", solver.Intuitive},
	{"Time for pencil marks", "Hard. It turns on an XY-Wing.",
		".7.62...8...3.4..98....96..1.69..27...........94..68.1..81....73..2.7...9...45.2.", solver.Candidates},
	{"Follow the chain", "Expert. An XY-Chain that you can walk link by link.",
		"6.4..........39.87.9.48........75..375.....282..96........14.7.12.79..........8.9", solver.Candidates},
	{"The deep end", "Extreme. It takes a forcing chain, and still no guess.",
		"3..7.2.484...3.........4.6.9.1.....2.47.2.19.8.....7.4.8.2.........6...971.9.3..5", solver.Candidates},
	{"Trial and error", "Easy for a person, yet backtracking guesses 5,648 times.",
		"1.3....845..47.......6..3....15....26...3...57....49....7..6.......41..995....1.8", solver.Backtrack},
	{"A first puzzle", "Easy. Four rows, and only the digits 1 to 4.", "4.2.3.1423.1.4.2", solver.Intuitive},
	{"Six by six", "Easy. The next size up, with boxes of two rows by three columns.", ".6534..1456..5..3662..5..3642..4261.", solver.Intuitive},
	{"A whole search", "Easy, and small enough to follow to the end: backtracking guesses 19 times.", "..23........43..", solver.Backtrack},
}

// Example is a puzzle offered on the front page.
type Example struct {
	Title, About string
	Puzzle       string
	Method       solver.Method
}
