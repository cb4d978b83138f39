def clashes(cell, digit):
    """Whether the cell's row, column or box has the digit."""
    row, col = divmod(cell, 9)
    corner = row // 3 * 27 + col // 3 * 3
    return (digit in grid[row * 9:row * 9 + 9]
            or digit in grid[col::9]
            or any(digit in grid[i:i + 3] for i in range(corner, corner + 27, 9)))


if len(sys.argv) != 2 or not re.fullmatch(r"[.0-9]{81}", sys.argv[1]):
    sys.exit("Give the puzzle as 81 characters, with . for a blank.")
grid = [0] * 81  # in reading order; 0 is a blank
for at, given in enumerate(map(int, sys.argv[1].replace(".", "0"))):
    if given and clashes(at, given):
        sys.exit(f"The {given} at r{at // 9 + 1}c{at % 9 + 1} clashes.")
    grid[at] = given

counts = {"guesses": 0, "backtracks": 0, "eliminations": 0, "solutions": 0}
if solve():
    counts["solutions"] += 1
    print("".join(map(str, grid)))
for name, count in counts.items():
    print(name, count)
