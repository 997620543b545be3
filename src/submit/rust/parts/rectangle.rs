/// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
/// changes colour. The answer is the least number of moves that fits these rules.
/// Close targets and narrow boards are exceptions. Returns -1 if there is no route.
fn rectangle_steps((rows, columns): (i64, i64), (kx, ky): (i64, i64), (tx, ty): (i64, i64)) -> i64 {
    if rows > columns {
        return rectangle_steps((columns, rows), (ky, kx), (ty, tx));
    }
    let is_corner = |x: i64, y: i64| (x == 0 || x == rows - 1) && (y == 0 || y == columns - 1);
    let (down, across) = ((kx - tx).abs(), (ky - ty).abs());
    let least = ((down.max(across) + 1) / 2).max((down + across + 2) / 3);
    match (down, across) {
        (0, 0) => 0,
        // With two rows, every move goes two columns along and changes row.
        _ if rows == 2 && across % 2 == 0 && across / 2 % 2 == down => across / 2,
        _ if rows <= 2 => -1,
        // No move reaches the centre of 3 x 3. The middle of three lines needs extra moves.
        _ if columns == 3 && ((kx, ky) == (1, 1) || (tx, ty) == (1, 1)) => -1,
        (2, 0) if columns == 3 && ky == 1 => 4,
        (0, 2) if rows == 3 && kx == 1 => 4,
        (0, 1) if rows == 3 && kx == 1 && columns == 4 && ky + ty == 3 => 5,
        // The two ends of a side of 4.
        (0, 3) | (3, 0) if is_corner(kx, ky) && is_corner(tx, ty) => 5,
        (0, 1) | (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if is_corner(kx, ky) || is_corner(tx, ty) => 4,
        _ => least + (least + down + across) % 2,
    }
}
