/// The moves between the corner and the square x, y, on a board with no far edges.
/// A formula: a move goes at most 2 squares in one direction and 3 in both together, and it
/// changes colour. Except for a few close squares, the answer is the least count that fits.
fn formula_steps(x: i64, y: i64) -> i64 {
    let least = ((x.max(y) + 1) / 2).max((x + y + 2) / 3);
    match (x, y) {
        (0, 1) | (1, 0) => 3,
        (1, 1) | (2, 2) => 4,
        _ => least + (least + x + y) % 2,
    }
}
