// Package scan finds a grid of cells in a picture and cuts the cells out. It
// knows nothing of digits.
package scan

import (
	"image"
	"image/draw"
	"math"
)

// Point is a place in a picture, or a step between two. The middle of the first pixel is (0.5, 0.5).
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point              { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point             { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point           { return Point{p.X * k, p.Y * k} }
func (p Point) cross(q Point) float64           { return p.X*q.Y - p.Y*q.X }
func (p Point) dot(q Point) float64             { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64                 { return math.Sqrt(p.dot(p)) }
func (p Point) toward(q Point, t float64) Point { return p.plus(q.minus(p).times(t)) }

// Plane is a picture of one channel, row by row.
type Plane struct {
	W, H int
	Pix  []float32
}

// NewPlane returns a plane of zeros.
func NewPlane(w, h int) Plane { return Plane{w, h, make([]float32, w*h)} }

// At interpolates between pixels. Beyond the border it repeats the border.
func (p Plane) At(x, y float64) float32 {
	x0, x1, fx := between(x, p.W)
	y0, y1, fy := between(y, p.H)
	upper, lower := p.Pix[y0*p.W:], p.Pix[y1*p.W:]
	a := upper[x0] + (upper[x1]-upper[x0])*fx
	b := lower[x0] + (lower[x1]-lower[x0])*fx
	return a + (b-a)*fy
}

// between returns the two of n pixels that x lies between, and how far it is past the first.
func between(x float64, n int) (first, second int, part float32) {
	x -= 0.5
	if !(x > 0) {
		return 0, 0, 0
	}
	if x >= float64(n-1) {
		return n - 1, n - 1, 0
	}
	first = int(x)
	return first, first + 1, float32(x - float64(first))
}

// Blurred returns the mean of the square that reaches radius pixels around each pixel.
func (p Plane) Blurred(radius int) Plane {
	return p.blurredAcross(radius).blurredAcross(radius)
}

// blurredAcross blurs each row and writes it as a column, so that two calls blur both ways.
func (p Plane) blurredAcross(radius int) Plane {
	out := NewPlane(p.H, p.W)
	share := 1 / float32(2*radius+1)
	for y := range p.H {
		row := p.Pix[y*p.W:][:p.W]
		var sum float32
		for x := -radius; x <= radius; x++ {
			sum += row[min(max(x, 0), p.W-1)]
		}
		for x := range row {
			out.Pix[x*p.H+y] = sum * share
			sum += row[min(x+radius+1, p.W-1)] - row[max(x-radius, 0)]
		}
	}
	return out
}

// brightness returns the picture in grey, from 0 to 255, with factor×factor pixels made into one.
func brightness(img *image.RGBA, factor int) Plane {
	out := NewPlane(max(1, img.Rect.Dx()/factor), max(1, img.Rect.Dy()/factor))
	share := 1 / float32(256*factor*factor)
	for y := range min(out.H*factor, img.Rect.Dy()) {
		from, to := img.Pix[y*img.Stride:][:4*img.Rect.Dx()], out.Pix[y/factor*out.W:][:out.W]
		for x := range to {
			sum := 0
			for i := 0; i < factor && len(from) >= 4; i, from = i+1, from[4:] {
				sum += 77*int(from[0]) + 150*int(from[1]) + 29*int(from[2])
			}
			to[x] += float32(sum) * share
		}
	}
	return out
}

// Shrink returns the picture on white, in no more pixels than reading it needs.
// It converts a strip at a time, so a large picture is never copied whole.
func Shrink(img image.Image) *image.RGBA {
	const enough = 4.5e6
	bounds := img.Bounds()
	factor := max(1, int(math.Ceil(math.Sqrt(float64(bounds.Dx()*bounds.Dy())/enough))))
	out := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/factor, bounds.Dy()/factor))
	strip := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), factor))
	for y := range out.Rect.Dy() {
		draw.Draw(strip, strip.Rect, img, bounds.Min.Add(image.Pt(0, y*factor)), draw.Src)
		for x := range out.Rect.Dx() {
			var r, g, b int
			for line := range factor {
				for from := strip.Pix[line*strip.Stride+4*x*factor:][:4*factor]; len(from) >= 4; from = from[4:] {
					white := 255 - int(from[3])
					r, g, b = r+int(from[0])+white, g+int(from[1])+white, b+int(from[2])+white
				}
			}
			to, n := out.Pix[y*out.Stride+4*x:][:4], uint32(factor*factor)
			to[0], to[1], to[2], to[3] = uint8(uint32(r)/n), uint8(uint32(g)/n), uint8(uint32(b)/n), 255
		}
	}
	return out
}
