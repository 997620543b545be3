from collections import deque
from typing import List
from typing import Set, Tuple
def queue_map(
        rows: int, columns: int, kx: int, ky: int,
        blocked: Set[Tuple[int, int]]) -> List[List[int]]:
    """The textbook breadth-first search. The nearest squares leave the queue first, so the first
    route to a square is a shortest one. Returns each square's moves, or -1 for no route.
    """
    # The board is a flat array. Two closed squares lie around it, so no move can leave it.
    width = columns + 4
    row_starts = range(2 * width + 2, (rows + 2) * width, width)
    is_open = bytearray((rows + 4) * width)
    for first in row_starts:
        is_open[first:first + columns] = [True] * columns
    for x, y in blocked:
        is_open[row_starts[x] + y] = False
    moves = [x * width + y for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]

    knight = row_starts[kx] + ky
    steps = [-1] * len(is_open)
    is_open[knight], steps[knight] = False, 0
    queue = deque([knight])
    while queue:
        at = queue.popleft()
        further = steps[at] + 1
        for move in moves:
            to = at + move
            if is_open[to]:
                is_open[to] = False
                steps[to] = further
                queue.append(to)
    return [steps[first:first + columns] for first in row_starts]
