def band_steps(rows: int, columns: int, kx: int, ky: int, tx: int, ty: int) -> int:
    """Breadth-first search, kept to a band around the line from knight to target.

    The band has two columns to each side, and two rows past each end. Squares count from 0, and
    unreachable is -1. What it finds is a real route; that none is shorter was checked, not proved,
    on boards up to 1000 x 1000.
    """
    # Mirror and turn the board until the target is down and to the right, and mostly down.
    if tx < kx:
        kx, tx = rows - 1 - kx, rows - 1 - tx
    if ty < ky:
        ky, ty = columns - 1 - ky, columns - 1 - ty
    if ty - ky > tx - kx:
        rows, columns, kx, ky, tx, ty = columns, rows, ky, kx, ty, tx
    down, across = tx - kx, ty - ky

    # The band is one integer: seen from the knight, (row, column) is bit 18 + 7 * row + column.
    # Rows are at most five squares wide, so a move off one side never lands in another row.
    unvisited = 0
    slope = (across << 32) // max(down, 1)  # Columns for each row, with 32 bits of fraction.
    for row in range(max(-2, -kx), min(down + 3, rows - kx)):
        line = (min(max(row, 0), down) * slope + (1 << 31)) >> 32
        left, right = max(line - 2, -ky), min(line + 2, columns - 1 - ky)
        unvisited |= ((1 << (right - left + 1)) - 1) << (18 + 7 * row + left)

    # A move is a shift by 5, 9, 13 or 15 bits, so a whole level moves at once.
    frontier, target = 1 << 18, 1 << (18 + 7 * down + across)
    steps = 0
    while frontier:
        if frontier & target:
            return steps
        unvisited ^= frontier
        ahead = frontier << 5 | frontier << 9 | frontier << 13 | frontier << 15
        behind = frontier >> 5 | frontier >> 9 | frontier >> 13 | frontier >> 15
        frontier = (ahead | behind) & unvisited
        steps += 1
    return -1
