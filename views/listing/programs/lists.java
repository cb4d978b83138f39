    // The cells that hold a guess, and what is left of their lists.
    static final Deque<Integer> cells = new ArrayDeque<>();
    static final Deque<Queue<Integer>> lists = new ArrayDeque<>();

    static Queue<Integer> candidates(int cell) {
        Queue<Integer> digits = new ArrayDeque<>();
        for (int digit = 1; digit <= size; digit++) {
            if (!clashes(cell, digit)) digits.add(digit);
        }
        return digits;
    }

    // @begin
    static boolean solve() {
        for (int cell = next(); cell >= 0; cell = next()) {
            Queue<Integer> list = candidates(cell); // @reject
            eliminations += size - list.size(); // @hide
            while (list.isEmpty()) { // fly back
                if (cells.isEmpty()) return false; // @exhausted
                cell = cells.pop(); // @backtrack
                list = lists.pop(); // @backtrack
                grid[cell] = 0; // @backtrack
                backtracks++; // @hide
            }
            grid[cell] = list.remove(); // @guess
            guesses++; // @hide
            cells.push(cell);
            lists.push(list);
        }
        return true; // @solution
    }

