//! Breadth-first search of an open board, kept to a band round the line from start to target.
//!
//! Squares more than two columns from the line, or more than two rows past its ends, start out as
//! visited, so a case costs its distance and not the board's area. `strip` packs the band into a
//! flat bitset in which each move is one shift, and a 64-bit window slides along it, so a whole
//! level takes a few instructions.
//!
//! ```text
//!     # # # # # . . . .
//!     # # # # # . . . .      S  the start
//!     # # S # # . . . .      T  the target
//!     . # # # # # . . .      #  the band
//!     . # # # # # . . .      .  never looked at
//!     . . # # # # # . .
//!     . . # # T # # . .
//!     . . # # # # # . .
//!     . . # # # # # . .
//! ```
//!
//! # Why no shortest route is lost
//!
//! Whatever the search finds is a real route, so it can only err by being too long.
//!
//! 1. Moves commute: with nothing blocked, any order of a route's moves reaches the same target.
//! 2. All but a few moves of a shortest route go forward at full speed, and are of just two kinds,
//!    one to each side of the line. Always taking the kind that heads back toward the line keeps
//!    the knight within two columns of it.
//! 3. The few others correct the parity and the remainder. They can be played beside the start or
//!    the target, which is what the two extra rows are for.
//! 4. Such a route never falls far behind the foremost knight of its level. So the window may drop
//!    the stragglers, some five rows back.
//!
//! Steps 3 and 4 have many small cases, and an edge can stand in the way of any of them, so they
//! are settled by exhaustion. The band depends only on the offset between the two squares and on
//! how much room each of the four edges leaves: 0, 1, or 2 and more. The exhaustive tests check
//! every offset up to 1000 x 1000 with all 81 kinds of room, which is every case that the default
//! engine searches. Larger boards are sampled. A band one square narrower gives wrong answers.

use crate::solver::bitset::Bitset;
use crate::solver::board::Board;
use crate::solver::square::Square;
use crate::solver::strip::{Strip, REACH, START, STRIDE};

/// The most bits that two moves gain.
const ROOM: u32 = 2 * (2 * STRIDE as u32 + 1);

/// The squares first reached by one number of moves: a window on the band's flat array.
#[derive(Clone, Copy)]
pub struct Level {
    /// The position in the array of the window's lowest bit.
    start: i64,
    squares: u64,
}

impl Level {
    pub fn contains(self, bit: i64) -> bool {
        (self.start..self.start + 64).contains(&bit) && self.squares >> (bit - self.start) & 1 == 1
    }
}

/// The search, and the buffer that it reuses.
#[derive(Clone, Debug)]
pub struct BandSearch {
    reach: i64,
    /// The band's squares. All others count as visited from the outset.
    open: Bitset,
}

impl Default for BandSearch {
    fn default() -> BandSearch {
        BandSearch { reach: REACH, open: Bitset::default() }
    }
}

impl BandSearch {
    /// A search with a band one square too narrow, for the test that the band is tight.
    pub fn too_narrow() -> BandSearch {
        BandSearch { reach: REACH - 1, open: Bitset::default() }
    }

    /// The fewest moves between two squares of an open board. `record` sees each level in turn.
    pub fn search(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
        mut record: impl FnMut(Level),
    ) -> Option<u64> {
        let strip = Strip::new(board, from, to);
        strip.lay(&mut self.open, self.reach);
        let target = strip.bit(to);

        let mut frontier = Level { start: 0, squares: 1 << START };
        let mut visited = 0;
        let mut steps = 0;
        while frontier.squares != 0 {
            // Slide the window on until its foremost knight has room for two jumps.
            let slide = ROOM - (frontier.squares | 1 << (63 - ROOM)).leading_zeros();
            frontier.start += i64::from(slide);
            frontier.squares >>= slide;
            visited >>= slide;
            let open = self.open.window(frontier.start as usize);
            for _ in 0..2 {
                record(frontier);
                if frontier.contains(target) {
                    return Some(steps);
                }
                visited |= frontier.squares;
                frontier.squares = spread(frontier.squares) & open & !visited;
                steps += 1;
            }
        }
        None
    }
}

/// The bits that are one move from any of `knights`.
fn spread(knights: u64) -> u64 {
    // The shifts are 5, 9, 13 and 15 bits, either way. A pair of knights makes two at once.
    let either_way = |least: i64, most: i64| {
        let pairs = knights | knights << (most - least);
        pairs << least | pairs >> most
    };
    either_way(STRIDE - 2, STRIDE + 2) | either_way(2 * STRIDE - 1, 2 * STRIDE + 1)
}
