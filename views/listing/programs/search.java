// Solve a Sudoku, or N-Queens, by the method $method.
//
// Run: java $file PUZZLE
// or:  java $file N [first]
import java.util.*;

public class $class {
    // @begin
    static boolean solve(int[][] domains) { // true to stop
        if (empty().isEmpty())
            return countSolution(); // @solution
    // @if fewest
        int v = smallestDomain(domains, empty());
    // @else
        int v = empty().get(0);
    // @fi
        List<Integer> values = listOf(domains[v]); // @reject
    // @if least-constraining
        values.sort(byCost(domains, v));
    // @fi
        for (int value : values) {
            board[v] = value; // @guess
            countGuess(values.size()); // @hide
            int[][] after = domains.clone();
    // @if forward
            var shrunk = narrow(after, v, value); // @clash
            if (infer(after, shrunk) && solve(after))
    // @else
            narrow(after, v, value);
            if (solve(after))
    // @fi
                return true;
            board[v] = 0; // @backtrack
            backtracks++; // @hide
        }
        return false; // @exhausted
    }
    // @if forward

    static boolean infer( // false at a dead end
            int[][] domains, List<Integer> shrunk) {
        for (int x : shrunk)
            if (domains[x].length == 0) return false;
    // @if arc
        while (!shrunk.isEmpty()) { // AC-3's queue
            int y = shrunk.remove(0);
            for (int x : neighbours.get(y)) {
                if (!revise(domains, x, y)) continue; // @no-support
                if (domains[x].length == 0) return false;
                if (!shrunk.contains(x)) shrunk.add(x);
            }
        }
    // @fi
    // @if singles
        for (Need need : needs) {
            var places = placesFor(domains, need);
            if (places.isEmpty()) return false;
            int x = places.get(0);
            if (places.size() > 1) continue;
            if (domains[x].length == 1) continue;
            domains[x] = new int[] {need.value}; // @only-place
            return infer(domains, places);
        }
    // @fi
        return true;
    }

    static void start(int[][] domains) {
        if (infer(domains, empty())) solve(domains); // @deduction
    }
    // @fi
    // @end

    // Whether value a in x clashes with value b in its neighbour y.
    static boolean clash(int x, int a, int y, int b) {
        return a == b || queens && Math.abs(a - b) == Math.abs(x - y);
    }

    // Applies a value to the domains, and returns the neighbours that shrank.
    static List<Integer> narrow(int[][] domains, int v, int value) {
        domains[v] = new int[] {value};
        List<Integer> shrunk = new ArrayList<>();
        for (int x : neighbours.get(v))
            if (revise(domains, x, v)) shrunk.add(x);
        return shrunk;
    }

    // Drops x's values that clash with all of y's, and returns whether any went.
    static boolean revise(int[][] domains, int x, int y) {
        int[] before = domains[x];
        domains[x] = Arrays.stream(before)
                .filter(a -> Arrays.stream(domains[y]).anyMatch(b -> !clash(x, a, y, b)))
                .toArray();
        return domains[x].length < before.length;
    }
    // @if fewest

    // The first of the variables that have the fewest values.
    static int smallestDomain(int[][] domains, List<Integer> variables) {
        int best = variables.get(0);
        for (int x : variables)
            if (domains[x].length < domains[best].length) best = x;
        return best;
    }
    // @fi
    // @if least-constraining

    // Orders v's values by how many of its neighbours' values each rules out.
    static Comparator<Integer> byCost(int[][] domains, int v) {
        int[] cost = new int[size + 1];
        for (int value : domains[v])
            for (int x : neighbours.get(v))
                for (int a : domains[x])
                    if (clash(x, a, v, value)) cost[value]++;
        return (a, b) -> cost[a] - cost[b];
    }
    // @fi
    // @if singles

    static List<Integer> placesFor(int[][] domains, Need need) {
        List<Integer> places = new ArrayList<>(need.house);
        places.removeIf(x -> !listOf(domains[x]).contains(need.value));
        return places;
    }
    // @fi

    static List<Integer> listOf(int[] values) {
        List<Integer> list = new ArrayList<>();
        for (int value : values) list.add(value);
        return list;
    }

    static List<Integer> empty() {
        List<Integer> variables = new ArrayList<>();
        for (int v = 0; v < board.length; v++)
            if (board[v] == 0) variables.add(v);
        return variables;
    }

    public static void main(String[] args) {
        readProblem(args);
        int[] all = new int[size];
        Arrays.setAll(all, i -> i + 1);
        int[][] domains = new int[board.length][];
        Arrays.fill(domains, all);
        for (int v = 0; v < board.length; v++)
            if (board[v] != 0) narrow(domains, v, board[v]);
    // @if forward
        start(domains);
    // @else
        solve(domains);
    // @fi
        printCounts();
    }

    // @include problem
}
