//! The closed form, for open boards of at least 5 x 5, with or without edges.
//!
//! Let the two offsets be `far >= near`. A move gains at most 2 on `far` and at most 3 on
//! `far + near`, and it changes the square's colour. So it takes at least `far / 2` moves, at
//! least `(far + near) / 3`, and a number with the parity of `far + near`. The answer is the
//! least such number, except for three close targets.

/// The fewest moves between two squares, each given as (row, column).
#[inline(always)]
pub fn steps(from: (i64, i64), to: (i64, i64), is_corner: impl Fn((i64, i64)) -> bool) -> u64 {
    let (rows, columns) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    let (far, near) = (rows.max(columns) as u64, rows.min(columns) as u64);
    let least = ((far + 1) / 2).max((far + near + 2) / 3);
    match (far, near) {
        (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if is_corner(from) || is_corner(to) => 4,
        _ => least + (least + far + near) % 2,
    }
}
