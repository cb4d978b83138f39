"""Solve a Sudoku with candidate lists, the shortest list first.

Run: python3 backtrack_fewest.py PUZZLE
"""
# @include lists
def next_cell():  # the fewest candidates
    empty = [c for c, d in enumerate(grid) if d == 0]
    return min(empty, key=lambda c: len(candidates(c)))
# @end


# @include sudoku
