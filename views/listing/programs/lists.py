import re
import sys


def candidates(cell):
    return [digit for digit in range(1, size + 1) if not clashes(cell, digit)]


# @begin
def solve():
    stack = []
    while 0 in grid:
        cell = next_cell()
        digits = candidates(cell)  # @reject
        counts["eliminations"] += size - len(digits)  # @hide
        while not digits:  # fly back
            if not stack:
                return False  # @exhausted
            cell, digits = stack.pop()  # @backtrack
            grid[cell] = 0  # @backtrack
            counts["backtracks"] += 1  # @hide
        grid[cell] = digits.pop(0)  # @guess
        counts["guesses"] += 1  # @hide
        stack.append((cell, digits))
    return True  # @solution

  # @hide
