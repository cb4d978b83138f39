// Package static embeds the style sheets and scripts. It is part of the
// application, not of the library.
//
// Every file of css/ is joined, in name order, into one "app.css". The modules
// of js/ are served as they are. All share one content hash in their path, so
// that modules can import each other by relative name and be cached for ever.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"sync"
)

//go:embed css js icon.svg
var embedded embed.FS

type assets struct {
	files map[string][]byte
	hash  string
}

var load = sync.OnceValue(func() assets {
	files, sum := map[string][]byte{}, sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		fmt.Fprintf(sum, "%s %d %s", name, len(content), content)
		if path.Ext(name) == ".css" {
			name = "app.css"
		}
		files[name] = append(files[name], content...)
		return err
	})
	if err != nil {
		panic(err) // embedded files can always be read
	}
	return assets{files, fmt.Sprintf("%.6x", sum.Sum(nil))}
})

// Hash returns the content hash of all the assets.
func Hash() string { return load().hash }

// URL returns the path at which an asset such as "js/main.js" is served.
func URL(name string) string { return "/static/" + Hash() + "/" + name }

// File returns an asset's content, or nil if there is none.
func File(name string) []byte { return load().files[name] }
