package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// replaceInvalid puts a character in place of each byte that is not UTF-8, so that the digits around it can be read.
func replaceInvalid(text string) string {
	var out strings.Builder
	for text != "" {
		char, n := utf8.DecodeRuneInString(text)
		switch {
		case char != utf8.RuneError || n > 1:
		case text[0] == '·' || text[0] == '\u00a0': // the same in every Windows code page of one byte
			char = rune(text[0])
		case len(text) > 1 && strings.Contains(`[\]{}_`, text[1:2]): // half of a character, in a code page of two
			n++
		}
		out.WriteRune(char)
		text = text[n:]
	}
	return out.String()
}

// fold writes in ASCII whatever a word processor, an East Asian keyboard or a
// box-drawing font has made of a puzzle's characters.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char > '~' || char < ' ' && char != '\t' }) {
		return text
	}
	if !utf8.ValidString(text) {
		text = replaceInvalid(text)
	}
	return strings.Map(foldRune, strings.ReplaceAll(text, "…", "..."))
}

func foldRune(char rune) rune {
	switch {
	case char == 0 || char == '\x1a' || unicode.Is(unicode.Cf, char): // padding, and marks with no width
		return -1
	case char == '\t' || char == '\n':
		return char
	case unicode.IsSpace(char):
		return ' '
	case char < utf8.RuneSelf:
		return char
	case strings.ContainsRune("·•∙⋅・･。□", char):
		return '.'
	case char == '−' || unicode.Is(unicode.Pd, char):
		return '-'
	case strings.ContainsRune("‘’", char):
		return '\''
	case strings.ContainsRune("“”„", char):
		return '"'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖", char):
		return '|'
	case char >= '─' && char <= '╿':
		return '=' // a border, and never a blank
	}
	if p := width.LookupRune(char); p.Kind() == width.EastAsianFullwidth {
		return p.Narrow()
	}
	return char
}
