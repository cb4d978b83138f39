"""Place n queens so that none attacks another.

Run: python3 queens.py N [first]
"""
import sys


# @begin
def fill(row):  # returns True to stop
    if row == n:
        counts["solutions"] += 1  # @solution
        return first_only
    for col in range(n):
        if attacked(row, col):  # @reject
            counts["eliminations"] += 1  # @hide
            continue  # @reject
        queen[row] = col  # @guess
        counts["guesses"] += 1  # @hide
        if fill(row + 1):
            return True
        queen[row] = None  # @backtrack
        counts["backtracks"] += 1  # @hide
    return False  # @exhausted

  # @hide
def attacked(row, col):
    for r in range(row):
        across = abs(col - queen[r])
        if across == 0 or across == row - r:
            return True
    return False
# @end


if len(sys.argv) < 2 or not sys.argv[1].isdecimal() or not 1 <= int(sys.argv[1]) <= 32:
    sys.exit("Give n, a whole number from 1 to 32.")
n = int(sys.argv[1])
first_only = sys.argv[2:] == ["first"]
queen = [None] * n  # each row's column, both from 0

counts = {"guesses": 0, "backtracks": 0, "eliminations": 0, "solutions": 0}
fill(0)
for name, count in counts.items():
    print(name, count)
