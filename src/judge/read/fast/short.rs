//! The fast path's scanner for numbers of up to four digits, which is nearly all of them.
//!
//! It finds where tokens start in a block of 64 bytes, copies a few bytes from each, and only then
//! decodes them, many at once. So no branch depends on a token's length. It returns what
//! [`general::scan`](super::general::scan) would.

use std::array;

use crate::judge::read::fast::gap::{is_blank, is_gap, may_be_thousands, Gap, Scanned};
use crate::judge::read::text::ends_line;
use crate::search::simd::top_bits;

const BLOCK: usize = 64;
/// A block takes the tokens that start in this many bytes after its first, so that it sees the byte
/// before each and the one after.
const STRIDE: usize = BLOCK - 5;
/// The most tokens in a block, rounded up to whole groups of eight.
const MAX_TOKENS: usize = 32;

/// A block, and enough after it for a copy that starts at its end.
type Block = [u8; BLOCK + 8];

/// Fills the start of `values` and `gaps`.
#[inline(always)]
pub fn scan(text: &[u8], values: &mut [u32], gaps: &mut [Gap]) -> Scanned {
    let scanned = gather(text, gaps);
    let fours = &mut values[..scanned.tokens];
    for (four, gap) in fours.iter_mut().zip(gaps) {
        *four = (gap.0 >> 8) as u32;
    }
    for four in fours.iter_mut() {
        // Bit 4 of each byte that is a gap: every digit has that bit, and of gaps only `;` does.
        let gaps = !*four & 0x1010_1000;
        // How many bytes are past the token: one each for a gap among the first 2, 3 and 4.
        let spare: u32 = [0xff00, 0xff_ff00, !0].iter().map(|it| u32::from(gaps & it != 0)).sum();
        // The digits' values, moved up so that zeros lead: "42 7" becomes 0, 0, 4, 2.
        let digits = (*four & 0x0f0f_0f0f) << (8 * spare);
        // 10a + b for each pair of bytes, and then 100a + b for the two pairs.
        let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
        *four = pairs.wrapping_mul(100 << 16 | 1) >> 16;
    }
    scanned
}

/// Copies eight bytes from just before each number, for as long as blocks
/// are plain enough.
#[inline(always)]
fn gather(text: &[u8], gaps: &mut [Gap]) -> Scanned {
    let mut tokens = 0;
    let mut has_delimiters = false;
    let mut rest = text;
    if text.first().is_some_and(u8::is_ascii_digit) {
        return Scanned::default();
    }
    while let (Some(block), Some(found)) =
        (rest.first_chunk(), gaps[tokens..].first_chunk_mut::<MAX_TOKENS>())
    {
        if has_any(block, |byte, next, _| !is_plain(byte, next, is_blank)) {
            let is_odd = |byte: u8, next: u8, third: u8| {
                !is_plain(byte, next, is_gap) | (byte == b';') | may_be_thousands(byte, next, third)
            };
            if has_any(block, is_odd) {
                break;
            }
            has_delimiters = true;
        }
        let filled = digit_bits(block);
        // A bit for each byte that starts five filled ones in a row.
        if filled & filled >> 1 & filled >> 2 & filled >> 3 & filled >> 4 != 0 {
            break;
        }
        // A bit for each gap that a filled byte follows, among the first `STRIDE`.
        let mut before = filled >> 1 & !filled & ((1 << STRIDE) - 1);
        tokens += before.count_ones() as usize;
        rest = &rest[STRIDE..];
        // Copying some too many costs less than guessing wrong where to stop.
        for group in found.chunks_exact_mut(8) {
            for gap in group {
                let at = before.trailing_zeros() as usize;
                *gap = Gap(block[at..at + 8].try_into().map_or(0, u64::from_le_bytes));
                before &= before.wrapping_sub(1);
            }
            if before == 0 {
                break;
            }
        }
    }
    let rest_of_token = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    Scanned { tokens, len: text.len() - rest.len() + rest_of_token, has_delimiters }
}

/// Whether `byte` is a digit or a gap. A line may not start with a gap, since only the last byte
/// before a token is kept to show that it starts a line.
#[inline(always)]
fn is_plain(byte: u8, next: u8, is_gap: impl Fn(u8) -> bool) -> bool {
    let is_indent = ends_line(byte) & is_gap(next) & !ends_line(next);
    (byte.is_ascii_digit() | is_gap(byte)) & !is_indent
}

/// Whether any byte passes `test`, which also gets the next two. Without an early exit, the
/// compiler tests many bytes at once.
#[inline(always)]
fn has_any(block: &Block, test: impl Fn(u8, u8, u8) -> bool) -> bool {
    (0..BLOCK).fold(0, |any, at| any | u8::from(test(block[at], block[at + 1], block[at + 2]))) != 0
}

/// A bit for each digit.
#[inline(always)]
fn digit_bits(block: &Block) -> u64 {
    let mut bits = 0;
    for start in (0..BLOCK).step_by(16) {
        // Bit 4 becomes the top bit.
        bits |= u64::from(top_bits(array::from_fn(|at| block[start + at] << 3))) << start;
    }
    bits
}
