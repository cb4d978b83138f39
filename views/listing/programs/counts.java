    static long guesses, backtracks, eliminations, solutions;

    static void printCounts() {
        System.out.println("guesses " + guesses);
        System.out.println("backtracks " + backtracks);
        System.out.println("eliminations " + eliminations);
        System.out.println("solutions " + solutions);
    }

    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
