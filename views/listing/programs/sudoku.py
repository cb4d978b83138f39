def clashes(cell, digit):
    """Whether the cell's row, column or box has the digit."""
    row, col = divmod(cell, size)
    corner = (row - row % tall) * size + col - col % wide
    return (digit in grid[row * size:(row + 1) * size]
            or digit in grid[col::size]
            or any(digit in grid[i:i + wide] for i in range(corner, corner + tall * size, size)))


if len(sys.argv) != 2 or not re.fullmatch(r"[.0-4]{16}|[.0-6]{36}|[.0-9]{81}", sys.argv[1]):
    sys.exit("Give the puzzle as 16, 36 or 81 characters, with . for a blank.")
grid = [0] * len(sys.argv[1])  # in reading order; 0 is a blank
size, tall, wide = {16: (4, 2, 2), 36: (6, 2, 3), 81: (9, 3, 3)}[len(grid)]  # the board, and a box
for at, given in enumerate(map(int, sys.argv[1].replace(".", "0"))):
    if given and clashes(at, given):
        sys.exit(f"The {given} at r{at // size + 1}c{at % size + 1} clashes.")
    grid[at] = given

counts = {"guesses": 0, "backtracks": 0, "eliminations": 0, "solutions": 0}
if solve():
    counts["solutions"] += 1
    print("".join(map(str, grid)))
for name, count in counts.items():
    print(name, count)
