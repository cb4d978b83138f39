package chunk

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

// inkala is Arto Inkala's puzzle of 2012.
const inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func samples(tb testing.TB) []solver.Search {
	return []solver.Search{
		sudokuSearch(tb, solver.Backtrack, inkala),
		sudokuSearch(tb, solver.BacktrackLists, inkala),
		sudokuSearch(tb, solver.BacktrackFewest, inkala),
		{Method: solver.Queens, N: 9},
		{Method: solver.Queens, N: 32, First: true},
		{Method: solver.Queens, N: 2},
		{Method: solver.Backtrack},
		sudokuSearch(tb, "search:fewest:singles", inkala),
		sudokuSearch(tb, solver.ExactCover, inkala),
		{Method: "search:least-constraining:arc", N: 7},
	}
}

func summarise(tb testing.TB, s solver.Search, maxSteps int64) (counts solver.Counts, grid solver.Grid, ended bool) {
	end := must(s.Count(tb.Context(), maxSteps))
	return end.Counts(), end.Grid(), end.Ended()
}

func open(t *testing.T, c Chunk) *Cursor {
	t.Helper()
	cursor, err := Open(c.Data)
	if err != nil {
		t.Fatal(err)
	}
	return cursor
}

// The summaries are worked out again here from nothing but the steps.
func TestChunksReplayTheSearchAndSumItUp(t *testing.T) {
	t.Parallel()
	const limit = Steps + 2500
	for _, s := range samples(t) {
		var steps []solver.Step
		for step := range s.Steps(t.Context()) {
			steps = append(steps, step)
			if step.N == limit {
				break
			}
		}
		chain := must(NewChain(s))
		want := Chunk{Grid: s.Puzzle}
		var depths []uint8
		for c := range Record(t.Context(), s, limit) {
			want.Start, want.Touched = want.Counts.Steps, [2]int64{}
			cursor := open(t, c)
			for step, ok := cursor.Next(); ok; step, ok = cursor.Next() {
				if !reflect.DeepEqual(step, steps[want.Counts.Steps]) {
					t.Fatalf("%s replayed %+v, want %+v", s.Method, step, steps[want.Counts.Steps])
				}
				want.Counts.Add(step)
				depths = append(depths, uint8(want.Counts.Guesses-want.Counts.Backtracks))
				for _, m := range slices.Concat(step.Place, step.Remove) {
					place := s.Problem().Rules().Option(m).Variable
					want.Touched[place/63] |= 1 << (place % 63)
					want.Grid[place] = m.Digit * solver.Digit(len(step.Place))
				}
			}
			want.MinDepth, want.MaxDepth = int(slices.Min(depths[want.Start:])), int(slices.Max(depths[want.Start:]))
			want.Ended = len(steps) < limit && len(depths) == len(steps)
			want.Data, want.Profile = c.Data, &Profile{Steps: int64(len(depths))}
			for bucket := range slices.Chunk(depths, int(c.Profile.Width())) {
				want.Profile.Buckets = append(want.Profile.Buckets, Depths{slices.Min(bucket), slices.Max(bucket)})
			}
			if cursor.Err() != nil || !reflect.DeepEqual(c, want) {
				t.Fatalf("%s recorded %+v, want %+v (%v)", s.Method, c, want, cursor.Err())
			}
			if got, err := chain.Verify(c.Data); err != nil || !reflect.DeepEqual(got, c) {
				t.Fatalf("%s: the chain gave %+v, %v", s.Method, got, err)
			}
			if c.Start > 0 {
				c.Profile = nil
			}
			if got, err := verifyAlone(c.Data); err != nil || !reflect.DeepEqual(got, c) {
				t.Fatalf("%s: Verify gave %+v, %v", s.Method, got, err)
			}
		}
		counts, grid, ended := summarise(t, s, limit)
		if len(depths) != len(steps) || counts != want.Counts || grid != want.Grid || ended != want.Ended {
			t.Errorf("%s: %d steps, recorded as %+v and summarised as %+v", s.Method, len(steps), want.Counts, counts)
		}
	}
}

