package views

// icons are the controls' pictures, on a square of 20.
var icons = map[string]string{
	"first": "M4 4h2.5v12H4zM16.5 4v12L7.5 10z",
	"back":  "M12.4 3.4 14.2 5.2 9.4 10l4.8 4.8-1.8 1.8L5.8 10z",
	"play":  "M5.5 3v14L17 10z",
	"pause": "M4.5 3.5h4v13h-4zM11.5 3.5h4v13h-4z",
	"next":  "M7.6 3.4 5.8 5.2l4.8 4.8-4.8 4.8 1.8 1.8 6.6-6.6z",
	"last":  "M13.5 4H16v12h-2.5zM3.5 4v12l9-6z",
}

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
