package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/picture"
)

// inputArg is the INPUT of every command that reads puzzles. Embed it.
type inputArg struct {
	Input string `arg:"" optional:"" name:"INPUT" help:"A file, a picture, or a puzzle itself; standard input when absent or \"-\"."`
}

// A puzzle whose first blank is "-" looks like a flag. So kong is told to offer
// INPUT each flag that it does not know, and decodeInput takes only a puzzle.
func allowDashedPuzzles(k *kong.Kong) error {
	for _, cmd := range k.Model.Children {
		for _, arg := range cmd.Positional {
			if arg.Name == "INPUT" {
				arg.PassthroughMode, arg.Mapper = kong.PassThroughModeAll, kong.MapperFunc(decodeInput)
			}
		}
	}
	return nil
}

func decodeInput(ctx *kong.DecodeContext, target reflect.Value) error {
	arg := ctx.Scan.Pop().String()
	// kong has already split what it took for a flag.
	if next := ctx.Scan.Peek(); next.Type == kong.ShortFlagTailToken {
		arg += ctx.Scan.Pop().String()
	} else if next.Type == kong.FlagValueToken {
		arg += "=" + ctx.Scan.Pop().String()
	}
	if _, err := os.Stat(arg); err != nil && len(arg) > 1 && arg[0] == '-' && !looksLikePuzzle(arg) {
		return fmt.Errorf("unknown flag %s", arg)
	}
	target.SetString(arg)
	return nil
}

// open returns the input's text, which for a picture is the position that it shows.
func (a inputArg) open(e *env) (io.ReadCloser, error) {
	source, err := a.source(e)
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReader(source)
	if head, _ := buffered.Peek(picture.HeadSize); picture.Is(head) { // an error comes again with the next read
		defer source.Close()
		return transcribe(e, buffered)
	}
	return struct {
		io.Reader
		io.Closer
	}{buffered, source}, nil
}

// source returns the input's bytes. Ctrl-C fails any read of them, even a blocked one.
func (a inputArg) source(e *env) (io.ReadCloser, error) {
	if a.Input == "" || a.Input == "-" {
		return interruptible(e.ctx, io.NopCloser(e.stdin)), nil
	}
	info, err := os.Stat(a.Input)
	switch {
	case err != nil && looksLikePuzzle(a.Input):
		return io.NopCloser(strings.NewReader(a.Input)), nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such file", a.Input)
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder: name a file in it", a.Input)
	}
	file, err := os.Open(a.Input)
	if err != nil {
		return nil, err
	}
	return interruptible(e.ctx, file), nil
}

// each calls do with every good puzzle, until do fails or Ctrl-C is pressed.
// It warns of each bad one and goes on, and then returns errReported.
func (a inputArg) each(e *env, do func(solver.Entry) error) error {
	return a.eachAllowing(e, func(solver.Entry) bool { return false }, do)
}

// eachAllowing is each, but only warns of a bad puzzle that the command can still use.
func (a inputArg) eachAllowing(e *env, usable func(solver.Entry) bool, do func(solver.Entry) error) error {
	input, err := a.open(e)
	if err != nil {
		return err
	}
	defer input.Close()
	var result error
	for entry, err := range solver.Read(input) {
		if e.ctx.Err() != nil {
			return e.ctx.Err()
		}
		if _, bad := errors.AsType[*solver.InputError](err); bad {
			e.warn(err)
			if !usable(entry) {
				result = errReported
				continue
			}
			err = nil
		}
		if entry.Warning != nil {
			e.warn(entry.Warning)
		}
		if err == nil {
			err = do(entry)
		}
		if err != nil {
			return err
		}
	}
	return result
}

// looksLikePuzzle tells a puzzle, even a mistyped one, from the name of a file:
// it has half of a 9×9 grid of digits and blanks, or most of a 4×4 and no word.
func looksLikePuzzle(arg string) bool {
	const largest = int(solver.CellCount)
	cells, letters := 0, 0
	for _, char := range arg {
		if strings.ContainsRune("0123456789.xX*_-·,;\t", char) || char >= '０' && char <= '９' {
			cells++
		} else if unicode.IsLetter(char) {
			letters++
		}
	}
	if _, err := solver.Parse(arg); err == nil || format.IsPacked(arg) || strings.Contains(arg, "://") || strings.HasPrefix(arg, "{") {
		return true
	}
	if isPath := strings.Contains(arg, "/") && !strings.ContainsAny(arg, " :\n"); isPath {
		return cells >= largest
	}
	return cells > largest/2 || cells >= solver.Shape4.CellCount()*3/4 && letters <= 1
}

// interruptible copies source through a pipe, since a read of a terminal
// cannot be cancelled but a read of a pipe can.
func interruptible(ctx context.Context, source io.ReadCloser) io.ReadCloser {
	r, w := io.Pipe()
	stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		defer source.Close()
		defer stop()
		// Hiding WriteTo keeps the large buffer in use, and so the hand-overs few.
		_, err := io.CopyBuffer(w, struct{ io.Reader }{source}, make([]byte, 256<<10))
		w.CloseWithError(err)
	}()
	return r
}
