package format

import "strings"

// commonest returns the delimiter that a line has most of, and how many.
func commonest(line, delimiters string) (delimiter byte, most int) {
	for i := range len(delimiters) {
		if n := strings.Count(line, delimiters[i:i+1]); n > most {
			delimiter, most = delimiters[i], n
		}
	}
	return delimiter, most
}

// fields splits a line of a spreadsheet or a Markdown table. encoding/csv would
// allocate a reader for every line, and refuse a space before a quote.
func fields(line string, delimiter byte) []string {
	all := rawFields(line, delimiter)
	for i, field := range all {
		all[i] = unquote(field)
	}
	return all
}

func rawFields(line string, delimiter byte) []string {
	if delimiter == '|' && strings.Count(line, "|") != 8 {
		if inner := strings.TrimSpace(line); len(inner) > 1 && inner[0] == '|' && inner[len(inner)-1] == '|' {
			line = inner[1 : len(inner)-1]
		}
	}
	all := make([]string, 0, 9)
	for start, quoted, i := 0, false, 0; i <= len(line); i++ {
		if i < len(line) && line[i] == '"' {
			quoted = !quoted
		}
		if i == len(line) || line[i] == delimiter && !quoted {
			all, start = append(all, line[start:i]), i+1
		}
	}
	return all
}

func unquote(field string) string {
	field = strings.TrimSpace(field)
	if len(field) < 2 {
		return field
	}
	for _, quote := range [...][2]string{{`"`, `"`}, {`="`, `"`}, {"'", "'"}, {"'", ""}, {"**", "**"}} {
		if inner, ok := strings.CutPrefix(field, quote[0]); ok && len(field) < halfGrid || ok && quote[0] != "**" {
			inner, ok = strings.CutSuffix(inner, quote[1])
			if ok {
				return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
			}
		}
	}
	return field
}
