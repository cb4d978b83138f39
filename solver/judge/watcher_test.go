package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

func TestWhateverASolverPrintsCanBeRead(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		solvertest.Missing(t, "python3")
	}
	for literal, want := range map[string]string{`"\U0001F389"`: "🎉🎉", `"\x01\u2028"`: "\x01\u2028", `"\udc80"`: "??"} {
		path := filepath.Join(t.TempDir(), "solver.py")
		if err := os.WriteFile(path, []byte("def solve(board):\n    print("+literal+" * 9000)\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		lines, err := exec.CommandContext(t.Context(), "python3", "pencilmark.py", "--watch", four, path, "60").Output()
		if err != nil {
			t.Fatal(err)
		}
		if report := reportOn(t, sudokuOf(t, four), string(lines)); report.Verdict != NoMoves || !strings.HasPrefix(report.Output, want) {
			t.Errorf("printing %s gave the output %.20q, and: %s", literal, report.Output, report.Text)
		}
	}
}
