"""Solve a Sudoku, or N-Queens, as exact cover: Algorithm X with dancing links.

Run: python3 $file PUZZLE
 or: python3 $file N [first]
"""
# @include problem


class Node:
    """A 1 in the matrix, or the head of an item's column."""

    def __init__(self, item=None, v=0, value=0):
        self.left = self.right = self.up = self.down = self
        self.item, self.v, self.value = item, v, value
        self.options = 0  # of an item, how many are left


def ring(start, way):
    """The other nodes of a ring, going one way round."""
    node = getattr(start, way)
    while node is not start:
        yield node
        node = getattr(node, way)


def link_last(head, node):
    node.left, node.right = head.left, head
    head.left.right = node
    head.left = node


def add_option(v, value, covered):
    first = None
    for item in covered:
        node = Node(item, v, value)
        node.up, node.down = item.up, item
        item.up.down = node
        item.up = node
        item.options += 1
        first = first or node
        link_last(first, node)


def fewest_options():
    return min(ring(root, "right"), key=lambda item: item.options)


# @begin
def solve():  # returns True to stop
    if root.right is root:
        return count_solution()  # @solution
    item = fewest_options()
    cover(item)
    for option in ring(item, "down"):
        board[option.v] = option.value  # @guess
        count_guess(item.options)  # @hide
        for node in ring(option, "right"):
            cover(node.item)  # @reject
        if solve():
            return True
        for node in ring(option, "left"):
            uncover(node.item)  # @backtrack
        board[option.v] = 0  # @backtrack
        counts["backtracks"] += 1  # @hide
    uncover(item)
    return False  # @exhausted

  # @hide
def cover(item):
    item.left.right = item.right
    item.right.left = item.left
    for option in ring(item, "down"):
        for n in ring(option, "right"):
            n.up.down, n.down.up = n.down, n.up
            n.item.options -= 1

  # @hide
def uncover(item):  # a node still knows its place
    for option in ring(item, "up"):
        for n in ring(option, "left"):
            n.up.down = n.down.up = n
            n.item.options += 1
    item.left.right = item.right.left = item
# @end


root = Node()
variable_items = [Node() for _ in board]
need_items = [Node() for _ in needs]
for item in variable_items + need_items:
    link_last(root, item)
diagonals = [Node() for _ in range(4 * size)]  # not in the ring, so never chosen


def items_of(v, value):
    items = [variable_items[v]]
    items += [need_items[i * size + value - 1] for i, house in enumerate(houses) if v in house]
    if queens:
        items += [diagonals[v + value], diagonals[3 * size + v - value]]
    return items


for v in range(len(board)):
    for value in range(1, size + 1):
        add_option(v, value, items_of(v, value))
for v, given in enumerate(board):
    if given:
        for item in items_of(v, given):
            cover(item)
solve()
print_counts()
