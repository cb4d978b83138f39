package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pencilmark/pencilmark/solver/picture/sketch"
)

// Each line names a font's file, then that of a bolder one if there is one.
const (
	printFonts = `DejaVuSans DejaVuSans-Bold
DejaVuSansCondensed DejaVuSansCondensed-Bold
DejaVuSansMono DejaVuSansMono-Bold
DejaVuSerif DejaVuSerif-Bold
LiberationSans-Regular LiberationSans-Bold
LiberationSansNarrow-Regular LiberationSansNarrow-Bold
LiberationSerif-Regular LiberationSerif-Bold
LiberationMono-Regular LiberationMono-Bold
NimbusSans-Regular NimbusSans-Bold
NimbusMonoPS-Regular NimbusMonoPS-Bold
C059-Roman C059-Bold
P052-Roman P052-Bold
URWGothic-Book URWGothic-Demi
URWBookman-Light URWBookman-Demi
Roboto-Regular Roboto-Bold
Roboto-Light Roboto-Medium
RobotoCondensed-Light RobotoCondensed-Bold
RobotoSlab-Regular RobotoSlab-Bold
Inter-Regular Inter-ExtraBold
Inter-ExtraLight Inter-Medium
OpenSans-Regular OpenSans-Bold
OpenSans-Light OpenSans-Semibold
Cabin-Regular Cabin-Bold
ClearSans-Light ClearSans-Medium
Comfortaa-Regular Comfortaa-Bold
Quicksand-Regular Quicksand-Bold
LeagueSpartan-Light LeagueSpartan-SemiBold
Andika-Regular Andika-Bold
Play-Regular Play-Bold
FiraCode-Regular FiraCode-Bold
JetBrainsMono-Light JetBrainsMono-Bold
ComicNeue-Regular ComicNeue-Bold`

	handFonts = `dkg dkgBd
Breip
Humor-Sans
Rufscript010
SteveHand Delphine
TomsonTalks
BecauseWeBuild-Regular BecauseWeLearn-Regular
BecauseWeMentor-Regular BecauseWeConnect-Regular
BecauseWeCreate-Regular BecauseWeOrganize-Regular`

	// No font of these families is trained on.
	testFonts = `Lato-Regular Lato-Bold
Lato-Light Lato-Semibold
Cantarell-Regular Cantarell-Bold
Manrope-Regular Manrope-ExtraBold
Karla-Regular Karla-Bold
Oxygen-Sans Oxygen-Sans-Bold
PTS55F PTS75F
PTF55F PTF75F
Caladea-Regular Caladea-Bold`
)

type family struct{ regular, bold sketch.Pen }

func loadFonts(folder, list string) ([]family, error) {
	paths := map[string]string{}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err == nil && (ext == ".ttf" || ext == ".otf") {
			paths[strings.TrimSuffix(entry.Name(), ext)] = path
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var families []family
	for line := range strings.Lines(list) {
		var pens []sketch.Pen
		for _, name := range strings.Fields(line) {
			file, err := os.ReadFile(paths[name])
			if err != nil {
				return nil, fmt.Errorf("the font %s is not in %s: docs/reference/pictures.md lists the packages", name, folder)
			}
			pen, err := sketch.ParseFont(file)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", paths[name], err)
			}
			pens = append(pens, pen)
		}
		families = append(families, family{pens[0], pens[len(pens)-1]})
	}
	return families, nil
}
