#!/usr/bin/env python3
"""Run your Sudoku or N-Queens solver here, and send its moves to Pencilmark.

    python3 pencilmark.py --key KEY ADDRESS solver.py
    python3 pencilmark.py --key KEY ADDRESS -- COMMAND [ARG ...]

Pencilmark's "Your own solver" page gives the command with its KEY and ADDRESS.
A Python file needs Solution().solveSudoku(board), solve(board) or
solve_sudoku(board). Any other command reads the puzzle, or n, as one line, and
prints "place ROW COL DIGIT" and "erase ROW COL", counting from 1.

It needs Python 3.8 or later, and nothing else.
"""

from __future__ import annotations

import argparse
import builtins
import inspect
import io
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
import types
import urllib.parse
from typing import IO, Any, Callable, Iterable

MAX_PRINT = 8200  # characters between two moves; the server keeps no more
MAX_PRINTED = 16_000_000  # characters in all
MAX_MESSAGE = 2000
GRACE = 1.0  # seconds for the watcher to report its own time limit

# What LeetCode has imported before a solution starts.
PRELUDE = """
import collections, functools, heapq, itertools, math, typing
from typing import *
from collections import *
from functools import *
from heapq import *
from itertools import *
"""


class Trace:
    """The lines of a trace, on their way to a file or a pipe."""

    def __init__(self, out: IO[bytes]) -> None:
        self.out = out
        self.pending: list[str] = []
        self.batch = 1  # grows, so a short run loses nothing if it is killed
        self.sent = 0
        self.printed = 0
        self.printed_here = 0  # since the last move
        self.lock = threading.RLock()

    def move(self, line: str) -> None:
        self.printed_here = 0
        self.pending.append(line)
        if len(self.pending) >= self.batch:
            self.flush()

    def print(self, text: str) -> None:
        text = text[: MAX_PRINT - self.printed_here]
        if text and self.printed < MAX_PRINTED:
            self.printed += len(text)
            self.printed_here += len(text)
            # As escapes, this many emoji would pass the limit on a line.
            self.pending.append(f"print {json.dumps(text, ensure_ascii=False)}\n")
            if len(self.pending) >= self.batch:
                self.flush()

    def end(self, word: str, line: int = 0, message: str = "") -> None:
        details = "" if word == "end" else f" {line} {json.dumps(message[:MAX_MESSAGE])}"
        self.pending.append(f"{word}{details}\n")
        self.flush()

    def flush(self) -> None:
        with self.lock:
            lines = self.pending[:]
            self.out.write("".join(lines).encode(errors="replace"))
            del self.pending[: len(lines)]
            self.sent += len(lines)
            self.batch = min(1 + self.sent // 2000, 500)
            self.out.flush()


# Watching a Python solver. This part runs in a process of its own.


class Printed(io.TextIOBase):
    """Stands in for the solver's standard output and error."""

    encoding = "utf-8"

    def __init__(self, trace: Trace) -> None:
        self.trace = trace

    def write(self, text: str) -> int:
        self.trace.print(text)
        return len(text)


class Watched(list):
    """A list that tells the watcher of changes. Its copies are plain lists."""

    __slots__ = ("watcher", "number")

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, (list(self),)


def watch_changes(name: str) -> None:
    change = getattr(list, name)

    def changed(self: Watched, *args: Any, **options: Any) -> Any:
        result = change(self, *args, **options)
        self.watcher.compare(sys._getframe(1))
        return result

    setattr(Watched, name, changed)


for method in "__setitem__ __delitem__ __iadd__ append clear extend insert pop remove reverse sort".split():
    watch_changes(method)


class Row(Watched):
    """A row of the board. Its number is 0 once it has been replaced."""

    __slots__ = ()

    def __setitem__(self, index: Any, value: Any) -> None:
        list.__setitem__(self, index, value)
        watcher = self.watcher
        if isinstance(index, slice) or len(self) != watcher.size:
            watcher.compare(sys._getframe(1))
        elif self.number:
            watcher.wrote(self.number, index % watcher.size + 1, value, sys._getframe(1))


class Watcher:
    """Gives a solver its board, and reports each write with its line and call depth."""

    def __init__(self, trace: Trace, puzzle: str, path: str) -> None:
        self.trace, self.puzzle, self.path = trace, puzzle, path
        self.size = round(len(puzzle) ** 0.5)
        self.digits = {spelt: d for d in range(1, self.size + 1) for spelt in (d, str(d))}
        self.shown = [self.digits.get(char, 0) for char in puzzle]  # the board as last reported
        self.strays: dict[int, tuple[int, str]] = {}  # by cell: the line that wrote no digit, and what it wrote
        self.depths: dict[types.FrameType, int] = {}
        self.rows: list[Row] = []
        self.board = Watched()
        self.board.watcher = self

    def lay_out(self, as_text: bool) -> Watched:
        cells = list(self.puzzle) if as_text else self.shown
        list.extend(self.board, (cells[at : at + self.size] for at in range(0, len(cells), self.size)))
        self.adopt_rows()
        return self.board

    def adopt_rows(self) -> None:
        for row in self.rows:
            row.number = 0
        self.rows = []
        for number, row in enumerate(self.board[: self.size], 1):
            if not isinstance(row, list):
                continue
            if not isinstance(row, Row) or getattr(row, "number", 0):
                row = Row(row)
                list.__setitem__(self.board, number - 1, row)
            row.watcher, row.number = self, number
            self.rows.append(row)

    def digit(self, value: Any) -> int:
        try:
            return self.digits.get(value, 0)
        except TypeError:  # such as a set of candidates
            return 0

    def wrote(self, row: int, col: int, value: Any, frame: Any) -> None:
        digit, cell = self.digit(value), (row - 1) * self.size + col - 1
        line, depth = self.locate(frame)
        self.shown[cell] = digit
        if self.strays:
            self.strays.pop(cell, None)
        if digit:
            self.trace.move(f"place {row} {col} {digit} @{line} {depth}\n")
            return
        if value not in (".", 0, "0", "", " ", None):
            self.strays[cell] = line, repr(value)[:40]
        self.trace.move(f"erase {row} {col} @{line} {depth}\n")

    def compare(self, frame: Any) -> None:
        """Reports what a change of more than one cell has done, erasures first."""
        self.adopt_rows()
        changes = [
            (self.digit(value) != 0, row, col, value)
            for row, cells in enumerate(self.board[: self.size], 1)
            if isinstance(cells, (list, tuple, str)) and len(cells) == self.size
            for col, value in enumerate(cells, 1)
            if self.digit(value) != self.shown[(row - 1) * self.size + col - 1]
        ]
        for _, row, col, value in sorted(changes, key=lambda change: change[0]):
            self.wrote(row, col, value, frame)

    def locate(self, frame: Any) -> tuple[int, int]:
        """Returns the solver's line at a frame, and how many of its calls are open."""
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if not frame:
            return 0, 0
        return frame.f_lineno or 0, self.depths.get(frame) or self.measure(frame)

    def measure(self, frame: Any) -> int:
        if len(self.depths) > 2000:
            self.depths.clear()
        unknown = []
        while frame and frame not in self.depths:
            if frame.f_code.co_filename == self.path:
                unknown.append(frame)
            frame = frame.f_back
        depth = self.depths[frame] if frame else 0
        for frame in reversed(unknown):
            depth += 1
            self.depths[frame] = depth
        return depth

    def reporter(self, word: str) -> Callable[..., None]:
        """Returns place or erase, for a solver that works on copies of the board."""

        def report(*numbers: Any) -> None:
            line, depth = self.locate(sys._getframe(1))
            words = " ".join(str(number)[:20] for number in numbers).split()
            self.trace.move(f"{word} {' '.join(words)} @{line} {depth}\n")

        return report

    def solve(self) -> None:
        """Runs the solver to its end, and reports how that came."""
        try:
            found = find_solver(load(self.path))
            if not found:
                wanted = "Solution().solveSudoku(board), solve(board) or solve_sudoku(board)"
                return self.trace.end("fail", 0, f"there is no function to call. The file needs {wanted}.")
            function, as_text = found
            function(self.lay_out(as_text))
        except SystemExit as error:
            if error.code:
                return self.fail(error)
        except BaseException as error:
            return self.fail(error)
        self.compare(None)
        for cell, (line, value) in self.strays.items():
            name = f"r{cell // self.size + 1}c{cell % self.size + 1}"
            return self.trace.end("fail", line, f"it left {value} in {name}, which is not a digit from 1 to {self.size}.")
        return self.trace.end("end")

    def fail(self, error: BaseException) -> None:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == self.path]
        message = traceback.format_exception_only(type(error), error)[-1].strip()
        if isinstance(error, SyntaxError) and error.filename == self.path:
            lines = [error.lineno]
        self.trace.end("fail", (lines[-1] or 0) if lines else 0, message)

    def keep_time(self, seconds: float, solver: int) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            time.sleep(0.02)
            self.trace.flush()
        line, _ = self.locate(sys._current_frames().get(solver))
        self.trace.end("slow", line, f"The limit is {seconds:g} s.")
        os._exit(0)


