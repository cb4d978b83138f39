// Pencilmark is a notebook that shows how Sudoku and N-Queens get solved. With
// no arguments it serves the notebook; "pencilmark --help" lists the commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// The exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1 // bad input, or a failure
	exitUsage       = 2
	exitInterrupted = 130 // what a shell reports for Ctrl-C
)

// env is the outside world as a command sees it. A command is a kong struct
// with a method Run(*env) error.
type env struct {
	ctx    context.Context // ends on Ctrl-C
	stdin  io.Reader
	stdout io.Writer
	stderr io.Writer
}

// warn writes one message to standard error.
func (e *env) warn(message any) { fmt.Fprintln(e.stderr, "pencilmark:", message) }

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("already reported")

// usageError is a fault in the flags rather than in the input.
type usageError struct{ error }

const description = `A notebook that shows how Sudoku and N-Queens get solved.

Examples:

	pencilmark                           serve the notebook, and print its address
	pencilmark --classroom               serve a class on the local network
	pencilmark explain puzzle.txt        every step, in words
	pencilmark solve < many.txt          a solution per line
	pencilmark generate --level hard     a new puzzle
	pencilmark queens 12 --count         how many ways there are to place 12 queens`

func main() {
	os.Exit(run(&env{untilSignal(), os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

// untilSignal returns a context that ends on Ctrl-C, "kill", or the closing of the terminal.
func untilSignal() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		// A closing terminal hangs up twice, and takes with it whatever read our output.
		signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
		stop() // a second Ctrl-C ends the process at once
	})
	return ctx
}

// run does one command line and returns its exit status.
func run(e *env, args []string) int {
	var flags struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	answered := false // by --help or --version
	parser := kong.Must(&flags, append([]kong.Option{
		kong.Name("pencilmark"), kong.Description(description), kong.Vars{"version": "pencilmark " + version(), "maxSteps": strconv.Itoa(recorder.DefaultMaxSteps)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(e.stdout, e.stderr), kong.Exit(func(int) { answered = true }),
		kong.PostBuild(allowDashedPuzzles),
	}, commands...)...)
	parsed, err := parser.Parse(args)
	if answered {
		return exitDone
	}
	if err != nil {
		err = usageError{cmp.Or(unknownCommand(parser, args), err)}
	} else {
		err = parsed.Run(e)
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errReported):
		return exitFailed
	case errors.Is(err, context.Canceled):
		e.warn("interrupted")
		return exitInterrupted
	case errors.As(err, new(usageError)):
		e.warn(err)
		fmt.Fprintln(e.stderr, `Run "pencilmark --help" for the commands and their flags.`)
		return exitUsage
	}
	e.warn(err)
	return exitFailed
}

// unknownCommand names a first word that is no command, or returns nil. The
// parser takes it for a stray argument of the default command.
func unknownCommand(parser *kong.Kong, args []string) error {
	var names []string
	for _, child := range parser.Model.Children {
		names = append(names, child.Name)
	}
	if len(args) == 0 || strings.HasPrefix(args[0], "-") || slices.Contains(names, args[0]) {
		return nil
	}
	return fmt.Errorf("there is no command %.40q: start with one of %s", args[0], strings.Join(names, ", "))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.2.0"
}
