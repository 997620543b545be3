//! The closed form on every open rectangle. A side under 5 adds these exceptions, where `K` is
//! the knight, a digit is a target's moves, and `-` is out of reach. One row has no move at
//! all.
//!
//! ```text
//! A side of 4    3 rows       3 x 4      3 x 3    2 rows
//! K . . 5        . . . . .    . . . .    - - -    K - - - 2 - -
//! . . . .        . K . 4 .    . K 5 .    - K -    - - 1 - - - 3
//! . . . .        . . . . .    . . . .    - - -
//! ```

use super::formula;

/// The fewest moves between two squares of a board whose `size` is (rows, columns).
#[inline(always)]
pub fn steps(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Option<u64> {
    let is_at_an_end = |at: i64, side: i64| at == 0 || at == side - 1;
    let edges = |at: (i64, i64)| (is_at_an_end(at.0, size.0), is_at_an_end(at.1, size.1));
    let is_corner = |at: (i64, i64)| edges(at) == (true, true);
    let is_inside = |at: (i64, i64)| edges(at) == (false, false);
    let is_midway = || [(size.0, from.0, to.0), (size.1, from.1, to.1)].contains(&(3, 1, 1));
    let (rows, columns) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    match (size.0.min(size.1), rows.max(columns) as u64, rows.min(columns) as u64) {
        (1, far, _) if far > 0 => None,
        (2, far, near) => Some(far / 2).filter(|steps| far % 2 == 0 && steps % 2 == near),
        (3, 1, _) if size == (3, 3) && (is_inside(from) || is_inside(to)) => None,
        (3, 1, 0) if size.0 + size.1 == 7 && is_inside(from) && is_inside(to) => Some(5),
        (3, 2, 0) if is_midway() => Some(4),
        (3..=4, 3, 0) if is_corner(from) && is_corner(to) => Some(5),
        _ => Some(formula::steps(from, to, is_corner)),
    }
}
