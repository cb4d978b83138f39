import re
import sys

# Both problems have one form. A variable is a cell, or a row of queens, and its
# value is a digit, or a column, from 1. A house needs each value once.
text = sys.argv[1] if len(sys.argv) > 1 else ""
queens = bool(re.fullmatch(r"[1-9]|[12][0-9]|3[0-2]", text))
if queens:
    size = int(text)
    board = [0] * size  # each variable's value; 0 is none
    houses = [list(range(size))]
elif re.fullmatch(r"[.0-4]{16}|[.0-6]{36}|[.0-9]{81}", text):
    board = [int(char) for char in text.replace(".", "0")]
    size, tall, wide = {16: (4, 2, 2), 36: (6, 2, 3), 81: (9, 3, 3)}[len(board)]
    houses = [[] for _ in range(3 * size)]  # rows, columns, then boxes
    for v in range(len(board)):
        row, col = divmod(v, size)
        for house in (row, size + col, 2 * size + row - row % tall + col // wide):
            houses[house].append(v)
else:
    sys.exit("Give a puzzle of 16, 36 or 81 characters, with . for a blank, or n from 1 to 32.")

first_only = not queens or sys.argv[2:] == ["first"]
needs = [(house, value) for house in houses for value in range(1, size + 1)]
neighbours = [sorted({x for house in houses if v in house for x in house} - {v}) for v in range(len(board))]
for v, given in enumerate(board):
    if given and any(board[x] == given for x in neighbours[v]):
        sys.exit(f"The {given} at r{v // size + 1}c{v % size + 1} clashes.")

counts = {"guesses": 0, "choices": 0, "backtracks": 0, "solutions": 0}


def count_guess(alternatives):
    counts["guesses"] += 1
    counts["choices"] += alternatives > 1


def count_solution():
    """Return whether the search is to stop."""
    counts["solutions"] += 1
    if first_only:
        print(*board, sep=" " if queens else "")
    return first_only


def print_counts():
    for name, count in counts.items():
        print(name, count)
