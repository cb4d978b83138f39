package format

import "testing"

func TestGuardFormulaLeavesNoFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "\t=1": "'\t=1", `"=1`: `'"=1`, "＝1": "'＝1", "\u200b=1": "'\u200b=1",
		"a;=1": "a;'=1", "Jean-Luc": "Jean-Luc", "": "",
	} {
		if got := GuardFormula(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
