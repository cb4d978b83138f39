package listing

import (
	"path"
	"strings"
)

// maxColouredLine is the longest line that is coloured, in bytes.
const maxColouredLine = 400

var (
	ownPython = syntax{comment: "#", keywords: "False None True and break class continue def del elif else except for from global if import in is " +
		"lambda nonlocal not or pass raise return try while with yield"}
	ownOther = syntax{comment: "//", keywords: "bool boolean break case char class const continue do else false for func function if import in int let " +
		"new null of package private public range return static struct switch true var void while"}
)

// Own returns some lines of somebody's own program, coloured by its file's name.
func Own(file string, lines []string) []Line {
	tokens := ownOther.tokeniser()
	if strings.EqualFold(path.Ext(file), ".py") {
		tokens = ownPython.tokeniser()
	}
	coloured := make([]Line, len(lines))
	for i, line := range lines {
		if len(line) > maxColouredLine {
			coloured[i].Tokens = []Token{{Text: line}}
		} else {
			coloured[i].Tokens = tokens(line)
		}
	}
	return coloured
}
