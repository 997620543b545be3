def formula_steps(side: int, x: int, y: int) -> int:
    """The moves from the corner to the square x, y.
    A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
    changes colour. Except for a few close squares, the answer is the least count that fits.
    """
    if x < y:
        x, y = y, x
    if x <= 3:
        if (x, y) == (1, 0):
            return 3
        if (x, y) in ((1, 1), (2, 2)):
            return 4
        if (x, y) == (3, 0) and side == 4:
            return 5
    least = (x + 1) // 2 if x > 2 * y else (x + y + 2) // 3
    return least + (least + x + y) % 2
