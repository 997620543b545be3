//! Routes and maps on a board that fits one bitboard. Each level of its search is one word too.

use std::iter;

use super::chessboard::{spread, squares_of};
use super::tiles::bitboard;

/// The squares that take no moves, one move, and so on. `blocked` is a bitboard.
#[inline(always)]
fn levels(size: (i64, i64), from: (i64, i64), blocked: u64) -> impl Iterator<Item = u64> {
    let mut unvisited = squares_of(size) & !blocked;
    iter::successors(Some(bitboard::only(from)), move |&frontier| {
        unvisited ^= frontier;
        Some(spread(frontier) & unvisited).filter(|&next| next != 0)
    })
}

/// Each square's moves plus one, row after row, with 0 for unreachable.
pub fn table(size: (i64, i64), from: (i64, i64), blocked: u64) -> Vec<u32> {
    let mut table = vec![0; (size.0 * size.1) as usize];
    for (entry, mut squares) in (1..).zip(levels(size, from, blocked)) {
        while squares != 0 {
            let bit = i64::from(squares.trailing_zeros());
            table[(bit / 8 * size.1 + bit % 8) as usize] = entry;
            squares &= squares - 1;
        }
    }
    table
}

/// Fills an empty `route` with the squares of a shortest one, both ends included, if there is any.
/// It is the one that [`route::read_back`](super::route::read_back) would give.
#[inline(always)]
pub fn route<Square: Clone + From<(i64, i64)>>(
    size: (i64, i64),
    from: (i64, i64),
    to: (i64, i64),
    blocked: u64,
    route: &mut Vec<Square>,
) {
    // A neighbour is one move nearer or one further, so levels modulo 4 tell which.
    let mut kept = [0; 4];
    let found = levels(size, from, blocked).enumerate().position(|(steps, squares)| {
        kept[steps % 4] |= squares;
        squares & bitboard::only(to) != 0
    });
    let steps = match found {
        Some(steps) => steps,
        None => return,
    };
    let mut at = to;
    route.resize(steps + 1, to.into());
    for step in (0..steps).rev() {
        at = first_move(at, spread(bitboard::only(at)) & kept[step % 4]);
        route[step] = at.into();
    }
}

/// The one of `neighbours` that comes first in the order of [`MOVES`](super::route::MOVES). That
/// has the moves to the right from the last row up, and then the others from the first row down.
#[inline(always)]
fn first_move(at: (i64, i64), neighbours: u64) -> (i64, i64) {
    let right = neighbours & !bitboard::first_columns(at.1);
    // A branch here would be guessed wrong too often.
    let bit =
        [neighbours.trailing_zeros(), 63 - (right | 1).leading_zeros()][(right != 0) as usize];
    (i64::from(bit / 8), i64::from(bit % 8))
}
