def solve(board):
    options = {cell: [d for d in DIGITS if fits(board, cell, d)] for cell in blanks(board)}
    if not options:
        return FINISHED
    row, col = min(options, key=lambda cell: len(options[cell]))
    for digit in options[row, col]:
        board[row][col] = digit
        if solve(board):
            return True
        board[row][col] = 0  # undo
    return False
