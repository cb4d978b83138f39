// Solve a Sudoku, or N-Queens, as exact cover: Algorithm X with dancing links.
//
// Run: java $file PUZZLE
// or:  java $file N [first]
import java.util.*;

public class $class {
    // A 1 in the matrix, or the head of an item's column.
    static class Node {
        Node left = this, right = this, up = this, down = this, item;
        int v, value;
        int options; // of an item, how many are left
    }

    static final Node root = new Node();
    static Node[] items; // the variables, the needs, then the diagonals

    // @begin
    static boolean solve() { // true to stop
        if (root.right == root)
            return countSolution(); // @solution
        Node item = fewestOptions();
        cover(item);
        for (Node o = item.down; o != item; o = o.down) {
            board[o.v] = o.value; // @guess
            countGuess(item.options); // @hide
            for (Node n = o.right; n != o; n = n.right)
                cover(n.item); // @reject
            if (solve()) return true;
            for (Node n = o.left; n != o; n = n.left)
                uncover(n.item); // @backtrack
            board[o.v] = 0; // @backtrack
            backtracks++; // @hide
        }
        uncover(item);
        return false; // @exhausted
    }

    static void cover(Node item) {
        item.left.right = item.right;
        item.right.left = item.left;
        for (Node o = item.down; o != item; o = o.down)
            for (Node n = o.right; n != o; n = n.right) {
                n.up.down = n.down;
                n.down.up = n.up;
                n.item.options--;
            }
    }

    // A node that was unlinked still knows its place.
    static void uncover(Node item) {
        for (Node o = item.up; o != item; o = o.up)
            for (Node n = o.left; n != o; n = n.left) {
                n.up.down = n.down.up = n;
                n.item.options++;
            }
        item.left.right = item.right.left = item;
    }
    // @end

    static Node fewestOptions() {
        Node best = root.right;
        for (Node item = best; item != root; item = item.right)
            if (item.options < best.options) best = item;
        return best;
    }

    static void linkLast(Node head, Node n) {
        n.left = head.left;
        n.right = head;
        head.left.right = n;
        head.left = n;
    }

    static List<Node> itemsOf(int v, int value) {
        List<Node> covered = new ArrayList<>(List.of(items[v]));
        for (int i = 0; i < houses.size(); i++)
            if (houses.get(i).contains(v)) covered.add(items[board.length + i * size + value - 1]);
        if (queens) {
            int diagonals = board.length + needs.size();
            covered.add(items[diagonals + v + value]);
            covered.add(items[diagonals + 3 * size + v - value]);
        }
        return covered;
    }

    static void addOption(int v, int value) {
        Node first = null;
        for (Node item : itemsOf(v, value)) {
            Node n = new Node();
            n.item = item;
            n.v = v;
            n.value = value;
            n.up = item.up;
            n.down = item;
            item.up.down = n;
            item.up = n;
            item.options++;
            if (first == null) first = n;
            linkLast(first, n);
        }
    }

    public static void main(String[] args) {
        readProblem(args);
        items = new Node[board.length + needs.size() + 4 * size];
        Arrays.setAll(items, i -> new Node());
        // The diagonals are not in the ring, so they are never chosen.
        for (int i = 0; i < board.length + needs.size(); i++) linkLast(root, items[i]);
        for (int v = 0; v < board.length; v++)
            for (int value = 1; value <= size; value++) addOption(v, value);
        for (int v = 0; v < board.length; v++)
            if (board[v] != 0)
                for (Node item : itemsOf(v, board[v])) cover(item);
        solve();
        printCounts();
    }

    // @include problem
}
