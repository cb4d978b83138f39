//go:build linux

package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"testing"

	"golang.org/x/image/draw"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// BenchmarkPhotoCommand reads a photo with handwriting, enlarged to 4000×3000.
func BenchmarkPhotoCommand(b *testing.B) {
	file, err := os.ReadFile(solvertest.SharedPath(b, "data/photos/filled-1000.jpg"))
	if err != nil {
		b.Fatal(err)
	}
	photo, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		b.Fatal(err)
	}
	large := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
	if size := photo.Bounds().Size(); size.Y > size.X {
		large = image.NewRGBA(image.Rect(0, 0, 3000, 4000))
	}
	draw.ApproxBiLinear.Scale(large, large.Rect, photo, photo.Bounds(), draw.Src, nil)
	var enlarged bytes.Buffer
	if err := jpeg.Encode(&enlarged, large, &jpeg.Options{Quality: 95}); err != nil {
		b.Fatal(err)
	}
	self, input := built(b), fileOf(b, enlarged.Bytes())
	for b.Loop() {
		used := costOf(b, input, self, "convert")
		b.ReportMetric(used.seconds, "s")
		b.ReportMetric(used.peakMB, "peak-MB")
	}
}
