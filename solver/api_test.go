package solver_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
)

// An alias also promises the fields and methods of the type behind it,
// so a change in another package can break a caller without touching this package.
func TestTheAPIIsWhatWasPromised(t *testing.T) {
	t.Parallel()
	pkg, err := importer.ForCompiler(token.NewFileSet(), "source", nil).Import("github.com/pencilmark/pencilmark/solver")
	if err != nil {
		t.Fatal(err)
	}
	var offered []string
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			offered = append(offered, promisesOf(object)...)
		}
	}
	text, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.Split(strings.TrimSpace(string(text)), "\n")
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("this was promised, and is gone or changed:\n%s", line)
		}
	}
	for _, line := range offered {
		if !slices.Contains(promised, line) {
			t.Errorf("unexport this, or promise it in testdata/api.txt:\n%s", line)
		}
	}
}

func promisesOf(object types.Object) []string {
	spell := func(t types.Type) string { return types.TypeString(t, func(*types.Package) string { return "" }) }
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprint(object.Name(), " = ", object.Val())}
	case *types.Func, *types.Var:
		return []string{object.Name() + " " + spell(object.Type())}
	}
	lines := []string{object.Name() + " " + spell(object.Type().Underlying())}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		lines[0] = object.Name() + " struct"
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", object.Name(), field.Name(), spell(field.Type()), fields.Tag(i))))
			}
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, object.Name()+"."+method.Obj().Name()+" "+spell(method.Type()))
		}
	}
	return lines
}
