def solve(board):
    for row, col in blanks(board):
        for digit in DIGITS:
            board[row][col] = digit
            if fits(board, (row, col), digit) and solve(board):
                return True
        board[row][col] = 0  # undo
        return False
    return FINISHED
