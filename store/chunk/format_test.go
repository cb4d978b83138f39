package chunk

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

// The files in testdata are what databases hold, and must never be written again.
// Each of version 1 is the second chunk of its search, cut at step 17,000.
func TestChunksOfVersion1StillReadAndAreUpgraded(t *testing.T) {
	t.Parallel()
	for _, s := range samples(t)[:4] {
		saved, err := os.ReadFile("testdata/" + string(s.Method) + ".v1.chunk")
		if err != nil {
			t.Fatal(err)
		}
		fresh := slices.Collect(Record(t.Context(), s, 17_000))
		chain := must(NewChain(s))
		must(chain.Verify(fresh[0].Data))
		if got, err := chain.Verify(saved); err != nil || !reflect.DeepEqual(got, fresh[1]) {
			t.Errorf("%s: read %+v (%v), want %+v", s.Method, got.Counts, err, fresh[1].Counts)
		}
		if got, err := Upgrade(saved, fresh[0].Counts.Choices); err != nil || !bytes.Equal(got.Data, fresh[1].Data) {
			t.Errorf("%s was upgraded to other bytes than are recorded (%v)", s.Method, err)
		}
	}
}

var writeChunks = flag.Bool("write-chunks", false, "write the files in testdata of a new version")

// Each of these is the second chunk of a search that was packed 100 steps at a time.
func TestSavedChunksStillReadAndAreStillWritten(t *testing.T) {
	t.Parallel()
	for _, s := range samples(t)[7:] {
		var chunks []Chunk
		packer := NewPacker(must(s.Start()), 200)
		for moves := range s.Moves(t.Context(), 100) {
			chunks = append(chunks, must(packer.Pack(moves))...)
			if packer.Full() {
				break
			}
		}
		fresh, name := chunks[1], fmt.Sprintf("testdata/%s.v%d.chunk", strings.ReplaceAll(string(s.Method), ":", "_"), version)
		if *writeChunks {
			must(0, os.WriteFile(name, fresh.Data, 0o600))
		}
		saved := must(os.ReadFile(name))
		if got, err := verifyAlone(saved); err != nil || got.Counts != fresh.Counts || got.Grid != fresh.Grid {
			t.Errorf("%s: read %+v (%v), want %+v", s.Method, got.Counts, err, fresh.Counts)
		}
		// Another release of zstd may pack the same bytes differently.
		savedState, savedMoves, _ := unpack(saved)
		state, moves, _ := unpack(fresh.Data)
		if !bytes.Equal(state, savedState) || !bytes.Equal(moves, savedMoves) {
			t.Errorf("%s: the format has changed, and needs a new version", s.Method)
		}
	}
}

func TestBadChunksAreNamed(t *testing.T) {
	t.Parallel()
	chunks := slices.Collect(Record(t.Context(), solver.Search{Method: solver.Queens, N: 10}, 2*Steps))
	good := chunks[0].Data
	state, moves, _ := unpack(good)
	_, more, _ := unpack(chunks[1].Data)
	for want, data := range map[string][]byte{
		"no header":             good[:5],
		"checksum":              good[:len(good)-1],
		"newer Pencilmark":      slices.Concat([]byte(magic), []byte{version + 1}, good[len(magic)+1:]),
		"cannot be unpacked":    seal(compress(make([]byte, 64*maxPayload))),
		"cut short":             seal(compress([]byte{100, 1})),
		"a search could reach":  pack(state[:len(state)-1], moves),
		"step 2 is not a move":  pack(state, []byte{1, 1}),
		"more than 16384 steps": pack(state, slices.Concat(moves, more)),
		"from 1 to 32, not 0":   pack([]byte{3, 0, 0}, nil),
		"5 stands twice":        pack([]byte{0, 5, 5}, nil),
	} {
		_, err := verifyAlone(data)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrDamaged) == strings.HasPrefix(want, "newer") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if cursor := must(Open(pack(state, []byte{1, 11}))); !errors.Is(cursor.Seek(2), ErrDamaged) || cursor.Err() == nil {
		t.Error("a cursor passed over a move off the board")
	}
	if cursor := must(Open(pack(state, []byte{1, 1}))); cursor.Seek(2) != nil || !cursor.State().Board().HasClash() {
		t.Error("a cursor must replay a wrong move")
	}
}

func TestChainRefusesAGapAndAnotherSearch(t *testing.T) {
	t.Parallel()
	s := solver.Search{Method: solver.Queens, N: 10}
	chunks := slices.Collect(Record(t.Context(), s, 3*Steps))
	chain := must(NewChain(s))
	must(chain.Verify(chunks[0].Data))
	if _, err := chain.Verify(chunks[2].Data); !errors.Is(err, ErrDamaged) {
		t.Errorf("a gap gave %v", err)
	}
	s.N = 9
	if _, err := must(NewChain(s)).Verify(chunks[0].Data); !errors.Is(err, ErrDamaged) {
		t.Errorf("another search gave %v", err)
	}
}

// FuzzOpen reads its input as a chunk, as the zstd frame behind a good
// checksum, as the state inside a good frame, and as a profile.
func FuzzOpen(f *testing.F) {
	for _, s := range samples(f) {
		for c := range Record(f.Context(), s, 60) {
			start, moves, _ := unpack(c.Data)
			cursor := must(Open(c.Data))
			must(0, cursor.Seek(c.Counts.Steps/2))
			f.Add(start, moves)
			f.Add(must(cursor.state.MarshalBinary()), cursor.moves)
			f.Add(c.Data[headerSize:], must(c.Profile.MarshalBinary()))
		}
	}
	f.Fuzz(func(t *testing.T, head, tail []byte) {
		_ = new(Profile).UnmarshalBinary(tail)
		for _, data := range [][]byte{head, seal(head), pack(head, tail)} {
			cursor, err := Open(data)
			if err != nil {
				continue
			}
			counts := cursor.State().Counts()
			for step, ok := cursor.Next(); ok; step, ok = cursor.Next() {
				counts.Add(step)
			}
			cursor.State().Stack()
			cursor.State().Walk()
			cursor.State().Cover()
			if counts != cursor.State().Counts() {
				t.Fatalf("the steps add up to %+v, and the state to %+v", counts, cursor.State().Counts())
			}
			if c, err := verifyAlone(data); err == nil && (cursor.Err() != nil || c.Counts != counts) {
				t.Fatalf("Verify gave %+v, and the cursor %+v, %v", c.Counts, counts, cursor.Err())
			}
		}
	})
}
