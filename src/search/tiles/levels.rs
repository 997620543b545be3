//! The tile search with its levels kept, so that a route can be read back.
//!
//! A neighbour is one move nearer or one further, so levels modulo 4 tell which, at half a byte
//! a square however long the route is.

use super::search::TileSearch;
use super::tiling::Tiling;

/// A square, as (row, column).
type Place = (i64, i64);

/// The fewest moves, and a test of whether a neighbour of a route takes so many.
pub fn record(
    tiles: &mut TileSearch,
    size: (i64, i64),
    from: Place,
    to: Place,
    blocked: impl Fn(i64, i64) -> u64,
) -> Option<(u64, impl Fn(Place, u64) -> bool)> {
    let tiling = Tiling::of(size);
    let mut levels = vec![0; 4 * tiling.tiles()];
    let slot = |tile: usize, steps: u64| 4 * tile + steps as usize % 4;
    let steps = tiles.search(size, from, Some(to), blocked, |steps, tile, squares| {
        levels[slot(tile, steps)] |= squares;
    })?;
    Some((steps, move |square, steps| {
        let (tile, bit) = tiling.locate(square, steps);
        levels[slot(tile, steps)] & bit != 0
    }))
}