def load(path: str) -> types.ModuleType:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    module = sys.modules["__solver__"] = types.ModuleType("__solver__")
    module.__file__ = path
    sys.argv, sys.path[0], sys.dont_write_bytecode = [path], os.path.dirname(path), True
    exec(PRELUDE, vars(module))
    exec(code, vars(module))
    return module


def find_solver(module: types.ModuleType) -> tuple[Callable[[Any], Any], bool] | None:
    """Returns the function to call, and whether its board is of characters."""
    if hasattr(getattr(module, "Solution", None), "solveSudoku"):
        return module.Solution().solveSudoku, True
    for name in "solve_sudoku", "solve", "solveSudoku":
        try:
            function = getattr(module, name)
            inspect.signature(function).bind("board")
        except (AttributeError, TypeError, ValueError):  # it is absent, or a helper that takes more
            continue
        return function, name == "solveSudoku"
    return None


def watch(puzzle: str, path: str, seconds: float) -> None:
    """Writes a solver's trace to standard output, which the solver cannot reach."""
    trace = Trace(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)
    sys.stdout = sys.stderr = Printed(trace)
    watcher = Watcher(trace, puzzle, os.path.abspath(path))
    vars(builtins).update(place=watcher.reporter("place"), erase=watcher.reporter("erase"))
    threading.Thread(target=watcher.keep_time, args=(seconds, threading.get_ident()), daemon=True).start()
    watcher.solve()
    os._exit(0)


