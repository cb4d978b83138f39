    static int size; // 4, 6 or 9
    static int[] grid; // in reading order; 0 is a blank

    // Whether the cell's row, column or box has the digit.
    static boolean clashes(int cell, int digit) {
        int row = cell / size, col = cell % size;
        int tall = size == 9 ? 3 : 2, wide = size / tall; // a box
        int corner = (row - row % tall) * size + col - col % wide;
        for (int i = 0; i < size; i++) {
            if (grid[row * size + i] == digit || grid[i * size + col] == digit
                    || grid[corner + i / wide * size + i % wide] == digit)
                return true;
        }
        return false;
    }

    public static void main(String[] args) {
        if (args.length != 1 || !args[0].matches("[.0-4]{16}|[.0-6]{36}|[.0-9]{81}"))
            fail("Give the puzzle as 16, 36 or 81 characters, with . for a blank.");
        String puzzle = args[0].replace('.', '0');
        grid = new int[puzzle.length()];
        size = (int) Math.sqrt(grid.length);
        for (int cell = 0; cell < grid.length; cell++) {
            int given = puzzle.charAt(cell) - '0';
            if (given != 0 && clashes(cell, given))
                fail("The " + given + " at r" + (cell / size + 1) + "c" + (cell % size + 1) + " clashes.");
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
