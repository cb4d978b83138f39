// Solve a Sudoku by recursive backtracking.
//
// Run: java Backtrack.java PUZZLE
public class Backtrack {
    // @begin
    static boolean solve() {
        int cell = 0; // find the first empty cell
        while (cell < grid.length && grid[cell] != 0) cell++;
        if (cell == grid.length)
            return true; // @solution
        for (int digit = 1; digit <= size; digit++) {
            if (clashes(cell, digit)) { // @reject
                eliminations++; // @hide
                continue; // @reject
            }
            grid[cell] = digit; // @guess
            guesses++; // @hide
            if (solve()) return true;
            grid[cell] = 0; // @backtrack
            backtracks++; // @hide
        }
        return false; // @exhausted
    }
    // @end

    // @include sudoku
}
