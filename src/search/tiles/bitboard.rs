//! A bitboard is 8 x 8 squares in a `u64`, a byte to a row.
//!
//! Square (row, column) is bit `8 * row + column`. Shifting it moves all its knights at once.

/// One bit in each row. Multiplying a row by it repeats that row down the tile.
const EVERY_ROW: u64 = 0x0101_0101_0101_0101;

/// The tile that holds one square. Coordinates are taken modulo 8.
#[inline]
pub fn only((row, column): (i64, i64)) -> u64 {
    1 << (8 * (row & 7) + (column & 7))
}

/// The squares that have the same colour as the one in `square`.
#[inline]
pub fn colour_of(square: u64) -> u64 {
    const DARK: u64 = 0xaa55_aa55_aa55_aa55;
    if square & DARK != 0 {
        DARK
    } else {
        !DARK
    }
}

/// The first `count` rows, where a count outside 0..=8 means none or all.
#[inline]
pub fn first_rows(count: i64) -> u64 {
    ((1u128 << (8 * count.max(0).min(8))) - 1) as u64
}

/// The first `count` columns, where a count outside 0..=8 means none or all.
#[inline]
pub fn first_columns(count: i64) -> u64 {
    ((1 << count.max(0).min(8)) - 1) * EVERY_ROW
}

/// Moves every square 0 to 8 columns right. Returns those still in the tile, and those that
/// crossed into the next.
#[inline]
pub fn move_right(tile: u64, columns: i64) -> (u64, u64) {
    let staying = first_columns(8 - columns);
    ((tile & staying) << columns, (tile & !staying) >> (8 - columns))
}

/// Moves every square 0 to 8 rows down. Returns those still in the tile, and those that crossed
/// into the next.
#[inline]
pub fn move_down(tile: u64, rows: i64) -> (u64, u64) {
    let both = u128::from(tile) << (8 * rows);
    (both as u64, (both >> 64) as u64)
}
