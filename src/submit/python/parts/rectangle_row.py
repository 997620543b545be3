from typing import List
def rectangle_row(rows: int, columns: int, kx: int, ky: int, tx: int) -> List[int]:
    """The moves to each square of row tx. A far row has no exceptions, so it needs no calls."""
    down = abs(kx - tx)
    if down <= 3 or columns <= 2:
        return [rectangle_steps(rows, columns, kx, ky, tx, ty) for ty in range(columns)]
    row = []
    for ty in range(columns):
        across = abs(ky - ty)
        if down > 2 * across:
            least = (down + 1) // 2
        elif across > 2 * down:
            least = (across + 1) // 2
        else:
            least = (down + across + 2) // 3
        row.append(least + (least + down + across) % 2)
    return row
