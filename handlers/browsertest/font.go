package browsertest

import (
	"fmt"
	"os"
)

// checkFont fails the test if PENCILMARK_TEST_FONT names a font, and the
// browser would draw the system's text in another.
func (t *Tab) checkFont() {
	t.tb.Helper()
	font := os.Getenv("PENCILMARK_TEST_FONT")
	if font == "" {
		return
	}
	others := t.Eval(fmt.Sprintf(`((wanted) => {
		const pen = document.createElement("canvas").getContext("2d");
		const width = (family) => { pen.font = "100px " + family; return pen.measureText("Pencilmark 123").width };
		const families = ["system-ui", "sans-serif", "Roboto, sans-serif", "Liberation Sans, sans-serif"];
		return families.filter((family) => width(family) !== width(wanted + ", monospace")).join("; ");
	})(%s)`, quote(font)))
	if others != "" {
		t.tb.Fatalf("the browser does not use %s for: %s", font, others)
	}
}
