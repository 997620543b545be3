//! Breadth-first search of an open board, kept to a band around the line from start to target.
//!
//! Squares more than two columns from the line, or two rows past its ends, are never looked at,
//! so a case costs its distance and not the board's area. The band comes laid in a flat bitset
//! where a move is a shift, and a 64-bit window slides along it, a whole level at a time.

use std::convert::TryInto;

use super::strip::{START, STRIDE};

/// The most bits that two moves gain.
pub const ROOM: u32 = 2 * (2 * STRIDE as u32 + 1);

/// A search, as seen through the 64 bits of the band from `start` on.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub start: usize,
    pub frontier: u64,
    pub visited: u64,
}

impl Window {
    pub const START: Window = Window { start: 0, frontier: 1 << START, visited: 0 };

    /// Slides just far enough for the foremost knight to have room for two moves.
    #[inline]
    fn slide(&mut self) {
        let bits = ROOM - (self.frontier | 1 << (63 - ROOM)).leading_zeros();
        self.start += bits as usize;
        self.frontier >>= bits;
        self.visited >>= bits;
    }

    /// Moves on to the next level.
    #[inline]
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

    #[inline]
    pub fn has_reached(&self, bit: i64) -> bool {
        let place = bit - self.start as i64;
        (0..64).contains(&place) && self.frontier >> place & 1 == 1
    }

    /// Asks `ends` of each level from this one on, and returns the moves to the first yes.
    #[inline(always)]
    pub fn search(mut self, band: &[u8], mut ends: impl FnMut(Window) -> bool) -> Option<u64> {
        let mut steps = 0;
        while self.frontier != 0 {
            self.slide();
            let bytes = band[self.start / 8..self.start / 8 + 16].try_into().unwrap();
            let open = (u128::from_le_bytes(bytes) >> (self.start % 8)) as u64;
            for _ in 0..2 {
                if ends(self) {
                    return Some(steps);
                }
                self.advance(open);
                steps += 1;
            }
        }
        None
    }
}
