package player

import "strconv"

// exportPath returns the address at which the board of a step is copied or downloaded.
func (r Run) exportPath(step int64) string {
	return "/board?run=" + r.ID + "&step=" + strconv.FormatInt(step, 10)
}

// ExportPath returns the address at which the board is copied or downloaded, as the player shows it.
func (p *Player) ExportPath() string {
	path := p.Run.exportPath(p.Step)
	if p.Link > 0 {
		path += "&link=" + strconv.Itoa(p.Link)
	}
	if p.Result {
		path += "&view=result"
	}
	return path
}