func TestRecordStopsExactlyAtTheLimit(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		n             int
		limit, steps  int64
		chunks, ended int
	}{
		{4, 0, 0, 1, 0}, {4, 34, 34, 1, 0}, {4, 35, 35, 1, 1}, {4, 36, 35, 1, 1},
		{12, Steps, Steps, 1, 0}, {12, Steps + 1, Steps + 1, 2, 0},
	} {
		s := solver.Search{Method: solver.Queens, N: tc.n}
		chunks := slices.Collect(Record(t.Context(), s, tc.limit))
		last := must(verifyAlone(chunks[len(chunks)-1].Data))
		counts, _, ended := summarise(t, s, tc.limit)
		if len(chunks) != tc.chunks || last.Counts.Steps != tc.steps || last.Ended != (tc.ended == 1) || counts != last.Counts || ended != last.Ended {
			t.Errorf("%+v gave %d chunks, ending at %+v (ended: %t)", tc, len(chunks), last.Counts, last.Ended)
		}
	}
}

func TestACancelledRecordYieldsWhatItHas(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range samples(t)[:5] {
		if chunks := slices.Collect(Record(ctx, s, math.MaxInt64)); len(chunks) != 1 || chunks[0].Ended || chunks[0].Counts.Steps != Steps {
			t.Errorf("%s gave %d chunks", s.Method, len(chunks))
		}
	}
}

func TestSeekGoesForwardWithinItsChunk(t *testing.T) {
	t.Parallel()
	s := solver.Search{Method: solver.Queens, N: 10}
	c := slices.Collect(Record(t.Context(), s, 2*Steps))[1]
	cursor := open(t, c)
	for _, step := range []int64{c.Start, c.Start + 777, c.Counts.Steps} {
		want, _, _ := summarise(t, s, step)
		if err := cursor.Seek(step); err != nil || cursor.State().Counts() != want {
			t.Errorf("step %d has %+v (%v), want %+v", step, cursor.State().Counts(), err, want)
		}
	}
	if cursor.Seek(c.Start) == nil || cursor.Seek(c.Counts.Steps+1) == nil || cursor.Err() != nil {
		t.Error("a step out of reach must be refused, and is not damage")
	}
}

func TestUntil(t *testing.T) {
	t.Parallel()
	four := solver.Search{Method: solver.Queens, N: 4}
	for name, tc := range map[string]struct {
		search   solver.Search
		from, to int64 // to is 0 if the condition is never met
		met      Condition
	}{
		"over the first guess": {four, 1, 8, DepthBelow(1)},
		"backtrack":            {four, 0, 3, OfKind(solver.KindBacktrack)},
		"second solution":      {four, 13, 22, OfKind(solver.KindSolution)},
		"third solution":       {four, 22, 0, OfKind(solver.KindSolution)},
		"row 3":                {four, 0, 5, Changes(2)},
		"r1c4":                 {sudokuSearch(t, solver.Backtrack, inkala), 0, 3, Changes(3)},
		"a given":              {sudokuSearch(t, solver.Backtrack, inkala), 0, 0, Changes(0)},
	} {
		cursor := open(t, slices.Collect(Record(t.Context(), tc.search, 100))[0])
		if err := cursor.Seek(tc.from); err != nil {
			t.Fatal(err)
		}
		found := cursor.Until(tc.met)
		if at := cursor.State().Counts().Steps; found != (tc.to != 0) || found && at != tc.to {
			t.Errorf("%s: found %t at step %d, want step %d", name, found, at, tc.to)
		}
	}
}

func TestProfileStaysSmallAndSurvivesMarshalling(t *testing.T) {
	t.Parallel()
	for steps, buckets := range map[int64]int{0: 0, 1: 1, 256: 256, 257: 129, 512: 256, 1_000_000: 245} {
		var last Chunk
		for c := range Record(t.Context(), solver.Search{Method: solver.Queens, N: 13}, steps) {
			last = c
		}
		data := must(last.Profile.MarshalBinary())
		var read Profile
		if err := read.UnmarshalBinary(data); err != nil || !reflect.DeepEqual(&read, last.Profile) || len(read.Buckets) != buckets {
			t.Errorf("%d steps came back in %d buckets (%v), want %d", steps, len(read.Buckets), err, buckets)
		}
		if read.UnmarshalBinary(data[:len(data)-1]) == nil {
			t.Errorf("the profile of %d steps was read without its last byte", steps)
		}
	}
}

// verifyAlone replays a chunk and works out its summary afresh. Only the first chunk
// of a run gets a Profile, since that depends on all before: see [Chain].
func verifyAlone(data []byte) (Chunk, error) {
	cursor, err := Open(data)
	if err != nil {
		return Chunk{}, err
	}
	c, err := cursor.finish(data, new(Profile))
	if c.Start > 0 {
		c.Profile = nil
	}
	return c, err
}
