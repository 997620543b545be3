//! Which squares lie in the band, and where each sits in the band's flat array.
//!
//! The board is mirrored and turned until the start is (0, 0) and the target is (`far`, `near`)
//! with `far >= near >= 0`. The line between them then gains 0 or 1 column a row.
//!
//! Square (row, column) is bit `7 * row + column`, plus a constant, however wide the board is:
//!
//! ```text
//!            column  -2 -1  0  1  2  3  4
//!     row 0          16 17 18 19 20
//!     row 1             24 25 26 27 28
//!     row 2             31 32 33 34 35
//!     row 3                39 40 41 42 43
//! ```
//!
//! So a move is the same shift everywhere: 5, 9, 13 or 15 bits, up or down. The rows are 2 or 3
//! bits apart, which is enough that a move off one side never lands in another row's squares: a
//! move goes at most 4 columns wide of the line on the right, and at most 5 on the left, the fifth
//! only where the line has just gained a column and the gap is 3.

use std::ops::RangeInclusive;

use crate::solver::bitset::Bitset;
use crate::solver::board::Board;
use crate::solver::square::Square;

/// The bits from a square to the one in the next row.
pub const STRIDE: i64 = 7;
/// How far the band reaches to each side of the line, and past each end.
pub const REACH: i64 = 2;
/// The start's bit. The rows behind it come first.
pub const START: i64 = (REACH * STRIDE) + 2 * REACH;
/// The slope is a fixed-point number with this many bits of fraction.
const FRACTION: i64 = 32;
const HALF: i64 = 1 << (FRACTION - 1);

/// One axis of the board, pointing from the start toward the target.
#[derive(Clone, Copy)]
struct Axis {
    /// 1, or -1 if the axis is mirrored.
    direction: i64,
    target: i64,
    /// The room between the start and the edge behind it.
    behind: i64,
    /// The room between the target and the edge beyond it.
    beyond: i64,
}

impl Axis {
    fn new(from: i64, to: i64, side: i64) -> Axis {
        let direction = if from <= to { 1 } else { -1 };
        let (from, to) = if from <= to { (from, to) } else { (side - 1 - from, side - 1 - to) };
        Axis { direction, target: to - from, behind: from, beyond: side - 1 - to }
    }
}

/// The band's shape for one start and target.
pub struct Strip {
    from: Square,
    /// Whether the band's rows are the board's columns.
    turned: bool,
    far: Axis,
    near: Axis,
}

impl Strip {
    pub fn new(board: &Board, from: Square, to: Square) -> Strip {
        let rows = Axis::new(from.row, to.row, board.rows);
        let columns = Axis::new(from.column, to.column, board.columns);
        let turned = columns.target > rows.target;
        let (far, near) = if turned { (columns, rows) } else { (rows, columns) };
        Strip { from, turned, far, near }
    }

    /// The bit of a square that is in the band, or one move from it.
    pub fn bit(&self, square: Square) -> i64 {
        let (rows, columns) = (square.row - self.from.row, square.column - self.from.column);
        let (far, near) = if self.turned { (columns, rows) } else { (rows, columns) };
        START + STRIDE * far * self.far.direction + near * self.near.direction
    }

    /// Sets `open` to the board's squares within `reach` of the line. `reach` is at most `REACH`.
    pub fn lay(&self, open: &mut Bitset, reach: i64) {
        let (far, near) = (self.far, self.near);
        let slope = (near.target << FRACTION) / far.target.max(1);
        let line = |row: i64| (row.max(0).min(far.target) * slope + HALF) >> FRACTION;
        let bit = |row: i64, column: i64| (START + STRIDE * row + column) as usize;

        let rows = -far.behind.min(REACH)..far.target + far.beyond.min(REACH) + 1;
        let run = (1 << (2 * reach + 1)) - 1;
        open.reset(bit(rows.end, line(rows.end)) + 64);

        // Between the ends, eight rows fit a word, and a product stretches each start into a run.
        let step = (STRIDE << FRACTION) + slope;
        let mut position = ((START - reach) << FRACTION) + HALF;
        for _ in 0..far.target / 8 {
            let offset = |row: i64| (position as u32 as i64 + row * step) >> FRACTION;
            let starts = (0..8).fold(0, |starts: u64, row| starts | 1 << offset(row));
            open.insert((position >> FRACTION) as usize, starts * run);
            position += 8 * step;
        }
        for row in (rows.start..0).chain(far.target / 8 * 8..rows.end) {
            open.insert(bit(row, line(row) - reach), run);
        }

        // The band can overhang the first column only in its first rows, and the last in its last.
        let (first, last) = (-near.behind, near.target + near.beyond);
        let mut close = |row: i64, columns: RangeInclusive<i64>| {
            columns.for_each(|column| open.remove(bit(row, column)));
        };
        for row in rows.clone().take_while(|&row| line(row) - reach < first) {
            close(row, line(row) - reach..=first - 1);
        }
        for row in rows.rev().take_while(|&row| line(row) + reach > last) {
            close(row, last + 1..=line(row) + reach);
        }
    }
}
