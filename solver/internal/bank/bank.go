// Package bank holds positions that need each technique, and disguises them.
// Drills take the positions, and the generator takes their puzzles.
package bank

import (
	_ "embed" // for the positions
	"strings"
	"sync"
)

// Each line is a technique and a position that has it. The stock command makes them.
//
//go:embed bank.txt
var text string

// Shelves returns each technique's positions, as library lines. Callers must not change them.
func Shelves() map[string][]string { return shelves() }

var shelves = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(text) {
		technique, position, _ := strings.Cut(line, " ")
		all[technique] = append(all[technique], position)
	}
	return all
})
