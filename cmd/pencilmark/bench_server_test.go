//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

const longestPuzzle = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

func serveBuilt(b *testing.B, self, db string) *server {
	return startServer(b, exec.Command(self, "--db", db, "--addr", "127.0.0.1:0"))
}

// timings are in milliseconds.
type timings []float64

func (t *timings) time(do func()) {
	start := time.Now()
	do()
	*t = append(*t, time.Since(start).Seconds()*1000)
}

func (t timings) percentile(p int) float64 { return slices.Sorted(slices.Values(t))[(len(t)-1)*p/100] }

// timePages fetches the whole page, compressed, at random steps of a run.
func (s *server) timePages(run apiRun, query string) (t timings) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		t.time(func() {
			s.ask(http.MethodGet, fmt.Sprintf("/runs/%s?step=%d&%s", run.ID, r.Int64N(run.Steps+1), query), "")
		})
	}
	return t
}

func BenchmarkStepPage(b *testing.B) {
	s := serveBuilt(b, built(b), newDatabase(b))
	s.ask(http.MethodGet, "/", "")
	idle := peakMB(s.Process.Pid)
	var runs []apiRun
	for _, method := range []string{"intuitive", "candidates", "backtrack", "backtrack-lists", "backtrack-fewest"} {
		runs = append(runs, s.finish(sudokuRun(method, expertPuzzle)))
	}
	for b.Loop() {
		var worst float64
		for _, run := range runs {
			worst = max(worst, s.timePages(run, "").percentile(95))
		}
		b.ReportMetric(worst, "p95-ms")
	}
	b.ReportMetric(idle, "idle-MB")
	b.ReportMetric(peakMB(s.Process.Pid), "peak-MB")
}

// sizeOf returns a database's bytes on the disk.
func sizeOf(db string) (bytes float64) {
	for _, path := range []string{db, db + "-wal"} {
		if info, err := os.Stat(path); err == nil {
			bytes += float64(info.Size())
		}
	}
	return bytes
}

func BenchmarkLongestRun(b *testing.B) {
	self := built(b)
	for b.Loop() {
		unrecorded := costOf(b, os.DevNull, self, "explain", longestPuzzle, "--method", "backtrack", "--summary").wall
		db := newDatabase(b)
		s := serveBuilt(b, self, db)
		short := s.finish(sudokuRun("backtrack", singlesPuzzle))
		before, start := sizeOf(db), time.Now()

		var beside timings
		long := s.startRun(sudokuRun("backtrack", longestPuzzle))
		for ; long.Status == "running"; long = s.runOf(long.ID) {
			beside.time(func() { s.ask(http.MethodGet, "/runs/"+short.ID+"?step=100", "") })
			time.Sleep(50 * time.Millisecond)
		}
		if long.Steps != 138_350_569 || long.Outcome != "solved" {
			b.Fatalf("it came to %+v", long)
		}
		b.ReportMetric(time.Since(start).Seconds()/unrecorded, "x-unrecorded")
		b.ReportMetric(beside.percentile(95), "beside-p95-ms")
		b.ReportMetric(sizeOf(db)/float64(long.Steps), "bytes/step")

		var worst float64
		for _, query := range []string{"", "panel=tree", "panel=heat", "jump=over", "jump=out", "jump=change&cell=r1c2"} {
			worst = max(worst, s.timePages(long, query).percentile(50)/s.timePages(short, query).percentile(50))
		}
		b.ReportMetric(worst, "x-short-page")
		b.ReportMetric(peakMB(s.Process.Pid), "peak-MB")
		s.ask(http.MethodDelete, "/api/runs/"+long.ID+"?erase=true", "")
		b.ReportMetric(max(0, sizeOf(db)-before)/(1<<20), "left-MB")
	}
}

func BenchmarkNextInChromium(b *testing.B) {
	tab, s := browsertest.NewFull(b), serveBuilt(b, built(b), newDatabase(b))
	run := s.finish(sudokuRun("candidates", expertPuzzle))
	var clicks timings
	for b.Loop() {
		tab.Open(s.URL + "/runs/" + run.ID)
		for range run.Steps {
			// From the click until the frame that holds the new step has been painted.
			ms, _ := strconv.ParseFloat(tab.Eval(`new Promise((done) => {
				const start = performance.now();
				const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
				document.addEventListener("player:frame", painted, {once: true});
				document.querySelector("[data-control=next]").click();
			})`), 64)
			clicks = append(clicks, ms)
		}
	}
	b.ReportMetric(clicks.percentile(95), "p95-ms")
	b.ReportMetric(clicks.percentile(50), "median-ms")
}

func BenchmarkCtrlC(b *testing.B) {
	self := built(b)
	for b.Loop() {
		b.ReportMetric(interruptWhileBusy(b, func(args ...string) *exec.Cmd { return exec.Command(self, args...) }).Seconds(), "s-to-end")
	}
}
