//go:build linux

package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// work makes a request, and reports whether it was granted. The reply is left packed, as unpacking it is no work of the server's.
func (v *visitor) work(ctx context.Context, path, body string) bool {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, _ := http.NewRequestWithContext(ctx, method, v.URL+path, strings.NewReader(body)) // the address is valid
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := v.client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err == nil && response.StatusCode < http.StatusBadRequest
}

// occupation returns what the i-th student does over and over: read, play or solve.
func occupation(student *visitor, i int, handOut string) func(context.Context) bool {
	switch i % 3 {
	case 0:
		pages := []string{handOut, "/lessons/x-wing", "/lessons/recursive-sudoku", "/lessons", "/worksheets?level=hard&seed=" + fmt.Sprint(i)}
		return func(ctx context.Context) bool { return student.work(ctx, pages[rand.IntN(len(pages))], "") }
	case 1:
		game := student.newGame()
		return func(ctx context.Context) bool {
			if rand.IntN(5) == 0 {
				return student.work(ctx, game.path+"/hint?grade=3", "{}")
			}
			return student.work(ctx, game.path+"/moves", game.next(1))
		}
	}
	runs := []string{sudokuRun("candidates", expertPuzzle), sudokuRun("backtrack", singlesPuzzle), `{"method": "queens", "n": 11}`}
	return func(ctx context.Context) bool { return student.work(ctx, "/api/runs", runs[rand.IntN(len(runs))]) }
}

// fillDisk lets no file of the server's grow past the database's present size, and saves until that stops it.
func fillDisk(s *server, db string, teacher *visitor) {
	info, err := os.Stat(db)
	if err == nil {
		err = unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(info.Size()), Max: uint64(info.Size())}, nil)
	}
	if err != nil {
		s.tb.Fatal(err)
	}
	for range 1000 {
		if !teacher.work(s.tb.Context(), "/api/notebooks", sourceJSON(strings.Repeat("Words. ", 8000), "")) {
			return
		}
	}
	s.tb.Fatal("the disk did not fill")
}

// BenchmarkBusyClass is like BenchmarkClass, with 300 followers who each ask for something a second after their last reply.
func BenchmarkBusyClass(b *testing.B) {
	const students, moves = 300, 40
	s, teacher := serveClassroom(b)
	code := teacher.startClass()
	handOut, seen := teacher.handOut(code), make(chan sighting, students)
	var occupations []func(context.Context) bool
	for i := range students {
		student := s.join(code)
		student.follow("/api/classes/"+code+"/events", seen)
		occupations = append(occupations, occupation(student, i, handOut))
	}
	awaitStep(b, seen, students, 0)

	ctx, dismiss := context.WithCancel(b.Context())
	var class sync.WaitGroup
	defer class.Wait()
	defer dismiss()
	var granted atomic.Int64
	for i, work := range occupations {
		class.Go(func() {
			for time.Sleep(time.Duration(i) * time.Second / students); ctx.Err() == nil; time.Sleep(time.Second) {
				if work(ctx) {
					granted.Add(1)
				}
			}
		})
	}
	teach := func(prefix string) {
		var delays timings
		began, before := time.Now(), granted.Load()
		for i := range moves {
			time.Sleep(200 * time.Millisecond)
			step, start := 1+i%30, time.Now()
			teacher.post("/api/classes/"+code+"/step", fmt.Sprintf(`{"step": %d}`, step))
			delays = append(delays, awaitStep(b, seen, students, step).Sub(start).Seconds()*1000)
		}
		b.ReportMetric(slices.Max(delays), prefix+"worst-ms")
		b.ReportMetric(delays.percentile(50), prefix+"median-ms")
		b.ReportMetric(float64(granted.Load()-before)/time.Since(began).Seconds(), prefix+"granted/s")
	}
	for b.Loop() {
		teach("")
		fillDisk(s, s.Args[slices.Index(s.Args, "--db")+1], teacher)
		teach("full-")
	}
	b.ReportMetric(peakMB(s.Process.Pid), "peak-MB")
}