# Recording a program, and sending its trace.


def end_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
        return
    try:
        os.killpg(process.pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):  # they have all ended
        pass


def copy_output(process: subprocess.Popen[bytes], trace: Trace) -> None:
    """Turns a command's output into a trace."""
    assert process.stdout
    starts_line = True
    for line in iter(lambda: process.stdout.readline(MAX_PRINT), b""):
        text = line.decode("utf-8-sig", errors="replace")
        if not starts_line or text.split()[:1] not in (["place"], ["erase"]):
            trace.print(text)
        elif text.endswith("\n") or len(line) == MAX_PRINT or process.wait() == 0:  # else it was cut short
            trace.move(text.rstrip() + "\n")
        starts_line = text.endswith("\n")


def record(command: list[str], watched: bool, given: str, seconds: float, out: IO[bytes]) -> None:
    """Runs a program on one puzzle, and writes its moves and its ending."""
    if watched:
        command = [sys.executable, os.path.abspath(__file__), "--watch", given, command[0], str(seconds)]
    trace, late = Trace(out), threading.Event()
    with tempfile.TemporaryFile() as question, tempfile.TemporaryFile() as errors:
        question.write(b"" if watched else given.encode() + b"\n")
        question.seek(0)
        process = subprocess.Popen(command, stdin=question, stdout=subprocess.PIPE, stderr=errors, start_new_session=True)

        def keep_time() -> None:
            try:
                process.wait(seconds + GRACE * watched)
            except subprocess.TimeoutExpired:
                late.set()
            end_with_children(process)

        threading.Thread(target=keep_time, daemon=True).start()
        try:
            if watched:
                out.writelines(line for line in process.stdout or [] if line.endswith(b"\n"))
            else:
                copy_output(process, trace)
            status = process.wait()
        finally:
            end_with_children(process)
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - MAX_MESSAGE // 2))
        message = errors.read().decode(errors="replace")

    # A trace ends at its first ending, so after the watcher's own this one is not read.
    if late.is_set():
        trace.end("slow", 0, f"The limit is {seconds:g} s.")
    elif status:
        trace.end("fail", 0, f"{message.strip()} (exit status {status})".strip())
    else:
        trace.print(message)
        trace.end("end")


