//! A shortest route on a board that fits one bitboard. Each level of its search is one word too.

use super::chessboard::{spread, squares_of};
use super::tiles::bitboard;

/// Shows `visit` the squares of a shortest route from its end to its start, if there is a route.
/// It is the one that [`route::read_back`](super::route::read_back) would give.
#[inline(always)]
pub fn walk_back(
    size: (i64, i64),
    from: (i64, i64),
    to: (i64, i64),
    blocked: u64,
    mut visit: impl FnMut((i64, i64)),
) {
    // A neighbour is one move nearer or one further, so levels modulo 4 tell which.
    let mut levels = [0; 4];
    let mut steps = 0;
    let mut frontier = bitboard::only(from);
    let mut unvisited = squares_of(size) & !blocked;
    while frontier & bitboard::only(to) == 0 {
        if frontier == 0 {
            return;
        }
        levels[steps % 4] |= frontier;
        unvisited ^= frontier;
        frontier = spread(frontier) & unvisited;
        steps += 1;
    }
    let mut at = to;
    for step in (0..steps).rev() {
        visit(at);
        at = first_move(at, spread(bitboard::only(at)) & levels[step % 4]);
    }
    visit(at);
}

/// The one of `neighbours` that comes first in the order of [`MOVES`](super::route::MOVES). That
/// has the moves to the right from the last row up, and then the others from the first row down.
#[inline(always)]
fn first_move(at: (i64, i64), neighbours: u64) -> (i64, i64) {
    let right = neighbours & !bitboard::first_columns(at.1);
    let bit = if right != 0 { 63 - right.leading_zeros() } else { neighbours.trailing_zeros() };
    (i64::from(bit / 8), i64::from(bit % 8))
}
