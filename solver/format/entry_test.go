package format

import (
	"encoding/csv"
	"strings"
	"testing"
)

func entries(t *testing.T, text string) (all []Entry) {
	t.Helper()
	for entry, err := range Read(strings.NewReader(text)) {
		if err != nil {
			t.Fatalf("%.300q gave %v", text, err)
		}
		all = append(all, entry)
	}
	return all
}

func TestATitleInAnotherEncodingIsLeftOutAndReported(t *testing.T) {
	rows := sample(t, "good/rows.txt")
	for encoding, title := range map[string]string{
		"CP1251":    "\xc7\xe0\xe4\xe0\xf7\xe0",
		"CP1252":    "Caf\xe9",
		"Shift-JIS": "\x83\x69\x83\x93\x83\x6f\x81\x5b", // its last byte is [
	} {
		for text, line := range map[string]int{
			"\n" + title + "\n\n" + rows:             2,
			"#D" + title + "\n" + rows:               1,
			title + "\n" + example:                   1,
			"\n\n" + example + " # " + title:         3,
			"puzzle,title\n" + example + "," + title: 2,
		} {
			got := entries(t, text)
			if len(got) != 1 || got[0].Position.Givens.String() != example || got[0].Title != "" {
				t.Fatalf("%s: %q gave %+v", encoding, text, got)
			}
			if w := got[0].Warning; w == nil || w.Line != line || !strings.Contains(w.Message, "save the file as UTF-8") {
				t.Errorf("%s: %q warned %v, want line %d", encoding, text, w, line)
			}
		}
	}
}

func TestATableKeepsTitlesTagsAndNotes(t *testing.T) {
	for _, words := range []string{
		"'Tis the season", "=Café", "'=x", "''=x", "'quoted'", `"quoted"`, "a;=b;'-c", "＝1", "one, two,", "**bold**", "[1, 2, 3, 4]", "{",
	} {
		notes := words + "\n\n" + example + "\n# more"
		var text strings.Builder
		record := []string{example, GuardFormula(words), GuardFormula(words), GuardFormula(notes)}
		flat := []string{example, GuardFormula(words), GuardFormula(words), GuardFormula(words)}
		if err := csv.NewWriter(&text).WriteAll([][]string{{"\uFEFFpuzzle", "title", "tags", "notes"}, record, flat}); err != nil {
			t.Fatal(err)
		}
		got := entries(t, text.String())
		if len(got) != 2 {
			t.Fatalf("%s gave %d entries", &text, len(got))
		}
		for i, want := range []string{notes, words} {
			if e := got[i]; e.Title != words || e.Tags != words || e.Notes != want || e.Line != 2+4*i {
				t.Errorf("%q came back as %q, %q, %q on line %d", words, e.Title, e.Tags, e.Notes, e.Line)
			}
		}
	}
}

func TestALinkInATableKeepsItsTitleUnlessTheRowGivesOne(t *testing.T) {
	link := strings.TrimSpace(sample(t, "programs/fpuzzles-link.txt"))
	own := entries(t, link)[0].Title
	if own == "" {
		t.Fatal("the sample has no title")
	}
	for table, want := range map[string]string{
		"puzzle,tags\n" + link + ",daily": own, "puzzle,title\n" + link + ",": own, "puzzle,title\n" + link + ",Mine": "Mine",
	} {
		if got := entries(t, table)[0].Title; got != want {
			t.Errorf("%.20q gave the title %q, want %q", table, got, want)
		}
	}
}
