"""Solve a Sudoku by recursive backtracking.

Run: python3 backtrack.py PUZZLE
"""
import re
import sys


# @begin
def solve():
    if 0 not in grid:
        return True  # @solution
    cell = grid.index(0)  # the first empty cell
    for digit in range(1, size + 1):
        if clashes(cell, digit):  # @reject
            counts["eliminations"] += 1  # @hide
            continue  # @reject
        grid[cell] = digit  # @guess
        counts["guesses"] += 1  # @hide
        if solve():
            return True
        grid[cell] = 0  # @backtrack
        counts["backtracks"] += 1  # @hide
    return False  # @exhausted
# @end


# @include sudoku
