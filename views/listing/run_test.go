package listing

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// inputs returns searches of every size that end in each way.
func inputs(t *testing.T, method solver.Method) (inputs []solver.Search) {
	if method.Info().Queens {
		inputs = []solver.Search{{Method: method, N: 3}, {Method: method, N: 6}, {Method: method, N: 8, First: true}}
	}
	if !method.Info().Sudoku {
		return inputs
	}
	for _, puzzle := range []string{
		"534678912672195348198342567....6...34..8.3..17...2...6.6....28....419..5....8..79",
		"12.....3........",                     // several solutions
		"12....3.....3...",                     // none
		"..3.1....4..2.......5..3.4....6....2", // boxes that are not square
	} {
		s := solver.Search{Method: method}
		if err := s.Puzzle.UnmarshalText([]byte(puzzle)); err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, s)
	}
	return inputs
}

func arguments(s solver.Search) string {
	switch {
	case s.N == 0:
		return s.Puzzle.String()
	case s.First:
		return fmt.Sprint(s.N, " first")
	}
	return strconv.Itoa(s.N)
}

// ending returns how a faithful program's output ends.
func ending(t *testing.T, s solver.Search) string {
	end, err := s.Count(t.Context(), 1e6)
	if err != nil {
		t.Fatal(err)
	}
	c, solution := end.Counts(), ""
	if s.N == 0 && c.Solutions > 0 {
		solution = end.Grid().String() + "\n"
	}
	if info := s.Method.Info(); info.Sudoku && info.Queens {
		return fmt.Sprintf("%sguesses %d\nchoices %d\nbacktracks %d\nsolutions %d\n", solution, c.Guesses, c.Choices, c.Backtracks, c.Solutions)
	}
	return fmt.Sprintf("%sguesses %d\nbacktracks %d\neliminations %d\nsolutions %d\n", solution, c.Guesses, c.Backtracks, c.Eliminations, c.Solutions)
}

// A driver runs many programs, so that a language is compiled and started once.
// Each of its arguments is a program's name and input, and it prints "--" after each.
const (
	pythonDriver = `import runpy, sys
for job in sys.argv[1:]:
    sys.argv = job.split()
    runpy.run_path(sys.argv[0] + ".py")
    print("--")
`
	javaDriver = `import java.net.*;
public class Driver {
    public static void main(String[] jobs) throws Exception {
        for (String job : jobs) {
            String[] words = job.split(" ", 2);
            var fresh = new URLClassLoader(new URL[] {new java.io.File(".").toURI().toURL()}, null);
            fresh.loadClass(words[0]).getMethod("main", String[].class).invoke(null, (Object) words[1].split(" "));
            System.out.println("--");
        }
    }
}`
	goDriver = `package main
import ("fmt"; "os"; "os/exec"; "strings"; %s)
func main() {
	if name := os.Getenv("LISTING"); name != "" {
		map[string]func(){%s}[name]()
		return
	}
	for _, job := range os.Args[1:] {
		words := strings.Fields(job)
		program := exec.Command(os.Args[0], words[1:]...)
		program.Env, program.Stdout, program.Stderr = append(os.Environ(), "LISTING="+words[0]), os.Stdout, os.Stderr
		if program.Run() != nil {
			os.Exit(1)
		}
		fmt.Println("--")
	}
}`
)

func programName(method solver.Method, language Language) string {
	return strings.TrimSuffix(For(method, language).Filename, syntaxes[language].extension)
}

// project returns a language's programs and their driver by file name, and the commands that build and run it.
func project(language Language, dir string) (files map[string]string, build, run []string) {
	files = map[string]string{}
	var imports, mains string
	for _, method := range listed() {
		l, name := For(method, language), programName(method, language)
		if language != Go {
			files[l.Filename] = l.Program
			continue
		}
		files[name+"/main.go"] = strings.NewReplacer("package main", "package "+name, "func main()", "func Main()").Replace(l.Program)
		imports += fmt.Sprintf("%q;", "listings/"+name)
		mains += fmt.Sprintf("%q: %[1]s.Main,", name)
	}
	switch language {
	case Go:
		files["go.mod"], files["main.go"] = "module listings\ngo 1.22\n", fmt.Sprintf(goDriver, imports, mains)
		return files, []string{"go", "build", "-trimpath", "-o", "driver.exe"}, []string{filepath.Join(dir, "driver.exe")}
	case Java:
		files["Driver.java"] = javaDriver
		build = []string{"javac", "-J-XX:TieredStopAtLevel=1"}
		for name := range files {
			build = append(build, name)
		}
		return files, build, []string{"java", "-XX:TieredStopAtLevel=1", "-cp", ".", "Driver"}
	}
	files["driver.py"] = pythonDriver
	return files, []string{"python3", "-m", "py_compile", "driver.py"}, []string{"python3", "driver.py"}
}

func TestProgramsGetTheTracesCounts(t *testing.T) {
	t.Parallel()
	for _, language := range []Language{Go, Python, Java} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			drive := buildDriver(t, language)
			var jobs, endings []string
			for _, method := range listed() {
				for _, s := range inputs(t, method) {
					jobs, endings = append(jobs, programName(method, language)+" "+arguments(s)), append(endings, ending(t, s))
				}
			}
			out, err := drive(jobs...)
			outputs := strings.Split(out, "--\n")
			if err != nil {
				t.Fatalf("%s: %v\n%s", jobs[len(outputs)-1], err, outputs[len(outputs)-1])
			}
			for i, job := range jobs {
				if !strings.HasSuffix(outputs[i], endings[i]) {
					t.Errorf("%s printed\n%swant\n%s", job, outputs[i], endings[i])
				}
			}
			for _, method := range []solver.Method{solver.Backtrack, solver.Queens, solver.Workbench} { // between them, every reader of input
				if got, err := drive(programName(method, language) + " 33"); err == nil || !strings.HasPrefix(got, "Give ") {
					t.Errorf("%s answered bad input with %q", method, got)
				}
			}
		})
	}
}

func buildDriver(t *testing.T, language Language) (drive func(jobs ...string) (string, error)) {
	dir := t.TempDir()
	command := func(words ...string) (string, error) {
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		return strings.ReplaceAll(string(out), "\r", ""), err
	}
	files, build, run := project(language, dir)
	if _, err := command(build[0], map[Language]string{Go: "version", Python: "-V", Java: "-version"}[language]); err != nil {
		solvertest.Missing(t, build[0])
	}
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := command(build...); err != nil {
		t.Fatalf("%s: %v\n%s", build[0], err, out)
	}
	return func(jobs ...string) (string, error) { return command(slices.Concat(run, jobs)...) }
}
