def formula_steps(side: int, kx: int, ky: int, tx: int, ty: int) -> int:
    """The closed form. The side is 5 or more.

    A move gains at most 2 on the longer offset and 3 on both together, and it changes the square's
    colour, which proves a lower bound. That this is the answer, but for a few close targets, was
    checked against a search.
    """
    down, across = abs(kx - tx), abs(ky - ty)
    if down + across == 1:
        return 3
    if down == across == 2:
        return 4
    edges = {0, side - 1}
    if down == across == 1 and ({kx, ky} <= edges or {tx, ty} <= edges):  # One is a corner.
        return 4
    least = max((down + 1) // 2, (across + 1) // 2, (down + across + 2) // 3)
    return least + (least + down + across) % 2
