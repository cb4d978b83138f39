// Place n queens so that none attacks another.
//
// Run: java Queens.java N [first]
public class Queens {
    static int n;
    static boolean firstOnly;
    // Each row's column, both from 0.
    static final int[] queen = new int[32];

    // @begin
    static boolean fill(int row) { // returns true to stop
        if (row == n) {
            solutions++; // @solution
            return firstOnly;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(row, col)) { // @reject
                eliminations++; // @hide
                continue; // @reject
            }
            queen[row] = col; // @guess
            guesses++; // @hide
            if (fill(row + 1)) return true;
            queen[row] = -1; // @backtrack
            backtracks++; // @hide
        }
        return false; // @exhausted
    }

    static boolean attacked(int row, int col) {
        for (int r = 0; r < row; r++) {
            int across = Math.abs(col - queen[r]);
            if (across == 0 || across == row - r) return true;
        }
        return false;
    }
    // @end

    public static void main(String[] args) {
        if (args.length > 0 && args[0].matches("[0-9]{1,2}")) n = Integer.parseInt(args[0]);
        if (n < 1 || n > 32) fail("Give n, a whole number from 1 to 32.");
        firstOnly = args.length > 1 && args[1].equals("first");
        fill(0);
        printCounts();
    }

    // @include counts
}
