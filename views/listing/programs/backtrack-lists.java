// Solve a Sudoku with candidate lists, column by column.
//
// Run: java BacktrackLists.java PUZZLE
import java.util.*;

public class BacktrackLists {
    // @include lists
    static int next() { // down the columns
        for (int col = 0; col < size; col++)
            for (int c = col; c < grid.length; c += size)
                if (grid[c] == 0) return c;
        return -1;
    }
    // @end

    // @include sudoku
}
