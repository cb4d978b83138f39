class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        used = defaultdict(set)
        for row, col in CELLS:
            for house in houses(row, col):
                used[house].add(board[row][col])
        todo = blanks([[0 if char == "." else int(char) for char in line] for line in board])

        def fill(at: int) -> bool:
            if at == len(todo):
                return FINISHED
            row, col = todo[at]
            for char in map(str, DIGITS):
                if not any(char in used[house] for house in houses(row, col)):
                    board[row][col] = char
                    for house in houses(row, col):
                        used[house].add(char)
                    if fill(at + 1):
                        return True
                    for house in houses(row, col):
                        used[house].remove(char)  # undo
                    board[row][col] = "."  # undo
            return False

        fill(0)
