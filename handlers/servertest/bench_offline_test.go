package servertest

import (
	"net/http"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

func BenchmarkOfflineFile(b *testing.B) {
	netted := solvertest.Puzzles(b, "data/hardest.txt")[1] // it takes 490 steps, many of them long forcing nets
	a := newApp(b)
	queens := a.finish(object{"method": "queens", "n": 9}).ID
	for name, query := range map[string]string{
		"nets":   "run=" + a.finish(object{"puzzle": netted.String(), "method": "candidates"}).ID,
		"lesson": "lesson=recursive-sudoku",
		"full":   "to=10000&run=" + queens,
	} {
		b.Run(name, func(b *testing.B) {
			size := len(a.GET("/offline/file?" + query).want(http.StatusOK).Body)
			for b.Loop() {
				a.GET("/offline/file?" + query).want(http.StatusOK)
			}
			b.ReportMetric(float64(b.Elapsed()/time.Millisecond)/float64(b.N), "ms")
			b.ReportMetric(float64(size)/1000, "KB")
		})
	}
}