def source_of(command: Iterable[str]) -> dict[str, str]:
    """Returns the name and text of the first file of source that a command names."""
    for path in command:
        if path.lower().endswith((".py", ".java", ".go", ".js", ".mjs", ".c", ".cpp")) and os.path.isfile(path):
            with open(path, encoding="utf-8", errors="replace") as file:
                return {"file": os.path.basename(path), "source": file.read(200_000)}
    return {}


def ask(address: str, key: str, body: IO[bytes] | None = None) -> Any:
    import urllib.error  # here, since the watcher starts sooner without them
    import urllib.request

    request = urllib.request.Request(address, body, {"Content-Type": "text/plain; charset=utf-8"})
    request.add_unredirected_header("Authorization", "Bearer " + key)
    if body:
        request.add_header("Content-Length", str(body.seek(0, os.SEEK_END)))
        body.seek(0)
    try:
        with urllib.request.urlopen(request, timeout=120) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as refusal:
        is_ours = refusal.headers.get_content_type() == "application/json"
        sys.exit(f"pencilmark: {json.load(refusal).get('error') if is_ours else refusal}")
    except OSError as error:
        sys.exit(f"pencilmark: {address} cannot be reached: {getattr(error, 'reason', error)}")
    except ValueError:
        sys.exit(f"pencilmark: {address} is not Pencilmark's: copy the command from its page again")


def send(address: str, key: str, command: list[str], watched: bool, seconds: float | None) -> None:
    """Runs a program on a task's puzzles until it is wrong, and prints what the server makes of it."""
    task = ask(address, key)
    for number, puzzle in enumerate(task["puzzles"], 1):
        if watched and "n" in puzzle:
            sys.exit(f"pencilmark: a program for queens prints its moves: end the command with -- python3 {command[0]}")
        if len(task["puzzles"]) > 1:
            print(f"Puzzle {number} of {len(task['puzzles'])}", flush=True)
        with tempfile.TemporaryFile() as body:
            body.write(json.dumps({**puzzle, **source_of(command)}).encode() + b"\n")
            record(command, watched, str(puzzle.get("puzzle") or puzzle["n"]), seconds or task["seconds"], body)
            run = ask(urllib.parse.urljoin(address, task["post"]), key, body)
        report = run.get("program") or {"text": f"The run has no verdict: {run.get('reason')}."}
        print(report["text"])
        message = report.get("ending", {}).get("message", "")
        if message not in report["text"]:
            print("Afterwards:", message)
        print(f"{run['steps']:,} steps, {run['guesses']:,} guesses. Replay:", urllib.parse.urljoin(address, "/runs/" + run["id"]))
        if report.get("verdict") not in ("right", "no-solution"):
            break
    print(ask(address, key).get("standing", ""))


def main(args: list[str]) -> None:
    if args[:1] == ["--watch"]:
        return watch(args[1], args[2], float(args[3]))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--key", required=True, help="lets this send to your profile")
    parser.add_argument("--time-limit", type=float, metavar="SECONDS", help="for each puzzle")
    parser.add_argument("address", help="where the server gives the puzzles")
    parser.add_argument("file", nargs="?", help="your solver, in Python")
    split = args.index("--") if "--" in args else len(args)
    options, command = parser.parse_args(args[:split]), args[split + 1 :]
    if bool(options.file) == bool(command):
        parser.error("name your Python file, or else put -- and then your command")
    if options.file and not os.path.isfile(options.file):
        sys.exit(f"pencilmark: {options.file}: no such file")
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    try:
        return send(options.address, options.key, command or [options.file], not command, options.time_limit)
    except OSError as error:
        sys.exit(f"pencilmark: {error}")
    except KeyboardInterrupt:
        sys.exit("pencilmark: interrupted")


if __name__ == "__main__":
    main(sys.argv[1:])
