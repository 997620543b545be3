//! Which squares lie in the band, and where each sits in its flat bitset.
//!
//! The board is mirrored and turned until the start is (0, 0) and the target is (`far`, `near`)
//! with `far >= near >= 0`. The line between them then gains 0 or 1 column a row, and square
//! (row, column) is bit `7 * row + column`, plus a constant, however wide the board is:
//!
//! ```text
//!     column  -2 -1  0  1  2  3  4
//!     row 0   16 17 18 19 20
//!     row 1      24 25 26 27 28
//!     row 2      31 32 33 34 35
//!     row 3         39 40 41 42 43
//! ```
//!
//! A move off one side never lands in another row's squares. It ends at most 5 columns wide of the
//! line, on either side, and the gap between two rows takes columns 3 and 4. Column 5 is reached
//! only where the line gains a column, and there the gap is a bit wider.

/// The bits from a square to the one in the next row.
pub const STRIDE: i64 = 7;
/// How far the band reaches to each side of the line, and past each end.
const REACH: i64 = 2;
/// The start's bit. The rows behind it come first.
pub const START: i64 = REACH * STRIDE + 2 * REACH;
/// The line is in fixed point, with this many bits of fraction.
const FRACTION: i64 = 32;
const HALF: i64 = 1 << (FRACTION - 1);

/// One axis of the board, pointing from the start toward the target.
#[derive(Clone, Copy)]
struct Axis {
    /// 1, or -1 if the axis is mirrored.
    direction: i64,
    target: i64,
    /// The first and last squares of the board that the band can reach.
    first: i64,
    last: i64,
}

impl Axis {
    fn new(from: i64, to: i64, side: i64) -> Axis {
        let (direction, behind) = if from <= to { (1, from) } else { (-1, side - 1 - from) };
        let target = (to - from).abs();
        let last = (side - 1 - behind).min(target + REACH);
        Axis { direction, target, first: -behind.min(REACH), last }
    }
}

/// The band's shape for one start and target.
pub struct Strip {
    from: (i64, i64),
    /// Whether the band's rows are the board's columns.
    turned: bool,
    far: Axis,
    near: Axis,
}

impl Strip {
    pub fn new(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Strip {
        let (rows, columns) = (Axis::new(from.0, to.0, size.0), Axis::new(from.1, to.1, size.1));
        let turned = columns.target > rows.target;
        let (far, near) = if turned { (columns, rows) } else { (rows, columns) };
        Strip { from, turned, far, near }
    }

    /// The bit of a square that is in the band, or one move from it.
    pub fn bit(&self, square: (i64, i64)) -> i64 {
        let (rows, columns) = (square.0 - self.from.0, square.1 - self.from.1);
        let (far, near) = if self.turned { (columns, rows) } else { (rows, columns) };
        START + STRIDE * far * self.far.direction + near * self.near.direction
    }

    /// The room that the band needs, with some to spare for a window at its end.
    pub fn bytes(&self) -> usize {
        self.far.last as usize + 24
    }

    /// Writes a 1 for each square of the board that is in the band, over whatever was there.
    #[inline(always)] // So that it is compiled for the caller's processor.
    pub fn lay(&self, band: &mut [u8]) {
        let (far, near) = (self.far, self.near);
        let slope = (near.target << FRACTION) / far.target.max(1);
        let origin = |row: i64| (START - REACH + STRIDE * row) << FRACTION;
        let (mut row, mut column) = (far.first, 0);
        overwrite(band, 0, 0);
        // Each turn lays a stretch of rows that the board's edges cut alike.
        while column <= near.target {
            let cut_left = (near.first + REACH - column).max(0);
            let cut_right = (column + REACH - near.last).max(0);
            let squares = 0b11111 << cut_left & 0b11111 >> cut_right;
            let slants = squares == 0b11111 && column > 0 && column < near.target;
            let line = if slants { row * slope + HALF } else { column << FRACTION };
            let step = (STRIDE << FRACTION) + if slants { slope } else { 0 };
            column = if slants { near.target.min(near.last - 1) } else { column + 1 };
            let row_before = || ((column << FRACTION) - HALF - 1) / slope;
            let end = 1 + if column > near.target { far.last } else { row_before() };

            // Seven rows fit a word, and a product stretches each start into a row. The next
            // stretch starts a bit early, and so overwrites any rows too many.
            let mut position = origin(row) + line;
            while row < end {
                let offset = |row: i64| (position as u32 as i64 + row * step) >> FRACTION;
                let starts = (0..7).fold(0, |starts: u64, row| starts | 2 << offset(row));
                overwrite(band, (position >> FRACTION) - 1, starts * squares);
                position += 7 * step;
                row += 7;
            }
            row = end;
        }
        overwrite(band, (origin(row) >> FRACTION) + near.target - 1, 0);
    }
}

/// Replaces at least 57 bits, from `start` on.
fn overwrite(band: &mut [u8], start: i64, bits: u64) {
    let (byte, shift) = (start as usize / 8, start & 7);
    let word = &mut band[byte..byte + 8];
    let kept = u64::from(word[0]) & ((1 << shift) - 1);
    word.copy_from_slice(&(kept | bits << shift).to_le_bytes());
}
