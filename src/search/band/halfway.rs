//! A search from both ends that runs only one of them.
//!
//! Away from the edges, a search from the target is the search from the knight, turned half a turn
//! about the point midway between them. So the knight's search need only come that far, and meet
//! its own mirror image:
//!
//! ```text
//!     K . .      the knight's search, level by level
//!     . . .
//!     . 1 .
//!     . . .
//!     . . 2      It reaches this square at level 2, and so does its mirror image.
//!     . . .      So there is a route of 2 + 2 moves.
//!     . . . 1
//!     . . .
//!     . . . . T  the mirror image, which is never run
//! ```
//!
//! In the band, bit `b` mirrors to `knight's bit + target's bit - b`. Within a window, that is
//! `reverse_bits` and a shift.
//!
//! No edge cuts this band, and it needs no end. So its shape is only where it bends, and which way,
//! and a batch can lay two long bands once and start each case the right distance before the bend.

use super::repeating;
use super::search::Window;
use super::strip::{bit, Strip, REACH, START, STRIDE};

/// Closer squares gain little, and their band might pass an edge on its way beyond the middle.
pub const MIN_ROWS: i64 = 40;
/// The rows past the middle that a window may see.
const SPARE_ROWS: i64 = 10;
/// The bits that a move of (2, 1) gains, which is what the band does until it bends.
const SLANT: i64 = 2 * STRIDE + 1;
/// The bits from the corner of the band behind the knight to the knight.
const BEHIND: i64 = REACH * STRIDE + REACH;

/// The band of the first half of a route.
#[derive(Clone, Copy)]
pub struct Half {
    /// It makes so many moves of (2, 1), and then runs on upright or diagonally.
    pub bend: i64,
    pub is_diagonal: bool,
    pub rows: i64,
}

/// The bits of the knight and the target in a band.
#[derive(Clone, Copy, Default)]
pub struct Meeting {
    pub knight: i64,
    pub target: i64,
}

/// The band that a case needs, and its place in that. It has none if its squares are close, or if
/// either is less than two squares from an edge.
#[inline(always)]
pub fn plan(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Option<(Half, Meeting)> {
    let is_clear = |a: i64, b: i64, side: i64| (a.min(b) >= REACH) & (a.max(b) + REACH < side);
    let (rows, columns) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    let (far, near) = (rows.max(columns), rows.min(columns));
    if far < MIN_ROWS || !(is_clear(from.0, to.0, size.0) & is_clear(from.1, to.1, size.1)) {
        return None;
    }
    let bend = near.min(far - near) / 2;
    let half = Half { bend, is_diagonal: 2 * near > far, rows: far / 2 + SPARE_ROWS };
    Some((half, Meeting { knight: START, target: bit(far, near) }))
}

impl Half {
    /// The band that holds the half of every case of its kind, on a board of up to `side`.
    pub const fn longest(is_diagonal: bool, side: i64) -> Half {
        let bend = side / 4;
        Half { bend, is_diagonal, rows: 2 * bend + side / 2 + SPARE_ROWS }
    }

    pub fn lay(self, band: &mut [u8]) {
        let column = if self.is_diagonal { self.rows - self.bend } else { self.bend };
        let size = (self.rows + 2 * REACH + 1, column + 2 * REACH + 1);
        repeating::lay(&Strip::new(size, (REACH, REACH), (REACH + self.rows, REACH + column)), band)
    }

    /// The bits by which it must move, for its bend to lie on that of a `longer` band.
    #[inline(always)]
    pub fn offset_in(self, longer: Half) -> i64 {
        SLANT * (longer.bend - self.bend)
    }
}

impl Meeting {
    #[inline(always)]
    pub fn moved(self, bits: i64) -> Meeting {
        Meeting { knight: self.knight + bits, target: self.target + bits }
    }

    /// The first window. It starts on a byte, and what is too far behind the knight is shut off.
    #[inline(always)]
    pub fn start(self) -> Window {
        let corner = (self.knight - BEHIND) as usize;
        let shut = corner % 8;
        Window { start: corner - shut, frontier: 1 << BEHIND << shut, visited: (1 << shut) - 1 }
    }

    /// No meeting comes before the search has reached this bit.
    #[inline(always)]
    pub fn middle(self) -> i64 {
        (self.knight + self.target) / 2
    }

    /// The fewest moves, from the search as it stands at `level`.
    pub fn finish(self, window: Window, level: u64, band: &[u8]) -> Option<u64> {
        let rest = window.search(band, |window| self.squares_met(window) != 0)?;
        Some(self.steps(level + rest))
    }

    /// The squares of the frontier whose mirror images have been reached.
    #[inline(always)]
    pub fn squares_met(self, window: Window) -> u64 {
        // Place p of the window mirrors to `sum - p`, and `reverse_bits` takes it to `63 - p`.
        let sum = self.knight + self.target - 2 * window.start as i64;
        let reversed = (window.frontier | window.visited).reverse_bits();
        let (up, down) = ((sum - 63) as u64, (63 - sum) as u64);
        let moved_up = if up < 64 { reversed << up } else { 0 };
        let moved_down = if down < 64 { reversed >> down } else { 0 };
        window.frontier & (moved_up | moved_down)
    }

    /// The moves of the whole route, if the searches meet at `level`.
    #[inline(always)]
    pub fn steps(self, level: u64) -> u64 {
        // Between squares of two colours, the mirror image is met a level before its frontier.
        // `STRIDE` is odd, so the last bit of a square's place tells its colour.
        2 * level - (self.knight + self.target) as u64 % 2
    }
}
