//! Breadth-first search of an open board that fits one bitboard, from both ends at once.
//!
//! Every move changes colour. So two frontiers of opposite colours stay opposite, and one bitboard
//! can hold both. They have met when a move leads from a square of that bitboard to another.

use super::tiles::bitboard;

/// The search from the knight, and the one from the target.
struct Ends {
    frontier: u64,
    unvisited: u64,
    /// The answer, if the next level is the one at which they meet.
    steps: u64,
    have_met: bool,
}

/// The fewest moves between two squares of an open board of at most 8 x 8.
pub fn steps(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Option<u64> {
    let mut ends = Ends::new(size, from, to);
    while !ends.have_met && ends.frontier != 0 {
        ends.advance();
    }
    Some(ends.steps).filter(|_| ends.have_met)
}

/// The same if it is six or fewer, as on a chessboard it always is. With no branch, the compiler
/// can run several cases at once.
#[inline(always)]
pub fn steps_to_six(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Option<u64> {
    let mut ends = Ends::new(size, from, to);
    for _ in 0..3 {
        ends.advance();
    }
    Some(ends.steps).filter(|_| ends.have_met)
}

impl Ends {
    #[inline(always)]
    fn new(size: (i64, i64), from: (i64, i64), to: (i64, i64)) -> Ends {
        let (knight, target) = (bitboard::only(from), bitboard::only(to));
        let board = bitboard::first_columns(size.1) >> (64 - 8 * size.0);
        // If the ends have one colour, the knight moves first.
        let leads = (from.0 + from.1 + to.0 + to.1) & 1 == 0;
        let frontier = target | if leads { spread(knight) & board } else { knight };
        let steps = if knight == target { 0 } else { 1 + u64::from(leads) };
        Ends { frontier, unvisited: board, steps, have_met: knight == target }
    }

    #[inline(always)]
    fn advance(&mut self) {
        let reached = spread(self.frontier);
        self.have_met |= reached & self.frontier != 0;
        self.steps += 2 * u64::from(!self.have_met);
        self.unvisited ^= self.frontier;
        self.frontier = reached & self.unvisited;
    }
}

/// The squares of the bitboard that are one move from any of `knights`.
#[inline(always)]
fn spread(knights: u64) -> u64 {
    let sideways = |columns: i64| {
        bitboard::move_right(knights, columns).0 | bitboard::move_right(knights, 8 - columns).1
    };
    let (one, two) = (sideways(1), sideways(2));
    one << 16 | one >> 16 | two << 8 | two >> 8
}
