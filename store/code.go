package store

import (
	"crypto/rand"
	"strings"
)

// codeLetters leaves out what is mistaken for something else from the back
// row, and the vowels, so that a code spells no word.
const codeLetters = "BCDFGHJKMNPQRSTVWXZ2346789"

// NewCode returns random text for a person to read and type.
func NewCode(length int) string {
	var code strings.Builder
	for code.Len() < length {
		var b [1]byte
		_, _ = rand.Read(b[:]) // never fails
		if i := int(b[0] % 32); i < len(codeLetters) {
			code.WriteByte(codeLetters[i])
		}
	}
	return code.String()
}
