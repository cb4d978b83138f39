// Solve a Sudoku with candidate lists, the shortest list first.
//
// Run: java BacktrackFewest.java PUZZLE
import java.util.*;

public class BacktrackFewest {
    // @include lists
    static int next() { // the fewest candidates
        int best = -1, fewest = size + 1;
        for (int cell = 0; cell < grid.length; cell++) {
            if (grid[cell] != 0) continue;
            int n = candidates(cell).size();
            if (n < fewest) { best = cell; fewest = n; }
        }
        return best;
    }
    // @end

    // @include sudoku
}
