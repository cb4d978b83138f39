package main

import "github.com/alecthomas/kong"

// commands is every command, in the order in which --help lists them.
var commands = []kong.Option{
	command[backupCmd]("backup", "Write a consistent copy of the database, even while the server runs."),
	command[compareCmd]("compare", "Run several methods on many puzzles, and compare their choices and time."),
	command[convertCmd]("convert", "Write the same puzzles in another format."),
	command[explainCmd]("explain", "Solve each puzzle, and print every step in words."),
	command[exportCmd]("export", "Write the library as one portable archive, even while the server runs."),
	command[findCmd]("find", "List every instance of a technique in a position."),
	command[generateCmd]("generate", "Make new puzzles, each with one solution."),
	command[importCmd]("import", "Add an archive, or a file of puzzles in any format, to the library."),
	command[keyCmd]("key", `Print the owner's key, which a script sends as "Authorization: Bearer KEY".`),
	command[queensCmd]("queens", "List or count the ways to place N queens."),
	command[rateCmd]("rate", "Say how hard each puzzle is, and which techniques it needs."),
	command[restoreCmd]("restore", "Put a backup in the database's place, keeping what it replaces."),
	command[serveCmd]("serve", "Serve the notebook, and print its address. This is the default.", `default:"withargs"`),
	command[solveCmd]("solve", `Print a line for each puzzle: its solution, "none", "many" or "invalid".`),
	command[traceCmd]("trace", "Run your own solver, record its moves, and find its first fault."),
}

// command describes one whose flags are the struct T. Each parser gets a T of its own.
func command[T any](name, help string, tags ...string) kong.Option {
	return kong.OptionFunc(func(k *kong.Kong) error {
		return kong.DynamicCommand(name, help, "", new(T), tags...).Apply(k)
	})
}
