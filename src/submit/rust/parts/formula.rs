/// The closed form. A move gains at most 2 on the longer offset and 3 on both together, and it
/// changes the square's colour, which proves a lower bound. That this is the answer, but for a few
/// close targets, was checked against a search. The side is 5 or more.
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
