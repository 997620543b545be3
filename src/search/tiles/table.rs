//! The tile search, written out square by square.

use super::search::TileSearch;
use super::tiling::{margin, Tiling};

/// Each square's moves plus one, row after row, with 0 for unreachable.
pub fn record(
    tiles: &mut TileSearch,
    size: (i64, i64),
    from: (i64, i64),
    blocked: impl Fn(i64, i64) -> u64,
) -> Vec<u32> {
    let mut table = vec![0; (size.0 * size.1) as usize];
    let width = Tiling::of(size).width;
    tiles.search(size, from, None, blocked, |steps, tile, mut squares| {
        let (down, across) = ((tile / width) as i64, (tile % width) as i64);
        let corner = (8 * down - margin(steps)) * size.1 + 8 * across - margin(steps);
        while squares != 0 {
            let bit = i64::from(squares.trailing_zeros());
            table[(corner + bit / 8 * size.1 + bit % 8) as usize] = steps as u32 + 1;
            squares &= squares - 1;
        }
    });
    table
}
