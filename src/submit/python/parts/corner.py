def formula_steps(x: int, y: int) -> int:
    """The moves between the corner and the square x, y, on a board with no far edges.
    A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
    changes colour. Except for a few close squares, the answer is the least count that fits.
    """
    if x + y == 1:
        return 3
    if x == y == 1 or x == y == 2:
        return 4
    least = max((x + 1) // 2, (y + 1) // 2, (x + y + 2) // 3)
    return least + (least + x + y) % 2
