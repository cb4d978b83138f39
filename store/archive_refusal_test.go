package store_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func TestDamagedOrNewerArchiveIsRefusedWhole(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	from.Fill()
	file := from.export()
	text := sample.Unpack(t, file)
	lines := slices.Collect(strings.Lines(text))
	edited := func(old, changed string) []byte {
		at := strings.LastIndex(text, old) // late, so that an import in one pass would have begun
		if at < 0 {
			t.Fatalf("the sample has no %s", old)
		}
		return sample.Gzip(text[:at] + changed + text[at+len(old):])
	}
	without := func(kind string) []byte {
		at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, `{"`+kind+`":`) })
		return sample.Gzip(strings.Join(slices.Delete(slices.Clone(lines), at, at+1), ""))
	}
	flipped := bytes.Clone(file)
	flipped[len(file)-6] ^= 1
	notebook := lines[slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, `{"notebook":`) })]

	for why, bad := range map[string][]byte{
		"newer Pencilmark (format 3":      edited(`"version":2`, `"version":3`),
		"not a Pencilmark archive":        sample.Gzip(sample.Easy),
		"has been unpacked":               []byte(text),
		"damaged: it is cut short":        file[:len(file)-1],
		"cut short. Nothing":              without("end"),
		"not those that were written":     flipped,
		"it should hold":                  without("attempt"),
		"goes on after its end":           append(bytes.Clone(file), file...),
		"step 2 stands where step 1":      without("step"),
		"belong to no run":                without("run"),
		"belongs to no notebook":          without("notebook"),
		"twice":                           edited(notebook, notebook+notebook),
		`unknown field "stars"`:           edited(`"hints":2`, `"stars":2`),
		"is 4, and must be from 0 to 3":   edited(`"hints":2`, `"hints":4`),
		"not a page that asks questions":  edited(`"ref":"/`, `"ref":"https://`),
		"do not lead to its status":       edited(`"status":"done","outcome":"solved"`, `"status":"done","outcome":"stuck"`),
		"houses must be a list of names":  edited(`"houses":["`, `"houses":"undo","covers":["`),
		"is not a time written like":      edited(`"at":"`, `"at":"on `),
		"over the limit of 8 MB":          edited(`"hints":2`, `"hints":`+strings.Repeat(" ", 8<<20)+"2"),
		"over the limit of 250000 values": edited(`"runs":[`, `"runs":[`+strings.Repeat(`"",`, 250_000)),
	} {
		_, err := to.Store.ImportArchive(t.Context(), section(bad), store.ArchiveImport{Owner: store.Owner})
		if store.CodeOf(err) != store.Invalid || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
	wantContents(t, to.Store, nil)
}

func TestArchiveMayBePackedAgainAfterAnEditorHasSavedIt(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	from.Play(from.Game("Game"), 2, 1000)
	to.take(sample.Gzip(strings.ReplaceAll(sample.Unpack(t, from.export())+"\n \n", "\n", "\r\n")))
	wantContents(t, to.Store, contents(t, from.Store))
}

func TestArchiveThatUnpacksPastTheLimitIsNotUnpackedFurther(t *testing.T) {
	t.Parallel()
	bomb := append(sample.Gzip(sample.ArchiveHeader), bytes.Repeat(sample.Gzip(strings.Repeat("\n", 1<<20)), 4096)...)
	var reached float64
	_, err := newShelf(t).Store.ImportArchive(t.Context(), section(bomb), store.ArchiveImport{
		Owner: store.Owner, MaxUnpacked: 8 << 20, Progress: func(_ string, share float64) { reached = max(reached, share) },
	})
	if store.CodeOf(err) != store.TooLarge || !strings.Contains(err.Error(), "limit of 8 MB") || reached > 0.05 {
		t.Errorf("got %v after %.2f of the file", err, reached)
	}
}

func TestLongTraceMovesInFlatMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it records 40 million steps")
	}
	peakOf := func(steps int64) (peak uint64, size int64) {
		from, to, last := newShelf(t), newShelf(t), ""
		from.Run(store.NewRun{Spec: from.Spec(solver.Backtrack, sample.Longest)}, steps)
		watch := func(stage string, share float64) {
			if tenth := fmt.Sprintf("%s %.1f", stage, share); tenth != last {
				var stats runtime.MemStats
				runtime.GC()
				runtime.GC() // the first only sets pooled coders aside
				runtime.ReadMemStats(&stats)
				peak, last = max(peak, stats.HeapAlloc), tenth
			}
		}
		file, err := from.Store.Scratch(func(w io.Writer) error {
			_, err := from.Store.Export(t.Context(), store.Owner, w, watch)
			return err
		})
		from.Must(err)
		defer file.Close()
		_, err = to.Store.ImportArchive(t.Context(), io.NewSectionReader(file, 0, file.Size()), store.ArchiveImport{Owner: store.Owner, Progress: watch})
		to.Must(err)
		to.want(`SELECT steps FROM runs`, fmt.Sprint(steps))
		return peak, file.Size()
	}
	short, shortSize := peakOf(5_000_000)
	long, longSize := peakOf(35_000_000)
	if int64(long)-int64(short) > (longSize-shortSize)/2 {
		t.Errorf("archives of %d and %d bytes took %d and %d of memory", shortSize, longSize, short, long)
	}
}
