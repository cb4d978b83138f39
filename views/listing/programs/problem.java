    // Both problems have one form. A variable is a cell, or a row of queens, and its
    // value is a digit, or a column, from 1. A house needs each value once.
    static boolean queens, firstOnly;
    static int size;
    static int[] board; // each variable's value; 0 is none
    static final List<List<Integer>> houses = new ArrayList<>();
    static final List<Need> needs = new ArrayList<>();
    static final List<Set<Integer>> neighbours = new ArrayList<>(); // by variable
    static long guesses, choices, backtracks, solutions;

    static class Need {
        final List<Integer> house;
        final int value;

        Need(List<Integer> house, int value) {
            this.house = house;
            this.value = value;
        }
    }

    static void readProblem(String[] args) {
        String text = args.length > 0 ? args[0] : "";
        queens = text.matches("[1-9]|[12][0-9]|3[0-2]");
        if (queens) {
            size = Integer.parseInt(text);
            board = new int[size];
            houses.add(new ArrayList<>());
            for (int row = 0; row < size; row++) houses.get(0).add(row);
        } else if (text.matches("[.0-4]{16}|[.0-6]{36}|[.0-9]{81}")) {
            readSudoku(text);
        } else {
            fail("Give a puzzle of 16, 36 or 81 characters, with . for a blank, or n from 1 to 32.");
        }
        firstOnly = !queens || List.of(args).contains("first");
        for (var house : houses)
            for (int value = 1; value <= size; value++) needs.add(new Need(house, value));
        for (int v = 0; v < board.length; v++) {
            Set<Integer> near = new TreeSet<>();
            for (var house : houses)
                if (house.contains(v)) near.addAll(house);
            near.remove(v);
            neighbours.add(near);
            for (int x : near)
                if (board[v] != 0 && board[x] == board[v])
                    fail("The " + board[v] + " at r" + (v / size + 1) + "c" + (v % size + 1) + " clashes.");
        }
    }

    static void readSudoku(String text) {
        board = text.replace('.', '0').chars().map(c -> c - '0').toArray();
        size = (int) Math.sqrt(board.length);
        int tall = size == 9 ? 3 : 2, wide = size / tall; // a box
        for (int i = 0; i < 3 * size; i++) houses.add(new ArrayList<>()); // rows, columns, then boxes
        for (int v = 0; v < board.length; v++) {
            int row = v / size, col = v % size;
            houses.get(row).add(v);
            houses.get(size + col).add(v);
            houses.get(2 * size + row - row % tall + col / wide).add(v);
        }
    }

    static void countGuess(int alternatives) {
        guesses++;
        if (alternatives > 1) choices++;
    }

    // Returns whether the search is to stop.
    static boolean countSolution() {
        solutions++;
        if (firstOnly) {
            StringJoiner line = new StringJoiner(queens ? " " : "");
            for (int value : board) line.add(String.valueOf(value));
            System.out.println(line);
        }
        return firstOnly;
    }

    static void printCounts() {
        System.out.println("guesses " + guesses);
        System.out.println("choices " + choices);
        System.out.println("backtracks " + backtracks);
        System.out.println("solutions " + solutions);
    }

    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
