//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// built returns the real program, without the tests that this one carries.
func built(b *testing.B) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "pencilmark")
	if out, err := exec.Command("go", "build", "-o", path, ".").CombinedOutput(); err != nil {
		b.Fatal(err, string(out))
	}
	return path
}

// sharedPuzzles returns a public set as a puzzle to a line.
func sharedPuzzles(b *testing.B, set string) []byte {
	b.Helper()
	text := []byte(solvertest.Shared(b, "data/"+set+".txt"))
	return append(bytes.Join(regexp.MustCompile(`[0-9.]{81}`).FindAll(text, -1), []byte("\n")), '\n')
}

func fileOf(b *testing.B, text []byte) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "puzzles.txt")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// cost is what a whole process took.
type cost struct {
	seconds float64 // by the clock, or of all its threads together if that is more
	wall    float64
	peakMB  float64
}

// costOf runs a command with a file as its input, and reads all that it writes.
func costOf(b *testing.B, input, name string, args ...string) cost {
	b.Helper()
	cmd := exec.Command(name, args...)
	if cmd.Err != nil {
		solvertest.Missing(b, name)
	}
	stdin, err := os.Open(input)
	if err != nil {
		b.Fatal(err)
	}
	defer stdin.Close()
	stdout, err := os.Create(filepath.Join(b.TempDir(), "output"))
	if err != nil {
		b.Fatal(err)
	}
	defer stdout.Close()
	cmd.Stdin, cmd.Stdout = stdin, stdout
	start := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	peak := watchMemory(cmd.Process.Pid)
	if err := cmd.Wait(); err != nil {
		b.Fatal(name, err)
	}
	wall, state := time.Since(start), cmd.ProcessState
	return cost{max(wall, state.UserTime()+state.SystemTime()).Seconds(), wall.Seconds(), <-peak}
}

// peakMB returns the most memory that a live process has had, or 0.
func peakMB(pid int) (mb float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if _, after, ok := bytes.Cut(status, []byte("VmHWM:")); ok {
		_, _ = fmt.Sscan(string(after), &mb)
	}
	return mb / 1024
}

// watchMemory polls, since the figure that wait gives includes the parent's.
func watchMemory(pid int) <-chan float64 {
	result := make(chan float64, 1)
	go func() {
		var peak float64
		for ; syscall.Kill(pid, 0) == nil; time.Sleep(20 * time.Millisecond) {
			peak = max(peak, peakMB(pid))
		}
		result <- peak
	}()
	return result
}

// medianOfThree steadies a measurement on a noisy machine.
func medianOfThree(measure func() float64) float64 {
	return slices.Sorted(slices.Values([]float64{measure(), measure(), measure()}))[1]
}

func qqwing(b *testing.B, input string) float64 {
	return costOf(b, input, "qqwing", "--solve", "--count-solutions", "--one-line").seconds
}

func BenchmarkSolveCommand(b *testing.B) {
	self := built(b)
	b.Setenv("GOMAXPROCS", "1")
	for _, set := range []string{"top1465", "17-clue", "hardest"} {
		b.Run(set, func(b *testing.B) {
			const repeats = 50 // which hides our start-up
			puzzles := sharedPuzzles(b, set)
			once, repeated := fileOf(b, puzzles), fileOf(b, bytes.Repeat(puzzles, repeats))
			for b.Loop() {
				theirs := medianOfThree(func() float64 { return qqwing(b, once) })
				ours := medianOfThree(func() float64 { return costOf(b, repeated, self, "solve").seconds / repeats })
				b.ReportMetric(theirs/ours, "x-faster")
				b.ReportMetric(float64(len(puzzles)/82)/ours, "puzzles/s")
			}
		})
	}
}

func BenchmarkSolveWithoutVectors(b *testing.B) {
	self, input := built(b), fileOf(b, bytes.Repeat(sharedPuzzles(b, "top1465"), 50))
	b.Setenv("GOMAXPROCS", "1")
	seconds := func(debug string) float64 {
		b.Setenv("GODEBUG", debug)
		return costOf(b, input, self, "solve").seconds
	}
	for b.Loop() {
		b.ReportMetric(medianOfThree(func() float64 { return seconds("cpu.avx2=off") / seconds("") }), "x-time")
	}
}

func BenchmarkRateCommand(b *testing.B) {
	self, input := built(b), fileOf(b, sharedPuzzles(b, "rated"))
	b.Setenv("GOMAXPROCS", "1")
	for b.Loop() {
		b.ReportMetric(medianOfThree(func() float64 { return costOf(b, input, self, "rate").seconds / qqwing(b, input) }), "x-time")
	}
}

func BenchmarkQueensCommand(b *testing.B) {
	self, baseline := built(b), filepath.Join(b.TempDir(), "queens")
	costOf(b, os.DevNull, "cc", "-O3", "-o", baseline, "../../docs/baseline/queens.c")
	b.Setenv("GOMAXPROCS", "1")
	for b.Loop() {
		b.ReportMetric(medianOfThree(func() float64 {
			return costOf(b, os.DevNull, self, "queens", "15", "--count").seconds / costOf(b, os.DevNull, baseline, "15").seconds
		}), "x-time")
	}
}

// BenchmarkTenTimesTheInput shows that the commands stream.
func BenchmarkTenTimesTheInput(b *testing.B) {
	self := built(b)
	for command, lines := range map[string]int{"solve": 300_000, "rate": 3000} {
		b.Run(command, func(b *testing.B) {
			text := bytes.Repeat([]byte(singlesPuzzle+"\n"), lines)
			one, ten := fileOf(b, text), fileOf(b, bytes.Repeat(text, 10))
			for b.Loop() {
				small, large := costOf(b, one, self, command), costOf(b, ten, self, command)
				b.ReportMetric(large.wall/small.wall, "x-time")
				b.ReportMetric(large.peakMB/small.peakMB, "x-memory")
			}
		})
	}
}
