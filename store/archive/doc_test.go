package archive_test

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/store/archive"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func TestTheManualDescribesTheFormat(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/reference/archive.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```json\n")
	example, _, _ = strings.Cut(example, "```")
	if err := archive.Read(t.Context(), bytes.NewReader(sample.Gzip(example)), func(archive.Checked) error { return nil }); err != nil {
		t.Errorf("its example: %v", err)
	}

	record := reflect.TypeFor[archive.Record]()
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
			of = of.Elem()
		}
		if of.Kind() != reflect.Struct || of.PkgPath() != record.PkgPath() {
			return
		}
		for field := range of.Fields() {
			if field.Anonymous { // a step's own fields are the API's
				continue
			}
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !bytes.Contains(manual, []byte("`"+name+"`")) {
				t.Errorf("it lacks the field %q of %s", name, of.Name())
			}
			check(field.Type)
		}
	}
	check(record)
}
