package scan

import (
	"image"
	"iter"
)

// Run is the pixels of row Y from Left up to, but without, Right.
type Run struct{ Y, Left, Right int }

// Region is some pixels that touch side to side.
type Region []Run

// Regions yields each region of the pixels that are set in a mask of the given
// width. It clears the mask, and reuses the Region that it yields.
func Regions(mask []bool, width int) iter.Seq[Region] {
	take := func(x, y int) Run {
		row, run := mask[y*width:][:width], Run{y, x, x}
		for ; run.Right < width && row[run.Right]; run.Right++ {
			row[run.Right] = false
		}
		for ; run.Left > 0 && row[run.Left-1]; run.Left-- {
			row[run.Left-1] = false
		}
		return run
	}
	return func(yield func(Region) bool) {
		var region Region
		for start := range mask {
			if !mask[start] {
				continue
			}
			region = append(region[:0], take(start%width, start/width))
			for next := 0; next < len(region); next++ {
				run := region[next]
				for _, y := range [2]int{run.Y - 1, run.Y + 1} {
					if y < 0 || y*width >= len(mask) {
						continue
					}
					for x := run.Left; x < run.Right; x++ {
						if mask[y*width+x] {
							region = append(region, take(x, y))
						}
					}
				}
			}
			if !yield(region) {
				return
			}
		}
	}
}

// Area counts the region's pixels.
func (r Region) Area() int {
	area := 0
	for _, run := range r {
		area += run.Right - run.Left
	}
	return area
}

// Bounds returns the smallest rectangle that holds the region.
func (r Region) Bounds() image.Rectangle {
	var bounds image.Rectangle
	for _, run := range r {
		bounds = bounds.Union(image.Rect(run.Left, run.Y, run.Right, run.Y+1))
	}
	return bounds
}

// furthest returns the pixel of the region's outline that scores highest.
func (r Region) furthest(score func(Point) float64) Point {
	var best Point
	var highest float64
	for i, run := range r {
		for j, x := range [2]int{run.Left, run.Right} {
			p := Point{float64(x), float64(run.Y) + 0.5}
			if s := score(p); s > highest || i+j == 0 {
				best, highest = p, s
			}
		}
	}
	return best
}
