package fast

// Without vectors a pass over every mask costs too much. So the portable search
// remembers what it has done, works only on the digits that have changed, and
// looks the rules of board.go up in tables.

// memo is what the portable search knows of its board.
type memo struct {
	placed [size][3]uint32 // the cells known to hold each digit
	taken  [3]uint32       // the cells known to hold any
	fitted [size]uint32    // the signature of each digit's masks when they were last fitted
}

// signature changes whenever a digit's masks do, since they only lose bits. It is never 0.
func signature(x, y, z uint32) uint32 { return x + y + z + 1 }

// usefulCells is fitBand, for the nine triads that packTriads gives.
var usefulCells = func() (table [1 << size]uint32) {
	for packed := range table {
		triads := uint32(packed|packed<<9|packed<<18) & triadStarts
		table[packed] = fitBand(triads * 7)
	}
	return table
}()

func packTriads(cells uint32) uint32 {
	triads := (cells | cells>>1 | cells>>2) & triadStarts
	return (triads | triads>>9 | triads>>18) & 0o777
}

// turnsOf is turnedColumns, for the nine columns that packColumns gives.
var turnsOf = func() (table [1 << size]struct{ once, twice uint32 }) {
	for columns := range table {
		table[columns].once, table[columns].twice = turnedColumns(uint32(columns))
	}
	return table
}()

func packColumns(cells uint32) uint32 { return (cells | cells>>10 | cells>>20) & 0o777 }

// propagate applies singles, pointing and claiming until they eliminate no
// more, and reports false on a contradiction.
func (b *board) propagate(m *memo, t *tally) bool {
	for {
		if !b.fitDigits(m) {
			return false
		}
		found := false
		for band := range b {
			masks := &b[band]
			one, two, three := countThree(masks[0], masks[1], masks[2])
			one, two, three = addThree(one, two, three, masks[3], masks[4], masks[5])
			one, two, three = addThree(one, two, three, masks[6], masks[7], masks[8])
			if one != wholeBand {
				return false
			}
			t.two[band], t.three[band] = two, three
			if naked := one &^ two &^ m.taken[band]; naked != 0 {
				found = true
				for d, cells := range masks {
					singles := cells & naked
					masks[d] = cells&^rowsWith(singles) | singles&^afterFirst(singles)
				}
			}
		}
		if !found {
			return true
		}
	}
}

// fitDigits applies pointing, claiming and hidden singles. Rows are enough for
// those, since fitting turns the only place in a box or a column into the only
// place in a row.
func (b *board) fitDigits(m *memo) bool {
	for last := size - 1; ; { // the digit that changed last
		for d := range size {
			placed := &m.placed[d]
			x := b[0][d]&^m.taken[0] | placed[0]
			y := b[1][d]&^m.taken[1] | placed[1]
			z := b[2][d]&^m.taken[2] | placed[2]
			if signature(x, y, z) == m.fitted[d] {
				if d == last {
					return true
				}
				continue
			}
			last = d
			x, y, z = x&usefulCells[packTriads(x)], y&usefulCells[packTriads(y)], z&usefulCells[packTriads(z)]
			m.fitted[d] = signature(x, y, z)
			tx, ty, tz := turnsOf[packColumns(x)], turnsOf[packColumns(y)], turnsOf[packColumns(z)]
			x &= ty.once&tz.twice | ty.twice&tz.once
			y &= tx.once&tz.twice | tx.twice&tz.once
			z &= tx.once&ty.twice | tx.twice&ty.once
			if x == 0 {
				return false
			}
			b[0][d], b[1][d], b[2][d] = x, y, z
			x, y, z = aloneInRows(x), aloneInRows(y), aloneInRows(z)
			placed[0], placed[1], placed[2] = x, y, z
			m.taken[0] |= x
			m.taken[1] |= y
			m.taken[2] |= z
		}
	}
}

// countThree returns the cells that are in at least one of the masks, in two, and in all.
func countThree(x, y, z uint32) (one, two, three uint32) {
	return x | y | z, x&y | (x|y)&z, x & y & z
}

// addThree adds three more masks to such a count.
func addThree(one, two, three, x, y, z uint32) (_, _, _ uint32) {
	once, twice, thrice := countThree(x, y, z)
	return one | once, two | twice | one&once, three | thrice | two&once | one&twice
}

func aloneInRows(cells uint32) uint32 { return cells &^ rowsWith(afterFirst(cells)) }
