package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"slices"

	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"golang.org/x/image/webp"
)

// The largest picture that [Read] takes.
const (
	MaxBytes  = 64 << 20
	MaxPixels = 50_000_000
)

// HeadSize is how much of a file [Is] needs.
const HeadSize = 16

// kind is a kind of picture file. One that has no decoder is refused by name.
type kind struct {
	name    string
	starts  []string // "?" stands for any byte
	measure func(io.Reader) (image.Config, error)
	decode  func(io.Reader) (image.Image, error)
}

var kinds = []kind{
	{"PNG", []string{"\x89PNG"}, png.DecodeConfig, png.Decode},
	{"JPEG", []string{"\xff\xd8\xff"}, jpeg.DecodeConfig, jpeg.Decode},
	{"WebP", []string{"RIFF????WEBP"}, webp.DecodeConfig, webp.Decode},
	{name: "HEIC", starts: []string{"????ftyphe", "????ftypmif1", "????ftypmsf1"}},
	{name: "AVIF", starts: []string{"????ftypavi"}},
	{name: "GIF", starts: []string{"GIF87a", "GIF89a"}},
	{name: "TIFF", starts: []string{"II*\x00", "MM\x00*"}},
	{name: "BMP", starts: []string{"BM????\x00\x00\x00\x00"}},
}

// Is reports whether a file that starts so is a picture, even of a kind that [Read] refuses.
func Is(head []byte) bool { return kindOf(head).name != "" }

func kindOf(head []byte) kind {
	matches := func(start string) bool {
		for i := range len(start) {
			if i >= len(head) || start[i] != '?' && start[i] != head[i] {
				return false
			}
		}
		return true
	}
	for _, k := range kinds {
		if slices.ContainsFunc(k.starts, matches) {
			return k
		}
	}
	return kind{}
}

// decode ignores the orientation that EXIF states, which is often stale. The digits say which way is up.
func decode(r io.Reader) (*image.RGBA, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	const smaller = "crop it to the grid, or save it smaller"
	k := kindOf(file)
	switch {
	case k.name == "":
		return nil, refusal("this is not a picture: choose a PNG, JPEG or WebP file")
	case k.decode == nil:
		return nil, refusal(k.name + " pictures cannot be read: save it as JPEG or PNG, or take a screenshot of it")
	case len(file) > MaxBytes:
		return nil, refusal(fmt.Sprintf("the picture is larger than %d MB: %s", MaxBytes>>20, smaller))
	}
	damaged := refusal("the " + k.name + " file is damaged, cut short or of an unusual kind: save it again, or take a screenshot of it")
	size, err := k.measure(bytes.NewReader(file))
	if err != nil {
		return nil, damaged
	}
	if int64(size.Width)*int64(size.Height) > MaxPixels {
		return nil, refusal(fmt.Sprintf("the picture is %d×%d, which is more than %d megapixels: %s",
			size.Width, size.Height, MaxPixels/1_000_000, smaller))
	}
	if shorter, longer := min(size.Width, size.Height), max(size.Width, size.Height); shorter < 64 || longer > 50*shorter {
		return nil, refusal(fmt.Sprintf("the picture is %d×%d, which is too small or too narrow to show a grid: use the original",
			size.Width, size.Height))
	}
	img, err := k.decode(bytes.NewReader(file))
	if err != nil {
		return nil, damaged
	}
	return scan.Shrink(img), nil
}
