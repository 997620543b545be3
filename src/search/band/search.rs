//! Breadth-first search of an open board, kept to a band round the line from start to target.
//!
//! Squares more than two columns from the line, or two rows past its ends, are never looked at, so
//! a case costs its distance and not the board's area. `strip` lays the band in a flat bitset where
//! a move is a shift, and a 64-bit window slides along it, a whole level at a time.
//!
//! # Why it is exact
//!
//! 1. What the search finds is a real route, so it is an upper bound.
//! 2. Counting gives a lower bound: a move gains at most 2 on one axis and 3 on both together, and
//!    changes the square's colour.
//! 3. An exhaustive test shows that the two meet, for every offset up to 1000 x 1000 and each
//!    edge 0, 1, or 2 and more squares away, which is all that the band can tell. Longer offsets
//!    are sampled.
//! 4. Where they do not meet, for close squares and on narrow boards, the test holds the answer
//!    against a search of the whole board.
//!
//! The rest is intuition. Moves commute, and nearly all those of a shortest route are of two kinds,
//! one to each side of the line. So some order of them stays near the line, and near the front of
//! each level, and the window may drop the stragglers.

use std::convert::TryInto;

use super::strip::{Strip, START, STRIDE};

/// The most bits that two moves gain.
pub const ROOM: u32 = 2 * (2 * STRIDE as u32 + 1);

/// A search, as seen through the 64 bits of the band from `start` on.
#[derive(Clone, Copy)]
pub struct Window {
    pub start: usize,
    pub frontier: u64,
    pub visited: u64,
}

impl Window {
    pub const START: Window = Window { start: 0, frontier: 1 << START, visited: 0 };

    /// Slides just far enough for the foremost knight to have room for two moves.
    fn slide(&mut self) {
        let bits = ROOM - (self.frontier | 1 << (63 - ROOM)).leading_zeros();
        self.start += bits as usize;
        self.frontier >>= bits;
        self.visited >>= bits;
    }

    /// Moves on to the next level.
    pub fn advance(&mut self, open: u64) {
        // The moves are 5, 9, 13 and 15 bits, either way. A pair of knights makes two at once.
        let either_way = |least: i64, most: i64| {
            let pairs = self.frontier | self.frontier << (most - least);
            pairs << least | pairs >> most
        };
        let wide = either_way(STRIDE - 2, STRIDE + 2);
        let tall = either_way(2 * STRIDE - 1, 2 * STRIDE + 1);
        self.visited |= self.frontier;
        self.frontier = (wide | tall) & open & !self.visited;
    }

    pub fn has_reached(&self, bit: i64) -> bool {
        let place = bit - self.start as i64;
        (0..64).contains(&place) && self.frontier >> place & 1 == 1
    }

    /// Shows `is_goal` each level from this one on, and returns the moves to the goal.
    pub fn search(mut self, band: &[u8], mut is_goal: impl FnMut(Window) -> bool) -> Option<u64> {
        let mut steps = 0;
        while self.frontier != 0 {
            self.slide();
            let bytes = &band[self.start / 8..self.start / 8 + 16];
            let open = (u128::from_le_bytes(bytes.try_into().unwrap()) >> (self.start % 8)) as u64;
            for _ in 0..2 {
                if is_goal(self) {
                    return Some(steps);
                }
                self.advance(open);
                steps += 1;
            }
        }
        None
    }
}

/// The fewest moves on a board whose `size` is (rows, columns). `record` is shown each level.
pub fn steps(
    size: (i64, i64),
    from: (i64, i64),
    to: (i64, i64),
    mut record: impl FnMut(Window),
) -> Option<u64> {
    let strip = Strip::new(size, from, to);
    let target = strip.bit(to);
    Window::START.search(&strip.lay(), |level| {
        record(level);
        level.has_reached(target)
    })
}
