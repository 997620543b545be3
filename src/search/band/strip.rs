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
//! A move off one side never lands in another row's squares. It ends at most 5 columns wide of
//! the line, on either side, and the gap between two rows takes columns 3 and 4. Column 5 is
//! reached only where the line gains a column, and there the gap is a bit wider.

/// The bits from a square to the one in the next row.
pub const STRIDE: i64 = 7;
/// How far the band reaches to each side of the line, and past each end.
pub const REACH: i64 = 2;
/// The start's bit. The rows behind it come first.
pub const START: i64 = REACH * STRIDE + 2 * REACH;

/// One axis of the band, pointing from the start toward the target.
#[derive(Clone, Copy)]
pub struct Span {
    /// The board's rows and columns that one square along it gains.
    step: (i64, i64),
    pub target: i64,
    /// The first and last squares of the board that the band can reach.
    pub first: i64,
    pub last: i64,
}

impl Span {
    #[inline(always)]
    fn new(axis: (i64, i64), from: i64, to: i64, side: i64) -> Span {
        let (direction, behind) = if from <= to { (1, from) } else { (-1, side - 1 - from) };
        let target = (to - from).abs();
        let last = (side - 1 - behind).min(target + REACH);
        let step = (axis.0 * direction, axis.1 * direction);
        Span { step, target, first: -behind.min(REACH), last }
    }
}

/// The band's shape for one start and target.
pub struct Strip {
    pub far: Span,
    pub near: Span,
}

impl Strip {
    #[inline(always)]
    pub fn new(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Strip {
        let spans =
            [Span::new((1, 0), from.0, to.0, size.0), Span::new((0, 1), from.1, to.1, size.1)];
        // A branch here would be guessed wrong half the time.
        let far = usize::from(spans[1].target > spans[0].target);
        Strip { far: spans[far], near: spans[1 - far] }
    }

    /// The target's bit.
    pub fn target(&self) -> i64 {
        bit(self.far.target, self.near.target)
    }

    /// Where a knight's move of so many `bits` leads from `square`.
    #[inline]
    pub fn moved(&self, square: (i64, i64), bits: i64) -> (i64, i64) {
        let rows = (bits + STRIDE / 2).div_euclid(STRIDE);
        let columns = bits - STRIDE * rows;
        let (down, across) = (self.far.step, self.near.step);
        (
            square.0 + rows * down.0 + columns * across.0,
            square.1 + rows * down.1 + columns * across.1,
        )
    }
}

/// The bit of the band's square in that row and column.
#[inline(always)]
pub fn bit(row: i64, column: i64) -> i64 {
    START + STRIDE * row + column
}
