//! DOC

use crate::solver::bitset::Bitset;
use crate::solver::board::Board;
use crate::solver::square::Square;
use crate::solver::strip::{Strip, REACH, START, STRIDE};

/// The most bits that a move gains.
const LEAP: u32 = 2 * STRIDE as u32 + 1;

/// The squares first reached by one number of moves: a window on the band's flat array.
#[derive(Clone, Copy)]
pub struct Level {
    /// The position in the array of the window's lowest bit.
    start: i64,
    squares: u64,
}

impl Level {
    #[inline]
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
            record(frontier);
            if frontier.contains(target) {
                return Some(steps);
            }
            // Slide the window on until its foremost knight has room to jump.
            let slide = LEAP.saturating_sub(frontier.squares.leading_zeros());
            frontier.start += i64::from(slide);
            visited = (visited | frontier.squares) >> slide;
            let unvisited = self.open.window(frontier.start as usize) & !visited;
            frontier.squares = spread(frontier.squares >> slide) & unvisited;
            steps += 1;
        }
        None
    }
}

/// The bits that are one move from any of `knights`.
#[inline]
fn spread(knights: u64) -> u64 {
    let either_way = |bits: i64| knights << bits | knights >> bits;
    (either_way(STRIDE - 2) | either_way(STRIDE + 2))
        | (either_way(2 * STRIDE - 1) | either_way(2 * STRIDE + 1))
}
