package notebook

import (
	"strings"
	"testing"
)

func TestALongTableIsDrawnAsAShortOneIs(t *testing.T) {
	const (
		head = "Before\n| a | b | c |\n|:--|:-:|--:|\n"
		rows = "|1|2|3|\n| \"x\" > y & z | &amp; é | |\n|short|\n| *em* | r1c2 | a\\|b |\n|1|2|3|4|\n|\t5 |<b>|6|\n"
	)
	before, rest, _ := strings.Cut(parse(t, head+rows).Cells[0].HTML, "<tbody>\n")
	body, after, _ := strings.Cut(rest, "</tbody>")
	want := before + "<tbody>\n" + strings.Repeat(body, manyCells) + "</tbody>" + after
	if got := parse(t, head+strings.Repeat(rows, manyCells)).Cells[0].HTML; got != want || body == "" {
		t.Errorf("got %.900s\nwant %.900s", got, want)
	}
}
