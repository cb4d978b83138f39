def solve(board):
    todo, at = blanks(board), 0
    tried = dict.fromkeys(todo, 0)
    while at >= 0:
        if at == len(todo):
            if FINISHED:
                return
            at -= 1
        row, col = cell = todo[at]
        tried[cell] = next((d for d in DIGITS if d > tried[cell] and fits(board, cell, d)), 0)
        if tried[cell]:
            board[row][col] = tried[cell]
            at += 1
        else:
            board[row][col] = 0  # undo
            at -= 1
