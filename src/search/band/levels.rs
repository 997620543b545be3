//! The band search with every level kept, so that a route can be read back.

use super::search::Window;
use super::strip::Strip;

/// A square, as (row, column).
type Place = (i64, i64);

/// The fewest moves, and a test of whether a square beside the band takes so many.
pub fn record(
    size: (i64, i64),
    from: Place,
    to: Place,
) -> Option<(u64, impl Fn(Place, u64) -> bool)> {
    let strip = Strip::new(size, from, to);
    let target = strip.bit(to);
    let mut levels = Vec::with_capacity(strip.far.target as usize + 8);
    let steps = Window::START.search(&strip.lay(), |level| {
        levels.push(level);
        level.has_reached(target)
    })?;
    let takes = move |at, steps: u64| levels[steps as usize].has_reached(strip.bit(at));
    Some((steps, takes))
}
