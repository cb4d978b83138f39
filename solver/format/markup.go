package format

import (
	"html"
	"regexp"
	"strings"
)

var (
	tag = regexp.MustCompile(`(?i)\[/?(code|quote|pre|tt|b|i|u|font|color|size|center|spoiler|hidden|url)(=[^\]]{0,60})?\]` +
		`|<!--.*?-->|<\?xml[^>]*>|</?[a-z][a-z0-9]*( [^<>]{0,70})?/?>|^code:( select all)?|^ *(` + "```" + `|~~~)[a-z]*( \w+=\S+)* *$|` + "`")
	lineBreak = regexp.MustCompile(`(?i)<br ?/?>`)
	// literal is a line that is one string of a program, as in: grid = "53..7...." +
	literal = regexp.MustCompile(`^[ \t]*([A-Za-z_][\w ]*\+?= *)?(\+ *)?["']+([^"']+)["']*[ +,;\\]{0,3}$`)
)

// unwrap takes a line out of its forum tags, HTML, quotation or string
// literal. The result may be several lines.
func unwrap(line string) string {
	if strings.ContainsAny(line, "[<`~:") {
		line = tag.ReplaceAllString(lineBreak.ReplaceAllString(line, "\n"), "")
	}
	if strings.Contains(line, ";") && strings.Contains(line, "&") {
		line = fold(html.UnescapeString(line))
	}
	if strings.HasPrefix(line, ">") {
		line = strings.TrimLeft(line, "> ")
	}
	if strings.ContainsAny(line, `"'`) {
		if match := literal.FindStringSubmatch(line); match != nil {
			return strings.TrimSuffix(strings.ReplaceAll(match[3], `\n`, "\n"), "\n")
		}
		line = strings.TrimSuffix(strings.TrimSuffix(line, `'''`), ` """`)
		if strings.Count(line, `"`) == 3 {
			line = strings.TrimSuffix(line, `"""`)
		}
	}
	return line
}
