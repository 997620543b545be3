//! The band search from both ends at once.
//!
//! A level must wait for the one before it, which leaves most of the processor idle. A second
//! search, back from the target, runs in that idle time. When the two windows touch, the second
//! stops, and its frontier is the goal of the first. Until then both slide by whole bytes, so that
//! a window is one load.

use std::convert::TryInto;

use super::search::{Window, ROOM};
use super::strip::Strip;

/// The fewest moves along `strip` to the bit `target`. `band` is a buffer to reuse.
pub fn steps(band: &mut Vec<u8>, strip: &Strip, target: i64) -> Option<u64> {
    if band.len() < strip.bytes() {
        band.resize(strip.bytes(), 0);
    }
    strip.lay(band);
    let start = (target as usize & !7).saturating_sub(32);
    let mut back = Window { start, frontier: 1 << (target as usize - start), visited: 0 };
    let (mut front, mut steps) = (Window::START, 0);
    while front.start + 64 <= back.start && front.frontier != 0 {
        let open = (view(band, front.start / 8), view(band, back.start / 8));
        for _ in 0..2 {
            front.advance(open.0);
            back.advance(open.1);
        }
        front.slide((front.lag() + 7) & !7);
        slide_back(&mut back);
        steps += 4;
    }
    let rest = front.search(band, |level| overlap(level, back))?;
    Some(steps + rest)
}

/// The 64 bits of `band` from `byte` on.
pub fn view(band: &[u8], byte: usize) -> u64 {
    u64::from_le_bytes(band[byte..byte + 8].try_into().unwrap())
}

fn slide_back(window: &mut Window) {
    let bits = (ROOM - (window.frontier | 1 << ROOM).trailing_zeros() + 7) & !7;
    window.start -= bits as usize;
    window.frontier <<= bits;
    window.visited <<= bits;
}

fn overlap(one: Window, other: Window) -> bool {
    let (low, high) = if one.start < other.start { (one, other) } else { (other, one) };
    let apart = high.start - low.start;
    apart < 64 && low.frontier >> apart & high.frontier != 0
}
