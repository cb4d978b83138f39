package chunk

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

const (
	maxBuckets     = 256
	profileVersion = 1
)

// Profile is a run's depth over time, in at most 256 buckets however long the
// run. The zero value is that of a run with no steps.
type Profile struct {
	Steps int64
	// Bucket i covers the positions after steps i*Width()+1 to (i+1)*Width().
	// The last may be part full.
	Buckets []Depths
}

// Depths are the fewest and the most guesses standing over a stretch of steps.
type Depths struct{ Min, Max uint8 }

func (d Depths) join(e Depths) Depths { return Depths{min(d.Min, e.Min), max(d.Max, e.Max)} }

// Width returns how many steps a bucket covers: 1 for a short run, doubling
// whenever the run outgrows the buckets.
func (p *Profile) Width() int64 { return widthFor(p.Steps) }

func widthFor(steps int64) int64 {
	width := int64(1)
	for (steps-1)/width >= maxBuckets {
		width *= 2
	}
	return width
}

// room returns how many steps, from the next, fall in one bucket.
func (p *Profile) room() int64 {
	width := widthFor(p.Steps + 1)
	return width - p.Steps%width
}

// add appends a stretch of no more than room steps.
func (p *Profile) add(steps int64, depths Depths) {
	width := widthFor(p.Steps + 1)
	if width > p.Width() {
		for i := range maxBuckets / 2 {
			p.Buckets[i] = p.Buckets[2*i].join(p.Buckets[2*i+1])
		}
		p.Buckets = p.Buckets[:maxBuckets/2]
	}
	if p.Steps%width == 0 {
		p.Buckets = append(p.Buckets, depths)
	} else {
		last := &p.Buckets[len(p.Buckets)-1]
		*last = last.join(depths)
	}
	p.Steps += steps
}

func (p *Profile) clone() *Profile { return &Profile{p.Steps, slices.Clone(p.Buckets)} }

// MarshalBinary writes a version byte, the steps as an unsigned varint, and
// each bucket's two depths as a byte each.
func (p *Profile) MarshalBinary() ([]byte, error) {
	data := binary.AppendUvarint([]byte{profileVersion}, uint64(p.Steps))
	for _, b := range p.Buckets {
		data = append(data, b.Min, b.Max)
	}
	return data, nil
}

// UnmarshalBinary reads what MarshalBinary writes. It is safe on any bytes.
func (p *Profile) UnmarshalBinary(data []byte) error {
	unreadable := damaged(errors.New("its depth profile cannot be read"))
	if len(data) == 0 || data[0] != profileVersion {
		return unreadable
	}
	steps, size := binary.Uvarint(data[1:])
	if size <= 0 || steps > 1<<60 {
		return unreadable
	}
	read, pairs := Profile{Steps: int64(steps)}, data[1+size:]
	if width := read.Width(); int64(len(pairs)) != (read.Steps+width-1)/width*2 {
		return unreadable
	}
	for pair := range slices.Chunk(pairs, 2) {
		if pair[0] > pair[1] || pair[1] > uint8(solver.CellCount) {
			return unreadable
		}
		read.Buckets = append(read.Buckets, Depths{pair[0], pair[1]})
	}
	*p = read
	return nil
}
