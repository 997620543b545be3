//! Breadth-first search of a board that fits one bitboard, from both ends at once.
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
    /// The squares at which they have met.
    meetings: u64,
}

/// The fewest moves between two squares of a board of at most 8 x 8. `blocked` is a bitboard
/// that has neither of them.
pub fn steps(size: (i64, i64), from: (i64, i64), to: (i64, i64), blocked: u64) -> Option<u64> {
    let mut ends = Ends::new(squares_of(size) & !blocked, from, to);
    while ends.meetings == 0 && ends.frontier != 0 {
        ends.advance();
    }
    ends.answer()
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
    let len = answers.len();
    let mut batch = BatchEnds::new(buffer, len);
    for (lane, (from, to)) in (0..len).zip(pairs) {
        batch.set(lane, Ends::new(squares_of(size), from, to));
    }
    for _ in 0..2 {
        for lane in 0..len {
            let mut ends = batch.get(lane);
            ends.advance();
            batch.set(lane, ends);
        }
    }
    for (lane, answer) in answers.iter_mut().enumerate() {
        let mut ends = batch.get(lane);
        ends.advance();
        *answer = ends.answer().map_or(-1, |steps| steps as i64);
    }
}

/// The [`Ends`] of many cases, stored field by field.
struct BatchEnds<'a> {
    frontier: &'a mut [u64],
    unvisited: &'a mut [u64],
    steps: &'a mut [u64],
    meetings: &'a mut [u64],
}

impl BatchEnds<'_> {
    #[inline(always)]
    fn new(buffer: &mut Vec<u64>, len: usize) -> BatchEnds<'_> {
        buffer.resize(buffer.len().max(4 * len), 0);
        let (frontier, rest) = buffer.split_at_mut(len);
        let (unvisited, rest) = rest.split_at_mut(len);
        let (steps, rest) = rest.split_at_mut(len);
        BatchEnds { frontier, unvisited, steps, meetings: &mut rest[..len] }
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Ends {
        Ends {
            frontier: self.frontier[lane],
            unvisited: self.unvisited[lane],
            steps: self.steps[lane],
            meetings: self.meetings[lane],
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, ends: Ends) {
        self.frontier[lane] = ends.frontier;
        self.unvisited[lane] = ends.unvisited;
        self.steps[lane] = ends.steps;
        self.meetings[lane] = ends.meetings;
    }
}

impl Ends {
    #[inline(always)]
    fn new(open: u64, from: (i64, i64), to: (i64, i64)) -> Ends {
        let only = |(row, column): (i64, i64)| 1 << (8 * row + column);
        let (knight, target) = (only(from), only(to));
        // If the ends have one colour, the knight moves first.
        let leads = (from.0 + from.1 + to.0 + to.1) & 1 == 0;
        let frontier = target | if leads { spread(knight) & open } else { knight };
        let steps = if knight == target { 0 } else { 1 + u64::from(leads) };
        Ends { frontier, unvisited: open, steps, meetings: knight & target }
    }

    #[inline(always)]
    fn advance(&mut self) {
        let reached = spread(self.frontier);
        self.meetings |= reached & self.frontier;
        self.steps += if self.meetings == 0 { 2 } else { 0 };
        self.unvisited ^= self.frontier;
        self.frontier = reached & self.unvisited;
    }

    #[inline(always)]
    fn answer(&self) -> Option<u64> {
        Some(self.steps).filter(|_| self.meetings != 0)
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
    let (one, two) = (sideways(1), sideways(2));
    one << 16 | one >> 16 | two << 8 | two >> 8
}
