package sample

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/archive"
	"github.com/pencilmark/pencilmark/store/storetest"
)

// ArchiveHeader is an archive's first line.
var ArchiveHeader = fmt.Sprintf(`{"format":"pencilmark-archive","version":%d}`+"\n", archive.Version)

// Gzip packs a text as an archive is packed.
func Gzip(text string) []byte {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed) // the level exists, and a buffer takes everything
	_, _ = io.WriteString(packer, text)
	_ = packer.Close()
	return file.Bytes()
}

// Unpack returns an archive's text.
func Unpack(tb testing.TB, file []byte) string {
	tb.Helper()
	packed, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		tb.Fatal(err)
	}
	text, err := io.ReadAll(packed)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// Archive makes an archive of some lines of records, by giving them a header and an end.
func Archive(records string) []byte {
	return Gzip(fmt.Sprintf(`%s%s{"end":{"records":%d}}`+"\n", ArchiveHeader, records, strings.Count(records, "\n")))
}

// SmallLibraries returns the records of some libraries of one or two things, for a fuzzer to alter.
func SmallLibraries(tb testing.TB) (all []string) {
	tb.Helper()
	for _, fill := range []func(Maker){
		func(m Maker) {
			m.Run(store.NewRun{Spec: m.Spec(solver.Intuitive, ".."+EasySolution[2:]), Title: "Two left"}, 9)
			m.SQL(`UPDATE puzzles SET title = 'Title', notes = 'Notes', tags = '["a","b"]', starred = 1`)
		},
		func(m Maker) { m.Run(store.NewRun{Spec: m.Spec(solver.Candidates, Chains, "aic")}, 2) },
		func(m Maker) {
			m.Run(store.NewRun{Spec: m.Spec(solver.Candidates, Impossible, "full-house"), Parent: store.Branch{Run: "aaaaaaaaaaaaaaaa", Step: 1}}, 3)
		},
		func(m Maker) { m.Run(store.NewRun{Spec: m.Spec(solver.BacktrackLists, Easy)}, 30) },
		func(m Maker) { m.Run(store.NewRun{Spec: m.Spec("search:fewest:arc", FourByFour)}, 30) },
		func(m Maker) { m.Program() },
		func(m Maker) {
			m.Experiment("Two", experiment.Plan{Methods: []solver.Method{solver.ExactCover}, MaxSteps: 40, N: 2})
		},
		func(m Maker) { m.Play(m.Game("Game"), 2, 1000) },
		func(m Maker) {
			spec := store.Spec{Method: solver.Queens, N: 4}
			m.Run(store.NewRun{Spec: spec, InCell: true}, 99)
			n, err := m.Store.CreateNotebook(m.Context(), m.Owner, store.NotebookText{Source: "Draft"})
			m.Must(err)
			m.Edit(n.ID, store.NotebookText{Source: "# Four\n```queens n=4\n```\n", Title: "Four", LiveCells: 1, Specs: []store.Spec{spec}}, true)
			m.Must(m.Store.MarkRead(m.Context(), m.Owner, "x-wing"))
			m.Must(m.Store.SaveAttempt(m.Context(), store.Attempt{Owner: m.Owner, Ref: "/notebooks/" + n.ID, Cell: "ab12", Technique: "x-wing", Hints: 1}))
			m.Must(m.Store.OpenHints(m.Context(), store.Attempt{Owner: m.Owner, Ref: "/notebooks/" + n.ID, Cell: "ab12", Technique: "x-wing", Hints: 2}))
		},
	} {
		m := Maker{TB: tb, Store: storetest.New(tb), Owner: store.Owner}
		fill(m)
		var file bytes.Buffer
		_, err := m.Store.Export(m.Context(), m.Owner, &file, nil)
		m.Must(err)
		records, _, _ := strings.Cut(strings.TrimPrefix(Unpack(tb, file.Bytes()), ArchiveHeader), `{"end":`)
		m.Must(archive.Read(m.Context(), bytes.NewReader(Archive(records)), func(archive.Checked) error { return nil }))
		all = append(all, records)
	}
	return all
}
