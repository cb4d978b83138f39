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

// waysToWrite has the forms that the photos lack, such as the continental 1 and the
// crossed 7. A bar parts the strokes, and each pair is an x and a y that a stroke curves through.
var waysToWrite = [sudoku.MaxSize + 1][]string{
	1: {"50 59", "23 60|60 59", "15 70|70 59", "32 50|50 59|29 89"},
	2: {"12 30 60 82 65 19|19 99", "12 40 72 66 29 07 26 58 99", "11 50 81 74 19|19 58 98"},
	3: {"11 40 71 73 44|44 85 87 59 18", "10 80|80 44|44 85 87 59 18", "21 50 72 34|34 75 77 49 19"},
	4: {"30 15|15 95|70 69", "60 06|06 96|60 69", "40 06|06 96|63 69", "10 14 35 74|80 79"},
	5: {"20 14|14 53 85 87 59 18|20 80", "80 30 23 64 87 59 18", "30 24|24 64 77 49 18|31 90"},
	6: {"70 32 16 39 78 86 55 17", "60 24 27 49 77 65 36", "81 50 22 16 39 78 75 45 27"},
	7: {"10 90|90 39", "10 80|80 49|25 85", "11 40 80|80 54 39|15 94", "12 10|10 80|80 59"},
	8: {"71 50 21 33 66 78 49 18 36 63 71", "50 21 23 54 83 81 50|54 16 18 59 98 96 54", "60 31 33 66 68 39 17 44 81"},
	9: {"81 50 21 13 44 82|80 79", "81 50 21 13 44 82|81 85 68 39 18", "71 40 12 34 72|71 75 49"},
}

// ballpoint is a pen that never writes a digit the same way twice.
type ballpoint struct{ random *rand.Rand }

func (ballpoint) Advance() float64 { return 0.8 }

func (p ballpoint) Write(dst *image.RGBA, d sudoku.Digit, x, y, height float64, colour color.RGBA) {
	r := p.random
	width, slant := between(r, 0.45, 0.85), between(r, -0.12, 0.35)
	radius := max(0.5, height*between(r, 0.025, 0.075))
	mask := image.NewAlpha(sketch.Around(x, y, height))
	shaken := map[string]scan.Point{} // so that strokes which meet still do
	for stroke := range strings.SplitSeq(pick(r, waysToWrite[d]), "|") {
		var points []scan.Point
		for _, pair := range strings.Fields(stroke) {
			if _, ok := shaken[pair]; !ok {
				u := (float64(pair[0]-'0')-4.5)/9 + 0.05*r.NormFloat64()
				v := (float64(pair[1]-'0')-4.5)/9 + 0.03*r.NormFloat64()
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
