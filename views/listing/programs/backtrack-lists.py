"""Solve a Sudoku with candidate lists, column by column.

Run: python3 backtrack_lists.py PUZZLE
"""
# @include lists
def next_cell():  # down the columns
    for col in range(size):
        for cell in range(col, len(grid), size):
            if grid[cell] == 0:
                return cell
# @end


# @include sudoku
