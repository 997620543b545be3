//! The band search of many cases at once, each in a SIMD lane.
//!
//! All lanes take the same steps, each on its own band. When one nears its target, `Window::search`
//! finishes that case and the next takes over the lane, so the cases need no sorting. It is all
//! ordinary Rust, which runs anywhere; `simd` compiles it for AVX2 as well.

use std::convert::TryInto;

use super::repeating;
use super::search::{Window, ROOM};
use super::strip::Strip;

pub const LANES: usize = 16;
/// The longest side whose band fits a lane.
pub const MAX_SIDE: i64 = 10_000;
/// Room for that band, in an odd number of cache lines, so that lanes do not compete for the cache.
const LANE_BYTES: usize = ((repeating::bytes(MAX_SIDE) / 64 + 1) | 1) * 64;
/// The power of two that holds all lanes. Taking a position modulo it spares each load a check.
const POSITIONS: usize = 1 << (64 - ((LANES * LANE_BYTES) as u64).leading_zeros());
/// The most bytes that a lane slides at once.
const MAX_SLIDE: i64 = ROOM as i64 / 8 + 1;

pub struct Job {
    /// Where its answer goes.
    pub index: usize,
    pub strip: Strip,
    /// The target's bit in the band.
    pub target: i64,
}

/// A case in a lane, and the level that the lanes had reached when it began.
#[derive(Clone, Copy)]
struct Running<'a> {
    case: &'a Job,
    first_level: u64,
}

impl Running<'_> {
    /// Its answer, from where its `lane` stands at `level`.
    #[inline(always)]
    fn finish(self, lanes: &Lanes, lane: usize, bands: &[u8], level: u64) -> i64 {
        let target = (8 * lane * LANE_BYTES) as i64 + self.case.target;
        let rest = lanes.window(lane).search(bands, |window| window.has_reached(target));
        rest.map_or(-1, |rest| (level - self.first_level + rest) as i64)
    }
}

/// Answers every case, with -1 for unreachable. `bands` is a buffer to reuse.
#[inline(always)]
pub fn search(bands: &mut Vec<u8>, cases: &[Job], answers: &mut [i64]) {
    if bands.is_empty() {
        *bands = vec![0; POSITIONS + 8];
    }
    let bands = &mut bands[..POSITIONS + 8];
    let mut lanes = Lanes::default();
    let mut level = 0;
    let mut running: [Option<Running<'_>>; LANES] = [None; LANES];
    // A bit for each lane that is ready for another case.
    let mut ready = (1u32 << LANES) - 1;
    for case in cases {
        while ready == 0 {
            ready = lanes.advance(bands);
            level += 2;
        }
        let lane = ready.trailing_zeros() as usize;
        if let Some(earlier) = running[lane].replace(Running { case, first_level: level }) {
            answers[earlier.case.index] = earlier.finish(&lanes, lane, bands, level);
        }
        repeating::lay(&case.strip, &mut bands[lane * LANE_BYTES..][..LANE_BYTES]);
        lanes.start(lane, case.target);
        // A target in the first window leaves its lane ready, so the next case finishes it.
        if case.target >= 64 {
            ready &= !(1 << lane);
        }
    }
    for (lane, last) in running.iter().enumerate() {
        if let Some(last) = *last {
            answers[last.case.index] = last.finish(&lanes, lane, bands, level);
        }
    }
}

/// A `Window` for each lane, stored field by field.
#[derive(Default)]
struct Lanes {
    byte: [i64; LANES],
    frontier: [u64; LANES],
    visited: [u64; LANES],
    /// The last byte from which no slide brings the target into view.
    stop: [i64; LANES],
}

impl Lanes {
    fn start(&mut self, lane: usize, target: i64) {
        self.byte[lane] = (lane * LANE_BYTES) as i64;
        self.frontier[lane] = Window::START.frontier;
        self.visited[lane] = 0;
        self.stop[lane] = self.byte[lane] + target / 8 - 8 - MAX_SLIDE;
    }

    fn window(&self, lane: usize) -> Window {
        let start = 8 * self.byte[lane] as usize;
        Window { start, frontier: self.frontier[lane], visited: self.visited[lane] }
    }

    /// Moves on two levels. Returns a bit for each lane that may see its target or has no frontier.
    /// That and the slide are decided early, so that the processor need not wait for the levels.
    #[inline(always)]
    fn advance(&mut self, bands: &[u8]) -> u32 {
        let mut open = [0; LANES];
        for (open, &byte) in open.iter_mut().zip(&self.byte) {
            let byte = byte as usize % POSITIONS;
            *open = u64::from_le_bytes(bands[byte..byte + 8].try_into().unwrap());
        }
        let mut signs = [0; LANES];
        for lane in 0..LANES {
            // Negative if the lane is past its stop, or its frontier is empty.
            signs[lane] = (self.stop[lane] - self.byte[lane]) | (self.frontier[lane] as i64 - 1);
            let mut window = self.window(lane);
            window.advance(open[lane]);
            // Like `Window::slide`, but in whole bytes, and with room for three moves.
            let bytes = bytes_in(window.frontier >> (64 - ROOM / 2 * 3));
            window.advance(open[lane]);
            self.byte[lane] += bytes as i64;
            self.frontier[lane] = window.frontier >> (8 * bytes);
            self.visited[lane] = window.visited >> (8 * bytes);
        }
        if signs.iter().fold(0, |any, sign| any | sign) >= 0 {
            return 0;
        }
        (0..LANES).fold(0, |ready, lane| ready | u32::from(signs[lane] < 0) << lane)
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
