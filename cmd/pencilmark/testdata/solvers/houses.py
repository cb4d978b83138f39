# Each style of solver is run with this before it. The tests plant their bugs by replacing these words.
DIGITS = range(1, 10)
FINISHED = True


def houses(row, col):
    return [("row", row), ("column", col), ("box", row // 3, col // 3), ]


CELLS = [(row, col) for row in range(9) for col in range(9)]
PEERS = {a: [b for b in CELLS if b != a and set(houses(*a)) & set(houses(*b))] for a in CELLS}


def fits(board, cell, digit):
    return all(board[row][col] != digit for row, col in PEERS[cell])


def blanks(board):
    return [(row, col) for row, col in CELLS if board[row][col] == 0]


