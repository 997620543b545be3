//! Breadth-first search of a board that fits one bitboard, from both ends at once.
//!
//! Every move changes colour. So two searches on opposite colours stay opposite, and one bitboard
//! can hold both. They have met when a move leads from a square of that bitboard to another.
//!
//! A move can be taken back, so the moves from all the visited squares of one colour lead to all
//! those of the other, and to the next level. That takes no longer than the moves from the frontier.
//! So only the visited squares are kept, one colour at a time. Searches that have met then stay so.

use super::tiles::bitboard;

/// The search from the knight, and the one from the target.
#[derive(Clone, Copy)]
struct Ends {
    /// Each one's visited squares, of the colour that its frontier has.
    visited: u64,
    /// The answer, if they have met.
    steps: i64,
}

/// The fewest moves between two squares of a board of at most 8 x 8. `blocked` is a bitboard
/// that has neither of them.
pub fn steps(size: (i64, i64), from: (i64, i64), to: (i64, i64), blocked: u64) -> Option<u64> {
    let open = squares_of(size) & !blocked;
    let mut ends = Ends::new(open, from, to);
    // What was visited on the colours that the next level has.
    let mut before = 0;
    while from != to && !ends.have_met() {
        let next = ends.advance(open);
        if next.visited == before {
            return None;
        }
        before = ends.visited;
        ends = next;
    }
    Some(ends.steps as u64)
}

/// The moves between each pair of squares of an open board, or -1 unless they are six or fewer, as
/// on a chessboard they always are. `buffer` is for reuse.
///
/// Each level is a pass over all the cases. With no branch, the compiler runs several at once, and
/// the processor need not wait for one case's level before it starts another's.
#[inline(always)]
pub fn steps_to_six(
    buffer: &mut Vec<u64>,
    size: (i64, i64),
    pairs: impl Iterator<Item = ((i64, i64), (i64, i64))>,
    answers: &mut [i64],
) {
    let open = squares_of(size);
    buffer.resize(answers.len(), 0);
    for ((visited, steps), (from, to)) in buffer.iter_mut().zip(&mut *answers).zip(pairs) {
        let ends = Ends::new(open, from, to);
        *visited = ends.visited;
        *steps = ends.steps;
    }
    for _ in 0..2 {
        for (visited, steps) in buffer.iter_mut().zip(&mut *answers) {
            let ends = Ends { visited: *visited, steps: *steps }.advance(open);
            *visited = ends.visited;
            *steps = ends.steps;
        }
    }
    for (&visited, steps) in buffer.iter().zip(answers) {
        *steps = if (Ends { visited, steps: *steps }).have_met() { *steps } else { -1 };
    }
}

impl Ends {
    #[inline(always)]
    fn new(open: u64, from: (i64, i64), to: (i64, i64)) -> Ends {
        let only = |(row, column): (i64, i64)| 1 << (8 * row + column);
        let (knight, target) = (only(from), only(to));
        // If the ends have one colour, the knight moves first.
        let leads = (from.0 + from.1 + to.0 + to.1) & 1 == 0;
        let visited = target | if leads { spread(knight) & open } else { knight };
        let steps = if knight == target { 0 } else { 1 + i64::from(leads) };
        Ends { visited, steps }
    }

    /// Moves both on by a level.
    #[inline(always)]
    fn advance(self, open: u64) -> Ends {
        let reached = spread(self.visited);
        let steps = self.steps + if reached & self.visited == 0 { 2 } else { 0 };
        Ends { visited: reached & open, steps }
    }

    /// Of a move and its way back, one goes right. So the four moves to the right are enough.
    #[inline(always)]
    fn have_met(self) -> bool {
        let right = |columns: i64| bitboard::move_right(self.visited, columns).0;
        up_and_down(right(1), right(2)) & self.visited != 0
    }
}

/// The bitboard of a whole board.
#[inline(always)]
pub fn squares_of(size: (i64, i64)) -> u64 {
    bitboard::first_columns(size.1) >> (64 - 8 * size.0)
}

/// The squares of the bitboard that are one move from any of `knights`.
#[inline(always)]
pub fn spread(knights: u64) -> u64 {
    let sideways = |columns: i64| {
        bitboard::move_right(knights, columns).0 | bitboard::move_right(knights, 8 - columns).1
    };
    up_and_down(sideways(1), sideways(2))
}

/// Ends the moves of knights that have gone `one` column sideways, and of those that have gone `two`.
#[inline(always)]
fn up_and_down(one: u64, two: u64) -> u64 {
    one << 16 | one >> 16 | two << 8 | two >> 8
}
