package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver/judge"
)

const (
	watcherGrace = time.Second     // for pencilmark.py to start, and to report the time limit with its line
	drainTime    = 3 * time.Second // for reading what a program left in its pipe
)

// studentProgram is a solver that is ready to be run.
type studentProgram struct {
	command []string // for a Python file: the interpreter, and then the file
	watched bool
	source  judge.Source
	folder  string // temporary
}

func newStudentProgram(command []string, watched bool, source judge.Source) (*studentProgram, error) {
	folder, err := os.MkdirTemp("", "pencilmark-trace-")
	return &studentProgram{command, watched, source, folder}, err
}

func (p *studentProgram) close() { _ = os.RemoveAll(p.folder) }

func pythonProgram(path string) (*studentProgram, error) {
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".py" && slices.Contains(sourceExtensions, extension) {
		return nil, usageError{fmt.Errorf(`%s is not Python: have it print its moves, and put "--" before the command that runs it`, path)}
	}
	source, err := readSource(path)
	if err != nil {
		return nil, err
	}
	for _, name := range pythonNames {
		if python, err := exec.LookPath(name); err == nil {
			return newStudentProgram([]string{python, path}, true, source)
		}
	}
	return nil, errors.New(`there is no python3 on the PATH: install Python 3, or have your solver print its moves and put "--" before its command`)
}

// sourceExtensions are those of the files that are kept as a command's source, if it names one.
var sourceExtensions = []string{".py", ".java", ".go", ".js", ".mjs", ".c", ".cpp"}

func commandProgram(command []string) (*studentProgram, error) {
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("the command %q cannot be run: %w", command[0], errors.Unwrap(err))
	}
	for _, arg := range command {
		if !slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(arg))) {
			continue
		}
		if source, err := readSource(arg); err == nil {
			return newStudentProgram(command, false, source)
		}
	}
	return newStudentProgram(command, false, judge.Source{})
}

func readSource(path string) (judge.Source, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return judge.Source{}, fmt.Errorf("%s: no such file", path)
	}
	if err != nil {
		return judge.Source{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, 2*judge.MaxSource))
	if err != nil {
		return judge.Source{}, err
	}
	return judge.Source{File: filepath.Base(path), Text: string(text)}.Clean()
}

// start runs the program on one problem. Stop ends it and its children, and waits for that.
func (p *studentProgram) start(ctx context.Context, given string, limit time.Duration) (moves judge.Moves, stop func(), err error) {
	cmd, patience := exec.Command(p.command[0], p.command[1:]...), limit
	cmd.Stdin = strings.NewReader(given + "\n")
	if p.watched {
		watcher := filepath.Join(p.folder, "pencilmark.py")
		if err := os.WriteFile(watcher, judge.Watcher, 0o600); err != nil {
			return moves, nil, err
		}
		cmd, patience = exec.Command(p.command[0], watcher, "--watch", given, p.command[1], fmt.Sprint(limit.Seconds())), limit+watcherGrace
	}
	lines, pipe, err := os.Pipe()
	if err != nil {
		return moves, nil, err
	}
	defer pipe.Close()
	var stderr excerpt
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = pipe, &stderr, drainTime/10
	keepChildrenTogether(cmd)
	if err := cmd.Start(); err != nil {
		lines.Close()
		return moves, nil, fmt.Errorf("the program cannot be started: %w", err)
	}

	running, cancel := context.WithTimeout(ctx, patience)
	spare := context.AfterFunc(running, func() { killWithChildren(cmd.Process) })
	ended, killed := make(chan struct{}), false
	go func() {
		_ = cmd.Wait() // its state says all that matters
		killed = !spare()
		killWithChildren(cmd.Process)
		time.AfterFunc(drainTime, func() { lines.Close() }) // a child that left the group may hold the pipe open
		close(ended)
	}()
	moves = judge.Moves{Lines: lines, Bare: !p.watched, Ended: func() (judge.Ending, string) {
		<-ended
		switch {
		case ctx.Err() != nil:
			return judge.Ending{Kind: judge.Cut}, stderr.String()
		case killed:
			return judge.Ending{Kind: judge.TimeLimit, Message: fmt.Sprintf("The limit is %g s.", limit.Seconds())}, stderr.String()
		case cmd.ProcessState.Success():
			return judge.Ending{Kind: judge.Returned}, stderr.String()
		}
		message := strings.TrimSpace(fmt.Sprintf("%s (%s)", strings.TrimSpace(stderr.String()), cmd.ProcessState))
		return judge.Ending{Kind: judge.Failed, Line: p.lineIn(message), Message: message}, ""
	}}
	return moves, func() {
		cancel()
		<-ended
		lines.Close()
	}, nil
}

// lineIn finds the innermost line of the source in a stack trace, or returns 0.
// Python lists that one last, and other languages first.
func (p *studentProgram) lineIn(message string) (line int) {
	if p.source.File == "" {
		return 0
	}
	for _, match := range regexp.MustCompile(regexp.QuoteMeta(p.source.File)+`(", line |:)(\d{1,6})`).FindAllStringSubmatch(message, -1) {
		line, _ = strconv.Atoi(match[2])
		if match[1] == ":" {
			break
		}
	}
	return line
}

// excerpt keeps the start and the end of what is written to it: languages differ in where they put the error.
type excerpt struct {
	text    []byte
	dropped bool
}

const excerptHalf = judge.MaxMessage/2 - 50

func (t *excerpt) Write(more []byte) (int, error) {
	t.text = append(t.text, more...)
	if over := len(t.text) - 2*excerptHalf; over > 0 {
		t.text, t.dropped = slices.Delete(t.text, excerptHalf, excerptHalf+over), true
	}
	return len(more), nil
}

func (t *excerpt) String() string {
	if t.dropped {
		return fmt.Sprintf("%s\n…\n%s", t.text[:excerptHalf], t.text[excerptHalf:])
	}
	return string(t.text)
}
