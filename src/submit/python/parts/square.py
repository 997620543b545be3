def formula_steps(side: int, kx: int, ky: int, tx: int, ty: int) -> int:
    """A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
    changes colour. Except for a few close targets, the answer is the least count that fits.
    """
    down, across = abs(kx - tx), abs(ky - ty)
    if down + across == 1:
        return 3
    if down == across == 2:
        return 4
    in_corner = {kx, ky} <= {0, side - 1} or {tx, ty} <= {0, side - 1}
    if down == across == 1 and in_corner:
        return 4
    least = max((down + 1) // 2, (across + 1) // 2, (down + across + 2) // 3)
    return least + (least + down + across) % 2
