def rectangle_steps(rows: int, columns: int, kx: int, ky: int, tx: int, ty: int) -> int:
    """A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
    changes colour. The answer is the least number of moves that fits these rules.
    Close targets and narrow boards are exceptions. Returns -1 if there is no route.
    """
    if rows > columns:
        return rectangle_steps(columns, rows, ky, kx, ty, tx)
    down, across = abs(kx - tx), abs(ky - ty)
    if down == across == 0:
        return 0
    if rows <= 2:  # Every move goes two columns along and changes row.
        return across // 2 if rows == 2 and across % 4 == 2 * down else -1
    # No move reaches the centre of 3 x 3. The middle of three lines needs extra moves.
    if columns == 3 and (1, 1) in ((kx, ky), (tx, ty)):
        return -1
    if columns == 3 and ky == ty == 1 or rows == 3 and kx == tx == 1 and across == 2:
        return 4
    if (rows, columns) == (3, 4) and kx == tx == 1 and {ky, ty} == {1, 2}:
        return 5
    corners = sum(x in (0, rows - 1) and y in (0, columns - 1) for x, y in ((kx, ky), (tx, ty)))
    if corners == 2 and down + across == 3:  # The two ends of a side of 4.
        return 5
    if down + across == 1:
        return 3
    if down == across == 2 or down == across == 1 and corners:
        return 4
    least = max((down + 1) // 2, (across + 1) // 2, (down + across + 2) // 3)
    return least + (least + down + across) % 2
