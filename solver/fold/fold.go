// Package fold gives text the one spelling in which every search box compares it.
package fold

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// accents are the marks that people leave out when they type. The vowel signs of
// Indic scripts and the voicing marks of kana make other letters, and are not here.
var accents = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x0300, Hi: 0x036f, Stride: 1}, // Latin, Greek and Cyrillic
	{Lo: 0x0591, Hi: 0x05bd, Stride: 1}, // Hebrew points
	{Lo: 0x05c1, Hi: 0x05c2, Stride: 1},
	{Lo: 0x064b, Hi: 0x0655, Stride: 1}, // Arabic vowels and hamza
	{Lo: 0xfe00, Hi: 0xfe0f, Stride: 1}, // variation selectors
}}

// plainLetters covers the accents that Unicode does not take apart.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ħ", "h", "ı", "i")

// Text returns text without differences of case, accent, width or composition.
// The library's index holds its results, so a change here needs a migration.
func Text(text string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(accents, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(text))
	return norm.NFC.String(plainLetters.Replace(cases.Fold().String(bare)))
}
