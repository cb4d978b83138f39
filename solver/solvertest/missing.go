package solvertest

import (
	"os"
	"path/filepath"
	"testing"
)

// noSkip names the switch that .ci/run sets. With any value a missing tool
// fails a test; with any but "tools", so does missing shared data.
const noSkip = "PENCILMARK_NO_SKIP"

// Missing skips a test that needs a tool which is not installed. Under .ci/run,
// which installs them all, it fails the test instead.
func Missing(tb testing.TB, tool string) {
	tb.Helper()
	if os.Getenv(noSkip) != "" {
		tb.Fatalf("%s is not installed", tool)
	}
	tb.Skipf("%s is not installed", tool)
}

// SharedPath returns the path of a file in the folder "shared" beside the
// checkout, which holds other people's data. It skips the test where that file
// is absent, unless .ci/run has forbidden that.
func SharedPath(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Checkout(tb), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		if strictness := os.Getenv(noSkip); strictness != "" && strictness != "tools" {
			tb.Fatal(err)
		}
		tb.Skipf("../shared/%s is absent", name)
	}
	return path
}

// Checkout returns the folder that holds go.mod.
func Checkout(tb testing.TB) string {
	tb.Helper()
	folder, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	tb.Fatal("the test is not running inside a checkout")
	return ""
}
