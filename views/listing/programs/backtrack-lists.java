// Solve a Sudoku with candidate lists, column by column.
//
// Run: java BacktrackLists.java PUZZLE
import java.util.*;

public class BacktrackLists {
    // @include lists
    static int next() { // down the columns
        for (int col = 0; col < 9; col++)
            for (int cell = col; cell < 81; cell += 9)
                if (grid[cell] == 0) return cell;
        return -1;
    }
    // @end

    // @include sudoku
}
