"""Solve a Sudoku, or N-Queens, by the method $method.

Run: python3 $file PUZZLE
 or: python3 $file N [first]
"""
# @include problem


def clash(x, a, y, b):
    """Whether value a in x clashes with value b in its neighbour y."""
    return a == b or queens and abs(a - b) == abs(x - y)


def narrow(domains, v, value):
    """Apply a value to the domains, and return the neighbours that shrank."""
    domains[v] = [value]
    return [x for x in neighbours[v] if revise(domains, x, v)]


def revise(domains, x, y):
    """Drop x's values that clash with all of y's. Return whether any went."""
    before = domains[x]
    domains[x] = [a for a in before if not all(clash(x, a, y, b) for b in domains[y])]
    return len(domains[x]) < len(before)
# @if least-constraining


def cost(domains, v, value):
    """How many of its neighbours' values a value rules out."""
    return sum(clash(x, a, v, value) for x in neighbours[v] for a in domains[x])
# @fi
# @if singles


def places_for(domains, house, value):
    return [x for x in house if value in domains[x]]
# @fi


def empty():
    return [v for v, value in enumerate(board) if value == 0]


# @begin
def solve(domains):  # returns True to stop
    if not empty():
        return count_solution()  # @solution
# @if fewest
    v = min(empty(), key=lambda x: len(domains[x]))
# @else
    v = empty()[0]
# @fi
    values = list(domains[v])  # @reject
# @if least-constraining
    values.sort(key=lambda a: cost(domains, v, a))
# @fi
    for value in values:
        board[v] = value  # @guess
        count_guess(len(values))  # @hide
        after = list(domains)
# @if forward
        shrunk = narrow(after, v, value)  # @clash
        if infer(after, shrunk) and solve(after):
# @else
        narrow(after, v, value)
        if solve(after):
# @fi
            return True
        board[v] = 0  # @backtrack
        counts["backtracks"] += 1  # @hide
    return False  # @exhausted
# @if forward

  # @hide
def infer(domains, shrunk):  # False at a dead end
    if any(not domains[x] for x in shrunk):
        return False
# @if arc
    while shrunk:  # AC-3, with this as its queue
        y = shrunk.pop(0)
        for x in neighbours[y]:
            if revise(domains, x, y):  # @no-support
                if not domains[x]:
                    return False
                if x not in shrunk:
                    shrunk.append(x)
# @fi
# @if singles
    for house, value in needs:
        places = places_for(domains, house, value)
        if not places:
            return False
        x = places[0]
        if len(places) == 1 and len(domains[x]) > 1:
            domains[x] = [value]  # @only-place
            return infer(domains, places)
# @fi
    return True

  # @hide
def start(domains):
    if infer(domains, empty()):  # @deduction
        solve(domains)
# @fi
# @end


domains = [list(range(1, size + 1)) for _ in board]
for v, given in enumerate(board):
    if given:
        narrow(domains, v, given)
# @if forward
start(domains)
# @else
solve(domains)
# @fi
print_counts()
