def solve(board):
    while True:
        options = {cell: [d for d in DIGITS if fits(board, cell, d)] for cell in blanks(board)}
        if not options:
            return FINISHED
        row, col = min(options, key=lambda cell: len(options[cell]))
        if len(options[row, col]) != 1:
            break
        board[row][col] = options[row, col][0]
    for digit in options[row, col]:
        before = [line[:] for line in board]
        board[row][col] = digit
        if solve(board):
            return True
        board[:] = before  # undo
    return False
