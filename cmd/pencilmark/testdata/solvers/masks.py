def solve_sudoku(board):
    masks = collections.Counter()
    for row, col in CELLS:
        for house in houses(row, col):
            masks[house] |= 1 << board[row][col]

    def flip(row, col, digit):
        for house in houses(row, col):
            masks[house] ^= 1 << digit

    def fill(todo):
        if not todo:
            return FINISHED
        row, col = todo[0]
        for digit in DIGITS:
            if not any(masks[house] >> digit & 1 for house in houses(row, col)):
                board[row][col] = digit
                flip(row, col, digit)
                if fill(todo[1:]):
                    return True
                flip(row, col, digit)  # undo
        board[row][col] = 0  # undo
        return False

    fill(blanks(board))
