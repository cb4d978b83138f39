package listing

import (
	"embed"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
)

//go:embed programs
var programs embed.FS

// sourceLine is a line of a program, parted from its marker.
type sourceLine struct {
	code, marker string
	setting      search.Setting
}

func read(name string, s syntax) []sourceLine {
	text, err := programs.ReadFile("programs/" + name + s.stored)
	if err != nil {
		panic(err) // the files are embedded, and a test loads every one
	}
	var lines []sourceLine
	for line := range strings.Lines(string(text)) {
		code, marker, _ := strings.Cut(strings.TrimSuffix(line, "\n"), s.comment+" @")
		if other, ok := strings.CutPrefix(marker, "include "); ok {
			lines = append(lines, read(other, s)...)
		} else {
			lines = append(lines, sourceLine{code: strings.TrimRight(code, " "), marker: marker})
		}
	}
	return lines
}

func load(source []sourceLine, method solver.Method, language Language) Listing {
	s := syntaxes[language]
	listing := Listing{Method: method, Language: language, Filename: filename(method, language)}
	tokenise := s.tokeniser()
	var program strings.Builder
	shown := false
	for _, line := range switched(source, method) {
		if line.marker == "begin" || line.marker == "end" {
			shown = line.marker == "begin"
			continue
		}
		program.WriteString(line.code + "\n")
		if shown && line.marker != "hide" {
			code := strings.ReplaceAll(strings.TrimPrefix(line.code, s.margin), "\t", "    ")
			listing.Lines = append(listing.Lines, Line{tokenise(code), line.setting, line.marker})
		}
	}
	names := strings.NewReplacer("$method", string(method), "$file", listing.Filename, "$class", strings.TrimSuffix(listing.Filename, s.extension))
	listing.Program = names.Replace(program.String())
	return listing
}

// filename follows each language's custom: backtrack_lists.py, BacktrackLists.java.
func filename(method solver.Method, language Language) string {
	words, joint := strings.FieldsFunc(string(method), func(r rune) bool { return r == '-' || r == ':' }), "_"
	if language == Java {
		joint = ""
		for i, word := range words {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, joint) + syntaxes[language].extension
}
