    // In reading order; 0 is a blank.
    static final int[] grid = new int[81];

    // Whether the cell's row, column or box has the digit.
    static boolean clashes(int cell, int digit) {
        int row = cell / 9, col = cell % 9;
        int corner = row / 3 * 27 + col / 3 * 3;
        for (int i = 0; i < 9; i++) {
            if (grid[row * 9 + i] == digit || grid[i * 9 + col] == digit
                    || grid[corner + i / 3 * 9 + i % 3] == digit)
                return true;
        }
        return false;
    }

    public static void main(String[] args) {
        if (args.length != 1 || !args[0].matches("[.0-9]{81}"))
            fail("Give the puzzle as 81 characters, with . for a blank.");
        String puzzle = args[0].replace('.', '0');
        for (int cell = 0; cell < 81; cell++) {
            int given = puzzle.charAt(cell) - '0';
            if (given != 0 && clashes(cell, given))
                fail("The " + given + " at r" + (cell / 9 + 1) + "c" + (cell % 9 + 1) + " clashes.");
            grid[cell] = given;
        }
        if (solve()) {
            solutions++;
            for (int digit : grid) System.out.print(digit);
            System.out.println();
        }
        printCounts();
    }

    // @include counts
