from collections import deque
from typing import Set, Tuple
def queue_steps(
        rows: int, columns: int, kx: int, ky: int, tx: int, ty: int,
        blocked: Set[Tuple[int, int]]) -> int:
    """The textbook breadth-first search. The nearest squares leave the queue first, so the first
    route to a square is a shortest one. Returns -1 if there is no route.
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

    knight, target = row_starts[kx] + ky, row_starts[tx] + ty
    is_open[knight] = False
    queue = deque([(knight, 0)])
    while queue:
        at, steps = queue.popleft()
        if at == target:
            return steps
        for move in moves:
            to = at + move
            if is_open[to]:
                is_open[to] = False
                queue.append((to, steps + 1))
    return -1
