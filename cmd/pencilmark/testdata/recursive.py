def fits(board, row, col, digit):
    for i in range(9):
        if board[row][i] == digit or board[i][col] == digit:
            return False
        if board[row // 3 * 3 + i // 3][col // 3 * 3 + i % 3] == digit:
            return False
    return True


def solve(board):
    for row in range(9):
        for col in range(9):
            if board[row][col] == 0:
                for digit in range(1, 10):
                    if fits(board, row, col, digit):
                        board[row][col] = digit
                        if solve(board):
                            return True
                        board[row][col] = 0
                return False
    return True


if __name__ == "__main__":
    cells = [int(char) for char in input().replace(".", "0")]
    solve([cells[at : at + 9] for at in range(0, 81, 9)])
