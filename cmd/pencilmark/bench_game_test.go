//go:build linux

package main

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
)

// pencilledGame is a game whose player writes and rubs out a mark for ever.
type pencilledGame struct {
	path string
	last coach.Move
}

func (v *visitor) newGame() *pencilledGame {
	response, err := v.client.PostForm(v.URL+"/games", url.Values{"position": {expertPuzzle}}) //nolint:bodyclose // closed by read
	v.read(response, err)
	game := &pencilledGame{path: response.Request.URL.Path}
	if err := game.last.Grid.UnmarshalText([]byte(expertPuzzle)); err != nil {
		v.tb.Fatal(err)
	}
	return game
}

// next returns the body that saves so many more moves.
func (g *pencilledGame) next(count int) string {
	moves := make([]coach.Move, count)
	for i := range moves {
		g.last.N, g.last.Action = g.last.N+1, coach.Mark
		g.last.Marks[strings.IndexByte(expertPuzzle, '.')] ^= solver.Digits(0).With(1)
		moves[i] = g.last
	}
	body, _ := json.Marshal(map[string]any{"moves": moves}) // they are plain data
	return string(body)
}

// BenchmarkGameMove saves moves by turns in games of nearly 500 and nearly 5,000.
func BenchmarkGameMove(b *testing.B) {
	const timed = 100
	_, player := serveClassroom(b)
	var times [2]timings
	for b.Loop() {
		games := [2]*pencilledGame{player.newGame(), player.newGame()}
		for i, length := range []int64{500, 5000} {
			for games[i].last.N < length-timed {
				player.post(games[i].path+"/moves", games[i].next(100))
			}
		}
		for range timed {
			for i, game := range games {
				move := game.next(1)
				times[i].time(func() { player.post(game.path+"/moves", move) })
			}
		}
	}
	b.ReportMetric(times[1].percentile(50), "median-ms")
	b.ReportMetric(times[1].percentile(50)/times[0].percentile(50), "x-short-game")
}
