package main

import "fmt"

// figure is a row of the table.
type figure struct {
	what string
	metric
	format string
	target target
}

type target struct {
	words string
	met   func(value float64) bool
}

func atMost(limit float64) target {
	return target{fmt.Sprint("≤ ", limit), func(value float64) bool { return value <= limit }}
}

func atLeast(limit float64) target {
	return target{fmt.Sprint("≥ ", limit), func(value float64) bool { return value >= limit }}
}

var noTarget = target{"", func(float64) bool { return true }}

var figures = []figure{
	{"`solve` on one core against qqwing, `top1465`", metric{"SolveCommand/top1465", "x-faster"}, "%.0f× as fast", atLeast(50)},
	{"The same, `17-clue`", metric{"SolveCommand/17-clue", "x-faster"}, "%.0f× as fast", atLeast(35)},
	{"The same, `hardest`", metric{"SolveCommand/hardest", "x-faster"}, "%.0f× as fast", atLeast(50)},
	{"`solve` without AVX2, `top1465`", metric{"SolveWithoutVectors", "x-time"}, "%.2f× its time with", atMost(2)},
	{"Counting solutions, slowest of many sparse grids", metric{"Sparse", "worst-ms"}, "%.1f ms", noTarget},
	{"`solve`, ten times the input: time", metric{"TenTimesTheInput/solve", "x-time"}, "%.1f×", atMost(12)},
	{"`solve`, ten times the input: memory", metric{"TenTimesTheInput/solve", "x-memory"}, "%.2f×", atMost(1.2)},
	{"`rate`, ten times the input: time", metric{"TenTimesTheInput/rate", "x-time"}, "%.1f×", atMost(12)},
	{"`rate`, ten times the input: memory", metric{"TenTimesTheInput/rate", "x-memory"}, "%.2f×", atMost(1.2)},
	{"`rate` on one core, `rated`", metric{"RateCommand", "x-time"}, "%.1f× qqwing's time to solve", atMost(7)},
	{"The short path's key moves, `rated` from 2.6 to 8.5", metric{"ShortPath/rated", "%-of-simplest"}, "%.0f%% of the simplest path's", atMost(50)},
	{"The same: its time, 95th percentile", metric{"ShortPath/rated", "p95-ms"}, "%.0f ms", atMost(1000)},
	{"The short path of `top1465`, slowest puzzle", metric{"ShortPath/top1465", "slowest-ms"}, "%.0f ms", atMost(5000)},
	{"`convert` of a 12-megapixel photo, on one core", metric{"PhotoCommand", "s"}, "%.2f s", atMost(1)},
	{"The same: its peak", metric{"PhotoCommand", "peak-MB"}, "%.0f MB", atMost(200)},
	{"Explaining `top1465`, slowest puzzle", metric{"SlowestExplain/top1465", "slowest-ms"}, "%.0f ms", atMost(1000)},
	{"Explaining `top1465`, puzzles with a guess", metric{"SlowestExplain/top1465", "guessed/op"}, "%.0f", atMost(0)},
	{"Explaining `hardest`, slowest puzzle", metric{"SlowestExplain/hardest", "slowest-ms"}, "%.0f ms", atMost(3000)},
	{"Explaining `hardest`, puzzles with a guess", metric{"SlowestExplain/hardest", "guessed/op"}, "%.0f of 375", noTarget},
	{"A hint in an extreme game, the slowest", metric{"Coach", "hint-ms"}, "%.0f ms", noTarget},
	{"Labelling a guess or a mistake in such a game, the slowest", metric{"Coach", "label-ms"}, "%.0f ms", noTarget},
	{"Saving a move in a game of 5,000, median", metric{"GameMove", "x-short-game"}, "%.2f× one in a game of 500", atMost(1.2)},
	{"Generating an extreme puzzle, the slowest level, median", metric{"Generate/extreme", "median-ms"}, "%.0f ms", atMost(1000)},
	{"Generating for each technique with five seeds, the slowest", metric{"GenerateByTechnique", "slowest-ms"}, "%.0f ms", atMost(1000)},
	{"Counting 15 queens on one core", metric{"QueensCommand", "x-time"}, "%.2f× the C baseline's time", atMost(1.5)},
	{"A step's page, 95th percentile of the slowest method", metric{"StepPage", "p95-ms"}, "%.1f ms", atMost(10)},
	{"A click on “next”, with no pause between clicks, until it is painted in Chromium, 95th percentile", metric{"NextInChromium", "p95-ms"}, "%.0f ms", atMost(50)},
	{"The largest lesson with its styles and scripts, compressed", metric{"LessonWeight", "largest-KB"}, "%.0f KB", atMost(150)},
	{"Opening a notebook of 50 live cells, median", metric{"OpenNotebook", "median-ms"}, "%.0f ms", atMost(200)},
	{"Thirty students reading a hand-out of 200 cells: the server's peak", metric{"HandOut", "peak-MB"}, "%.0f MB", atMost(300)},
	{"A 1 MB table in four editor tabs: the server's peak", metric{"LargeTable", "peak-MB"}, "%.0f MB", atMost(300)},
	{"An offline file of a 490-step run with long nets", metric{"OfflineFile/nets", "ms"}, "%.0f ms", atMost(1000)},
	{"An offline file of the lesson `recursive-sudoku`", metric{"OfflineFile/lesson", "ms"}, "%.0f ms", atMost(1000)},
	{"An offline file of 10,000 steps", metric{"OfflineFile/full", "ms"}, "%.0f ms", noTarget},
	{"A page of the list of 100,000 puzzles, in the store", metric{"Puzzles/all", "ms"}, "%.0f ms", atMost(50)},
	{"The same, searching for a word that all of them have", metric{"Puzzles/common-word", "ms"}, "%.0f ms", atMost(50)},
	{"The same, the slowest of 18 searches, filters and orders", metric{"Puzzles/slowest", "ms"}, "%.0f ms", atMost(50)},
	{"Importing 100,000 puzzles", metric{"ImportPuzzles/100000", "puzzles/s"}, "%.0f a second", noTarget},
	{"The same: the heap's peak", metric{"ImportPuzzles/100000", "peak-heap-MB"}, "%.1f MB", noTarget},
	{"The heap's peak for 10,000", metric{"ImportPuzzles/10000", "peak-heap-MB"}, "%.1f MB", noTarget},
	{"An idle server", metric{"StepPage", "idle-MB"}, "%.0f MB", atMost(50)},
	{"`search:fewest:singles` on all of `top95`, unrecorded", metric{"Top95/search:fewest:singles", "ms"}, "%.0f ms", atMost(500)},
	{"An experiment: making 100 hard puzzles, and solving them by four methods", metric{"Experiment", "s"}, "%.1f s", atMost(5)},
	{"Recording a search, the worst of ten methods", metric{"RecordAgainstBare/worst", "x-counting"}, "%.1f× the time unrecorded", atMost(3)},
	{"`trace` on a million writes of the plain solver in Python", metric{"TracePython", "x-time"}, "%.1f× its own time", atMost(3)},
	{"The same: memory, against a tenth of the writes", metric{"TracePython", "x-memory"}, "%.2f×", atMost(1.2)},
	{"The same: on disk, with lines", metric{"TracePython", "bytes/step"}, "%.2f bytes a step", atMost(3)},
	{"The longest run: on disk", metric{"LongestRun", "bytes/step"}, "%.2f bytes a step", atMost(0.5)},
	{"The longest run: recording", metric{"LongestRun", "x-unrecorded"}, "%.1f× the time unrecorded", atMost(3)},
	{"The longest run: the server's peak", metric{"LongestRun", "peak-MB"}, "%.0f MB", atMost(200)},
	{"The longest run: its slowest kind of page or jump, median", metric{"LongestRun", "x-short-page"}, "%.1f× a short run's", atMost(3)},
	{"The longest run: another page meanwhile, 95th percentile", metric{"LongestRun", "beside-p95-ms"}, "%.1f ms", noTarget},
	{"The longest run: left on disk once deleted", metric{"LongestRun", "left-MB"}, "%.1f MB", atMost(1)},
	{"Ctrl-C with streams open, a stalled request and a run recording", metric{"CtrlC", "s-to-end"}, "%.1f s", atMost(2)},
	{"A class of 1,000 while long runs record: the worst delay of any move to any follower", metric{"Class", "worst-ms"}, "%.0f ms", atMost(250)},
	{"The same: a move's last follower, median", metric{"Class", "median-ms"}, "%.0f ms", noTarget},
	{"The same: the server's peak", metric{"Class", "peak-MB"}, "%.0f MB", atMost(300)},
	{"A class of 300 who read, play and solve: the worst delay of any move to any follower", metric{"BusyClass", "worst-ms"}, "%.0f ms", atMost(250)},
	{"The same, on a full disk", metric{"BusyClass", "full-worst-ms"}, "%.0f ms", atMost(250)},
	{"The same: the server's peak", metric{"BusyClass", "peak-MB"}, "%.0f MB", atMost(300)},
}
