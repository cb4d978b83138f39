package board

// queenShape is a crown that fills a square of 60, drawn so as to need no font.
const queenShape = "M16 42 10 19l11 11 2-16 7 14 7-14 2 16 11-11-6 23zM16 45h28v5H16z" +
	"M7 17a3 3 0 1 0 0-.1zM20 12a3 3 0 1 0 0-.1zM34 12a3 3 0 1 0 0-.1zM47 17a3 3 0 1 0 0-.1z"

// The shapes drawn behind a candidate, as moves from its centre.
const (
	circleShape  = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"
	squareShape  = "m-8-8h16v16h-16z"
	diamondShape = "m0-11 11 11-11 11-11-11z"
	hexagonShape = "m-10 0 5-9h10l5 9-5 9h-10z"
)

// ringShape gives roles that appear together different shapes, so that colour
// is never the only signal.
func ringShape(role string) string {
	switch role {
	case "pivot", "colour-b":
		return squareShape
	case "fin", "colour-c":
		return diamondShape
	case "pincer", "colour-d", "contradiction":
		return hexagonShape
	}
	return circleShape
}
