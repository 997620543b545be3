//! Sixteen [`Window`]s that move in step, stored field by field so that each is a SIMD lane.
//!
//! It is all ordinary Rust, which runs anywhere; `simd` compiles it for AVX2 as well.

use std::convert::TryInto;

use super::search::{Window, ROOM};

pub const LANES: usize = 16;
/// A power of two. Taking a position modulo it spares each load a check.
const POSITIONS: usize = 1 << 18;
/// The buffer of all lanes' bands, with room for a load at the last position.
pub type Bands = [u8; POSITIONS + 8];
/// The most bytes that a lane slides at once.
pub const MAX_SLIDE: i64 = ROOM as i64 / 8 + 1;

#[derive(Default)]
pub struct Windows {
    /// Each starts on a byte.
    pub byte: [i64; LANES],
    pub frontier: [u64; LANES],
    visited: [u64; LANES],
}

impl Windows {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Window {
        let start = 8 * self.byte[lane] as usize;
        Window { start, frontier: self.frontier[lane], visited: self.visited[lane] }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, window: Window) {
        self.byte[lane] = (window.start / 8) as i64;
        self.frontier[lane] = window.frontier;
        self.visited[lane] = window.visited;
    }

    /// Moves every lane on two levels, and shows `see` each level that a lane leaves.
    #[inline(always)]
    pub fn advance(&mut self, bands: &Bands, mut see: impl FnMut(usize, Window)) {
        let mut open = [0; LANES];
        for (open, &byte) in open.iter_mut().zip(&self.byte) {
            let byte = byte as usize % POSITIONS;
            *open = u64::from_le_bytes(bands[byte..byte + 8].try_into().unwrap());
        }
        for (lane, &open) in open.iter().enumerate() {
            let mut window = self.get(lane);
            see(lane, window);
            window.advance(open);
            // Like `Window::slide`, but in whole bytes, and with room for three moves. It is
            // decided a level early, so that the next load need not wait for that level.
            let bytes = bytes_in(window.frontier >> (64 - ROOM / 2 * 3));
            see(lane, window);
            window.advance(open);
            self.byte[lane] += bytes as i64;
            self.frontier[lane] = window.frontier >> (8 * bytes);
            self.visited[lane] = window.visited >> (8 * bytes);
        }
    }
}

/// The bytes that a number below 2^52 fills: `(64 - number.leading_zeros() + 7) / 8`, the twin that
/// a test holds it to. AVX2 cannot count leading zeros, so a float does.
#[inline(always)]
pub fn bytes_in(number: u64) -> u64 {
    // The bits of this float's fraction are worth 1, 2, 4 and so on.
    let base = (1u64 << 52) as f64;
    let number_and_a_half = f64::from_bits(base.to_bits() | number) - (base - 0.5);
    // The exponent is the place of the highest 1, or -1 for none, stored plus 1023.
    ((number_and_a_half.to_bits() >> 52) + 8 - 1023) / 8
}
