def band_steps(rows: int, columns: int, kx: int, ky: int, tx: int, ty: int) -> int:
    """Breadth-first search that looks only at a narrow band of squares: two to each side of the
    line from the knight to the target. That is enough, because the moves of a route can be made
    in another order. A shortest route can then always turn back to the line, and one move goes
    at most two squares. Squares count from 0. Returns -1 if there is no route.
    """
    # Mirror and turn the board until the target is down and to the right, and mostly down.
    if tx < kx:
        kx, tx = rows - 1 - kx, rows - 1 - tx
    if ty < ky:
        ky, ty = columns - 1 - ky, columns - 1 - ty
    if ty - ky > tx - kx:
        rows, columns, kx, ky, tx, ty = columns, rows, ky, kx, ty, tx
    down, across = tx - kx, ty - ky

    # Each square of the band is a bit. Seen from the knight, it is 18 + 7 * row + column:
    #     16 17  K 19 20          K is the knight, at bit 18, and T is the target.
    #        24 25 26 27 28       The band also has two rows before K, and two after T.
    #        31 32 33 34 35       Some bits between the rows stay empty, so a move off
    #           39 40  T 42 43    one side never lands in another row.
    unvisited = 0
    slope = (across << 32) // max(down, 1)  # How far right the line goes in a row, times 2^32.
    for row in range(max(-2, -kx), min(down + 3, rows - kx)):
        line = (min(max(row, 0), down) * slope + (1 << 31)) >> 32
        left, right = max(line - 2, -ky), min(line + 2, columns - 1 - ky)
        unvisited |= ((1 << (right - left + 1)) - 1) << (18 + 7 * row + left)

    # A move is a shift by 5, 9, 13 or 15 bits, so one step moves all squares of a level.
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
