/// The closed form, with -1 for unreachable. A move gains at most 2 on the longer offset and 3 on
/// both together, and it changes the square's colour, which proves a lower bound. That this is the
/// answer, but for close targets and narrow boards as below, was checked against a search.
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
        // The centre of 3 x 3 is cut off, and the middle line of three is slow to move along.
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
