//! The textbook route: each square remembers the move that first reached it.

use super::queue;

/// The squares of one shortest route, both ends included.
pub fn find(
    size: (i64, i64),
    from: (i64, i64),
    to: (i64, i64),
    is_blocked: impl Fn((i64, i64)) -> bool,
) -> Option<Vec<(i64, i64)>> {
    let index = |(row, column): (i64, i64)| (row * size.1 + column) as usize;
    // A move changes each coordinate by -2 to 2, so it is two digits in base 5.
    let mut moves = vec![0u8; index((size.0, 0))];
    let steps = queue::search(size, from, is_blocked, |at, before, _| {
        moves[index(at)] = (5 * (before.0 - at.0 + 2) + before.1 - at.1 + 2) as u8;
        at == to
    })?;
    let mut route = vec![to; steps as usize + 1];
    for step in (0..steps as usize).rev() {
        let after = route[step + 1];
        let back = i64::from(moves[index(after)]);
        route[step] = (after.0 + back / 5 - 2, after.1 + back % 5 - 2);
    }
    Some(route)
}
