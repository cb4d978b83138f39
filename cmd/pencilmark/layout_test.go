package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEachFolderImportsOnlyWhatTheManualAllows(t *testing.T) {
	const module = "github.com/pencilmark/pencilmark/"
	manual, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| May import |\n")
	table, _, _ = strings.Cut(table, "\n\n")
	allowed, quoted := map[string][]string{}, regexp.MustCompile("`([^`]+)`")
	for row := range strings.Lines(table) {
		columns := strings.Split(row, "|")
		for _, name := range quoted.FindAllStringSubmatch(columns[1]+columns[3], -1) {
			folder := strings.Trim(columns[1], " `")
			allowed[folder] = append(allowed[folder], name[1])
		}
	}
	folderOf := func(path string) string {
		for folder := range allowed {
			if strings.HasPrefix(path+"/", module+folder+"/") {
				return folder
			}
		}
		t.Fatalf("%s is in no folder of the table", path)
		return ""
	}

	packages, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(packages)) {
		paths := strings.Fields(line)
		from := folderOf(paths[0])
		for _, path := range paths[1:] {
			switch {
			case strings.HasPrefix(path, module) && !slices.Contains(allowed[from], folderOf(path)),
				path == "database/sql" && from != "store",
				strings.Contains(path, "labstack/echo") && from != "handlers":
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
}
