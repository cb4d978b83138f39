// Package lzstring unpacks the base 64 form of lz-string, a kind of LZW that
// puzzle sites use in links. Unlike the usual libraries it stops at a limit.
package lzstring

import (
	"errors"
	"strings"
	"unicode/utf16"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The first three codes are commands. The rest stand for text already seen.
const (
	newByte = iota
	newUnit
	end
	firstPhrase
)

// The errors of [Unpack].
var (
	ErrBroken   = errors.New("not a whole lz-string")
	ErrTooLarge = errors.New("the lz-string unpacks past the limit")
)

type bits struct {
	text   string
	at     int
	broken bool
}

func (b *bits) read(n int) (value int) {
	for i := range n {
		six := -1
		if b.at/6 < len(b.text) {
			six = strings.IndexByte(alphabet, b.text[b.at/6])
		}
		b.broken = b.broken || six < 0
		value |= six >> (5 - b.at%6) & 1 << i
		b.at++
	}
	return value
}

// Unpack returns the text, which may be up to limit UTF-16 units long.
func Unpack(packed string, limit int) (string, error) {
	type span struct{ from, to int } // of out
	var (
		in       = bits{text: packed}
		out      []uint16
		phrases  []span
		previous span
	)
	for len(out) <= limit {
		start, width := len(out), 2
		// The packer is one phrase ahead, once it has written anything.
		for firstPhrase+len(phrases)+min(start, 1) > 1<<width {
			width++
		}
		code := in.read(width)
		switch n := code - firstPhrase; {
		case in.broken, n > len(phrases), n >= 0 && start == 0:
			return "", ErrBroken
		case code == end:
			return string(utf16.Decode(out)), nil
		case code == newByte, code == newUnit:
			out = append(out, uint16(in.read(8<<code)))
			phrases = append(phrases, span{start, len(out)})
		case n < len(phrases):
			out = append(out, out[phrases[n].from:phrases[n].to]...)
		default:
			out = append(out, out[previous.from:previous.to]...)
			out = append(out, out[previous.from])
		}
		if start > 0 {
			phrases = append(phrases, span{previous.from, start + 1})
		}
		previous = span{start, len(out)}
	}
	return "", ErrTooLarge
}
