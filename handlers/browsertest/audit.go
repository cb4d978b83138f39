package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// Auditor is the source of axe-core, which finds what keeps people from using a page.
type Auditor string

// NewAuditor reads axe-core from where .ci/run installs it.
func NewAuditor(tb testing.TB) Auditor {
	tb.Helper()
	source, err := os.ReadFile(filepath.Join(solvertest.Checkout(tb), ".ci/node_modules/axe-core/axe.min.js"))
	if err != nil {
		solvertest.Missing(tb, "axe-core (npm ci --prefix .ci)")
	}
	return Auditor(source)
}

const seriousViolations = `axe.run({resultTypes: ["violations"], preload: false, %s}).then(({violations}) => violations
	.filter((v) => v.impact === "serious" || v.impact === "critical")
	.flatMap((v) => v.nodes.slice(0, 3).map((node) => v.id + " at " + node.target + ": " + node.failureSummary))
	.join("\n"))`

// Audit returns the serious and critical violations on a tab's page, light and
// dark, with every folded part opened.
func (a Auditor) Audit(t *Tab) (violations string) {
	t.tb.Helper()
	t.Eval("(() => {" + string(a) + "\n}).call(window)")
	t.Eval(`document.querySelectorAll("details:not(.menu)").forEach((part) => { part.open = true })`)
	for _, pass := range []struct{ scheme, rules string }{
		{"dark", `runOnly: ["color-contrast", "link-in-text-block"]`}, // only colours differ
		{"light", `rules: {region: {enabled: false}}`},                // it is slow, and what it finds is never serious
	} {
		t.prefer(pass.scheme)
		if found := t.Eval(fmt.Sprintf(seriousViolations, pass.rules)); found != "" {
			violations += "\n" + pass.scheme + ": " + found
		}
	}
	return violations
}

// prefer sets the colour scheme, and reduces motion so that no colour is caught in mid-change.
func (t *Tab) prefer(scheme string) {
	t.tb.Helper()
	t.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
		}})
		return err
	}))
}
