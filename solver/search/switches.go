package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Setting is a position of a switch, as a method's name spells it. The default is "".
type Setting string

// The settings. Each kind of inference includes the one before it.
const (
	Fewest            Setting = "fewest"
	LeastConstraining Setting = "least-constraining"
	Forward           Setting = "forward"
	Arc               Setting = "arc"
	Singles           Setting = "singles"
)

// Switches are the three settings of the [Workbench] method.
type Switches struct{ Variable, Value, Inference Setting }

// Switch is one of the three, as a page offers it.
type Switch struct {
	Title    string
	Settings []SettingInfo // the default first
}

// SettingInfo describes a setting.
type SettingInfo struct {
	Setting     Setting
	Title, Line string
}

// SwitchTable returns the switches, in the order of the fields of [Switches].
func SwitchTable() [3]Switch {
	return [3]Switch{
		{"Which variable", []SettingInfo{
			{"", "first", "Take the first empty cell or row."},
			{Fewest, "fewest first", "Take the cell or row with the smallest domain."},
		}},
		{"Which value first", []SettingInfo{
			{"", "ascending", "Try its values from the lowest up."},
			{LeastConstraining, "least constraining", "Try first the value that rules out the fewest others."},
		}},
		{"Inference", []SettingInfo{
			{"", "none", "Notice a dead end only on reaching it."},
			{Forward, "forward checking", "Undo a guess at once if it empties a domain."},
			{Arc, "arc consistency", "After a guess, remove every value that a neighbour cannot support."},
			{Singles, "arc consistency with singles", "After a guess, remove unsupported values, and pin a value that has one place left."},
		}},
	}
}

func (s *Switches) fields() [3]*Setting { return [3]*Setting{&s.Variable, &s.Value, &s.Inference} }

// With returns the switches with one of them, by its index in [SwitchTable], set anew.
func (s Switches) With(index int, setting Setting) Switches {
	*s.fields()[index] = setting
	return s
}

// Method returns the name of the search with these switches.
func (s Switches) Method() Method {
	method := Workbench
	for _, setting := range s.fields() {
		if *setting != "" {
			method += ":" + Method(*setting)
		}
	}
	return method
}

// Switches returns the settings in a method's name, if it is the [Workbench].
func (m Method) Switches() (Switches, bool) {
	words := strings.Split(string(m), ":")
	switches, err := parseSwitches(words[1:])
	return switches, err == nil && Method(words[0]) == Workbench
}

func parseSwitches(words []string) (Switches, error) {
	var s Switches
	switches := SwitchTable()
	for _, word := range words {
		setting := Setting(strings.TrimSpace(word))
		index := slices.IndexFunc(switches[:], func(sw Switch) bool { return slices.Contains(sw.names(), setting) })
		if index < 0 {
			all := slices.Concat(switches[0].names(), switches[1].names(), switches[2].names())
			return Switches{}, fmt.Errorf("%s has no switch %.40q: choose from %s", Workbench, word, prose.And(slices.Values(all)))
		}
		if earlier := *s.fields()[index]; earlier != "" {
			return Switches{}, fmt.Errorf("%s has two switches of one kind, %s and %s: give %s, once",
				Workbench, earlier, setting, prose.Or(slices.Values(switches[index].names())))
		}
		s = s.With(index, setting)
	}
	return s, nil
}

// names returns the settings that have one: all but the default.
func (sw Switch) names() (names []Setting) {
	for _, info := range sw.Settings[1:] {
		names = append(names, info.Setting)
	}
	return names
}

// workbenchRows returns a row of the table for each way to set the switches.
func workbenchRows() (rows []Info) {
	switches := SwitchTable()
	for _, variable := range switches[0].Settings {
		for _, value := range switches[1].Settings {
			for _, inference := range switches[2].Settings {
				rows = append(rows, workbenchRow(variable, value, inference))
			}
		}
	}
	return rows
}

func workbenchRow(variable, value, inference SettingInfo) Info {
	s := Switches{variable.Setting, value.Setting, inference.Setting}
	row := Info{
		Method: s.Method(), Title: "Search", Sudoku: true, Queens: true, Searches: true, Listing: true, Lists: true,
		Line:       variable.Line + " " + value.Line + " " + inference.Line,
		Order:      "takes the first empty cell in reading order, or the topmost empty row",
		Candidates: true, Infers: s.Inference != "", Queue: s.Inference == Arc || s.Inference == Singles,
		Discipline: trace.Discipline{FixedOrder: s.Variable == "" && s.Inference == "", Ascending: s.Value == ""},
		rejects:    trace.WhenReached,
		run:        func(r *searcher) bool { return workbench(r, s) },
		tell:       func(sc *scene) string { return sc.workbenchText(s) },
	}
	for _, setting := range []SettingInfo{variable, value, inference} {
		if setting.Setting != "" {
			row.Title += ", " + setting.Title
		}
	}
	if s.Variable == Fewest {
		row.Order = "takes the cell or row with the smallest domain, and of several the first"
	}
	if row.Infers {
		row.rejects = trace.Ahead
	}
	return row
}
