def solve(board):
    for row, col in blanks(board):
        for digit in DIGITS:
            if fits(board, (row, col), digit):
                board[row][col] = digit
                if solve(board):
                    return True
                board[row][col] = 0  # undo
        return False
    return FINISHED
