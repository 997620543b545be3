/// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
/// changes colour. Except for a few close targets, the answer is the least count that fits.
fn formula_steps(side: i64, (kx, ky): (i64, i64), (tx, ty): (i64, i64)) -> i64 {
    let is_corner = |x: i64, y: i64| x % (side - 1) == 0 && y % (side - 1) == 0;
    let (down, across) = ((kx - tx).abs(), (ky - ty).abs());
    let least = ((down.max(across) + 1) / 2).max((down + across + 2) / 3);
    match (down, across) {
        (0, 1) | (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if is_corner(kx, ky) || is_corner(tx, ty) => 4,
        _ => least + (least + down + across) % 2,
    }
}
