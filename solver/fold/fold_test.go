package fold

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"Café": "cafe", "Cafe\u0301": "cafe", "Δύσκολος": "δυσκολοσ", "ΔΥΣΚΟΛΟΣ": "δυσκολοσ", "Straße": "strasse", "İzmir Łódź": "izmir lodz",
		"Ｘ－Ｗｉｎｇ２": "x-wing2", "ﾊﾟｽﾞﾙ": "パズル", "ハ\u309aス\u3099ル": "パズル", "\u1112\u1161\u11ab": "한", "हिंदी": "हिंदी",
	} {
		if got := Text(text); got != want {
			t.Errorf("%q folds to %q, want %q", text, got, want)
		}
	}
}
