//! A band whose rows repeat, so that it is laid 16 bytes at a time.
//!
//! A straight line has any slope, so its band would be laid row by row. This line has only the
//! slopes of a knight's own moves. It gains a column every second row, as moves of (2, 1) do.
//! Then it runs on upright or diagonally, whichever brings it to the target:
//!
//! ```text
//!     to (7, 2)        to (7, 5)
//!     K . .            K . . . . .
//!     . o .            . o . . . .       bend = min(near, far - near)
//!     . o .            . o . . . .
//!     . . o            . . o . . .       The line's column in a row from 0 on:
//!     . . o            . . o . . .       min(near, max((row + 1) / 2, row - bend))
//!     . . o            . . . o . .
//!     . . o            . . . . o .
//!     . . T            . . . . . T
//! ```
//!
//! With one slope, rows start 7 bits apart, or 8, or 7 and 8 by turns, so the bytes repeat
//! after 14 or 15.

use super::strip::{bit, Strip, REACH};

/// Rows of one slope.
#[derive(Clone, Copy)]
struct Pattern {
    /// A 1 at the first bit of each row.
    row_starts: u128,
    /// The bytes until they repeat.
    period: usize,
}

const UPRIGHT: Pattern = Pattern { row_starts: every(7), period: 14 };
const SLANTING: Pattern = Pattern { row_starts: every(15) | every(15) << 7, period: 15 };
const DIAGONAL: Pattern = Pattern { row_starts: every(8), period: 15 };
const FULL_ROW: u64 = 0b11111;

/// A 1 at bit 0, and at every multiple of `step`.
const fn every(step: u32) -> u128 {
    let mut ones = 0;
    let mut bit = 0;
    while bit < 128 {
        ones |= 1 << bit;
        bit += step;
    }
    ones
}

/// The room that a band needs: at most a byte a row, and some for a store or a window.
pub const fn bytes(rows: i64) -> usize {
    rows as usize + 24
}

/// `band`, grown to have that room.
#[inline]
pub fn with_room(band: &mut Vec<u8>, rows: i64) -> &mut [u8] {
    if band.len() < bytes(rows) {
        band.resize(bytes(rows), 0);
    }
    band
}

/// Writes a 1 for each square of the board that is in the band, over whatever was there.
#[inline(always)]
pub fn lay(strip: &Strip, band: &mut [u8]) {
    let (far, near) = (strip.far, strip.near);
    let bend = near.target.min(far.target - near.target);
    // From this column on, the line is at the target, or the board's edge cuts its rows.
    let last_slope = near.target.min(near.last - 1);
    let first_bit = |row: i64, column: i64| bit(row, column - REACH);
    let mut start = first_bit(far.first, 0);
    let mut column = 0;
    band[..16].copy_from_slice(&[0; 16]);
    // Each turn lays a stretch of rows that has one slope, and that the edges cut alike.
    while column <= near.target {
        let cut_left = (near.first + REACH - column).max(0);
        let cut_right = (column + REACH - near.last).max(0);
        let squares = FULL_ROW << cut_left & FULL_ROW >> cut_right;
        let slopes = squares == FULL_ROW && column < near.target;
        let (pattern, next) = if slopes && column > bend {
            (DIAGONAL, last_slope)
        } else if slopes && column > 0 {
            (SLANTING, last_slope.min(bend + 1))
        } else {
            (UPRIGHT, column + 1)
        };
        // The row in which the line comes to column `next`.
        let row = if next > near.target { far.last + 1 } else { next + bend.min(next - 1) };
        let end = first_bit(row, next);
        fill(band, start, end, pattern, squares);
        start = end;
        column = next;
    }
    // Nothing may follow the last row.
    fill(band, start - 1, start + 8, UPRIGHT, 0);
}

/// Lays rows of `squares` from bit `start` to `end`, or a little further. It also clears the
/// bit before `start`, where the last stretch may have begun a row too many.
#[inline(always)]
fn fill(band: &mut [u8], start: i64, end: i64, pattern: Pattern, squares: u64) {
    // The product puts a copy of `squares` at each row's start.
    let rows = pattern.row_starts.wrapping_mul(squares.into());
    let first = (start - 1) as usize / 8;
    let kept_bits = (start - 1) as usize % 8;
    band[first] = band[first] & ((1 << kept_bits) - 1) | (rows as u8) << 1 << kept_bits;
    // What did not fit that byte starts on a byte's edge, and so can be repeated as it is.
    let rest = (rows >> (7 - kept_bits)).to_le_bytes();
    let mut byte = first + 1;
    while 8 * byte < end as usize {
        band[byte..byte + 16].copy_from_slice(&rest);
        byte += pattern.period;
    }
}
