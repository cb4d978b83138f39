package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"github.com/pencilmark/pencilmark/solver/picture/sketch"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// waysToWrite has common forms of each digit, and some that the photos lack, such as the
// crossed 7. A bar parts the strokes, and each pair is an x and a y that a stroke curves through.
var waysToWrite = [sudoku.MaxSize + 1][]string{
	1: {"50 59", "50 54 49", "23 60|60 59", "15 70|70 59", "32 50|50 59|29 89", "41 50|50 59", "06 43 60|60 69"},
	2: {
		"12 30 60 82 65 19|19 99", "12 40 72 66 29 07 26 58 99", "11 50 81 74 19|19 58 98", "21 70|70 18|18 98",
		"31 60 73 57 19 07 35 67 88", "20 60 63 38 19|19 37 98", "33 21 50 72 55 18 49 97",
	},
	3: {
		"11 40 71 73 44|44 85 87 59 18", "10 80|80 44|44 85 87 59 18", "21 50 72 34|34 75 77 49 19",
		"30 70 62 43|43 75 67 19", "12 40 81 63 34|34 74 97 69 28", "20 61 53 34|34 65 88 59 29 17",
	},
	4: {
		"30 15|15 95|70 69", "60 06|06 96|60 69", "40 06|06 96|63 69", "10 14 35 74|80 79", "50 15 26 95|64 59",
		"20 04 35 84|90 59", "30 13 24 73|70 69", "21 15|15 94|60 69", "70 15|15 85|81 59",
	},
	5: {
		"20 14|14 53 85 87 59 18|20 80", "80 30 23 64 87 59 18", "30 24|24 64 77 49 18|31 90",
		"31 34 66 58 29 07|41 90", "90 41 33 55 58 19", "20 24|24 74 87 49 29|22 91", "90 30|30 14|14 65 77 39 17",
	},
	6: {
		"70 32 16 39 78 86 55 17", "60 24 27 49 77 65 36", "81 50 22 16 39 78 75 45 27",
		"40 14 28 69 96 74 56 49", "70 34 18 39 67 56 28", "50 23 17 49 87 85 56 38",
	},
	7: {
		"10 90|90 39", "10 80|80 49|25 85", "11 40 80|80 54 39|15 94", "12 10|10 80|80 59",
		"13 20|20 50 80|80 74 59", "01 40 71 64 49", "10 41 80|80 59|36 95", "20 70|70 69|35 94",
	},
	8: {
		"71 50 21 33 66 78 49 18 36 63 71", "50 21 23 54 83 81 50|54 16 18 59 98 96 54", "60 31 33 66 68 39 17 44 81",
		"50 21 33 56 58 29 27 54 90", "30 12 44 67 49 27 54 81 70", "82 60 21 34 77 59 28 45 82",
	},
	9: {
		"81 50 21 13 44 82|80 79", "81 50 21 13 44 82|81 85 68 39 18", "71 40 12 34 72|71 75 49",
		"60 31 13 35 73|72 69", "70 30 12 33 71|71 76 59 29 17", "63 34 12 40 71 74 59", "81 60 22 24 53 81|81 39",
	},
}

// ballpoint is a pen that never writes a digit the same way twice.
type ballpoint struct{ random *rand.Rand }

func (ballpoint) Advance() float64 { return 0.8 }

func (p ballpoint) Write(dst *image.RGBA, d sudoku.Digit, x, y, height float64, colour color.RGBA) {
	r := p.random
	width, slant := between(r, 0.4, 0.95), between(r, -0.15, 0.45)
	radius := max(0.5, height*between(r, 0.022, 0.09))
	mask := image.NewAlpha(sketch.Around(x, y, height))
	shaken := map[string]scan.Point{} // so that strokes which meet still do
	for stroke := range strings.SplitSeq(pick(r, waysToWrite[d]), "|") {
		var points []scan.Point
		for _, pair := range strings.Fields(stroke) {
			if _, ok := shaken[pair]; !ok {
				u := (float64(pair[0]-'0')-4.5)/9 + 0.06*r.NormFloat64()
				v := (float64(pair[1]-'0')-4.5)/9 + 0.035*r.NormFloat64()
				shaken[pair] = scan.Point{X: x + height*(u*width-v*slant), Y: y + height*v}
			}
			points = append(points, shaken[pair])
		}
		last := len(points) - 1
		for i := range last {
			a, b, c, d := points[max(i-1, 0)], points[i], points[i+1], points[min(i+2, last)]
			step := radius / (1 + 1.5*math.Hypot(c.X-b.X, c.Y-b.Y))
			for t := 0.0; t <= 1; t += step {
				dab(mask, catmullRom(a.X, b.X, c.X, d.X, t), catmullRom(a.Y, b.Y, c.Y, d.Y, t), radius)
			}
		}
	}
	sketch.Paint(dst, mask, colour)
}

// catmullRom goes smoothly from b to c as t goes from 0 to 1.
func catmullRom(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

func dab(mask *image.Alpha, x, y, radius float64) {
	area := sketch.Around(x, y, radius+0.5).Intersect(mask.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for col := area.Min.X; col < area.Max.X; col++ {
			cover := radius + 0.5 - math.Hypot(float64(col)+0.5-x, float64(row)+0.5-y)
			i := mask.PixOffset(col, row)
			mask.Pix[i] = max(mask.Pix[i], uint8(255*min(max(cover, 0), 1)))
		}
	}
}
