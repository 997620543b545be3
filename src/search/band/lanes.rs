//! The band search of many cases at once, each in a lane of the processor's vectors.
//!
//! All lanes take the same steps, each on its own band. When one nears its target, the plain search
//! finishes that case and the next takes over the lane, so the cases need no sorting. It is all
//! ordinary Rust, which runs anywhere; `vectors` compiles it for AVX2 as well.

use super::both_ends::view;
use super::search::{Window, ROOM};
use super::strip::Strip;

pub const LANES: usize = 16;
/// Room for a band of 10,000 rows. Lanes a power of two apart would compete for the cache.
const LANE_BYTES: usize = 10_304;
/// Taking a position modulo this spares each load a check.
const POSITIONS: usize = 1 << 18;

/// Where an answer goes, the target's bit, and the band to search.
pub type Case = (usize, i64, Strip);

/// Answers every case, with -1 for unreachable. `bands` is a buffer to reuse.
#[inline(always)]
pub fn search(bands: &mut Vec<u8>, cases: &[Case], answers: &mut [i64]) {
    if bands.is_empty() {
        *bands = vec![0; POSITIONS + 8];
    }
    let bands = &mut bands[..POSITIONS + 8];
    let (mut lanes, mut level) = (Lanes::default(), 0);
    // Each lane's place in `answers`, its target, and the level at which its case began.
    let mut held = [None; LANES];
    let mut finish = |window: Window, held: (usize, i64, u64), bands: &[u8], level: u64| {
        let rest = window.search(bands, |window| window.has_reached(held.1));
        answers[held.0] = rest.map_or(-1, |rest| (level - held.2 + rest) as i64);
    };
    let mut due = (1u32 << LANES) - 1;
    for &(place, target, ref strip) in cases {
        while due == 0 {
            due = lanes.advance(bands);
            level += 2;
        }
        let lane = due.trailing_zeros() as usize;
        if let Some(held) = held[lane] {
            finish(lanes.window(lane), held, bands, level);
        }
        let byte = lane * LANE_BYTES;
        strip.lay(&mut bands[byte..byte + LANE_BYTES]);
        held[lane] = Some((place, 8 * byte as i64 + target, level));
        lanes.start(lane, byte, target);
        due ^= u32::from(target >= 64) << lane;
    }
    for (lane, held) in held.iter().enumerate() {
        if let Some(held) = *held {
            finish(lanes.window(lane), held, bands, level);
        }
    }
}

/// A `Window` for each lane, stored field by field.
#[derive(Default)]
struct Lanes {
    byte: [i64; LANES],
    frontier: [u64; LANES],
    visited: [u64; LANES],
    /// The last byte at which the target is still out of view.
    stop: [i64; LANES],
}

impl Lanes {
    fn start(&mut self, lane: usize, byte: usize, target: i64) {
        self.byte[lane] = byte as i64;
        self.frontier[lane] = Window::START.frontier;
        self.visited[lane] = 0;
        self.stop[lane] = byte as i64 + target / 8 - 8;
    }

    fn window(&self, lane: usize) -> Window {
        let start = 8 * self.byte[lane] as usize;
        Window { start, frontier: self.frontier[lane], visited: self.visited[lane] }
    }

    /// Moves on two levels. Returns a bit for each lane that sees its target or has no frontier.
    #[inline(always)]
    fn advance(&mut self, bands: &[u8]) -> u32 {
        let mut open = [0; LANES];
        for (open, &byte) in open.iter_mut().zip(&self.byte) {
            *open = view(bands, byte as usize % POSITIONS);
        }
        let mut signs = [0; LANES];
        for lane in 0..LANES {
            let mut window = self.window(lane);
            window.advance(open[lane]);
            window.advance(open[lane]);
            // This is `Window::lag` in whole bytes. Vectors cannot count leading zeros.
            let ahead = (window.frontier >> (64 - ROOM)) as i64;
            let bytes: i64 = (0..4).map(|byte| i64::from(ahead >= 1 << (8 * byte))).sum();
            self.byte[lane] += bytes;
            self.frontier[lane] = window.frontier >> (8 * bytes);
            self.visited[lane] = window.visited >> (8 * bytes);
            signs[lane] = (self.stop[lane] - self.byte[lane]) | (self.frontier[lane] as i64 - 1);
        }
        if signs.iter().fold(0, |any, sign| any | sign) >= 0 {
            return 0;
        }
        (0..LANES).fold(0, |due, lane| due | u32::from(signs[lane] < 0) << lane)
    }
}
