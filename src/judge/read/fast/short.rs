//! The fast path's scanner for numbers of up to four digits, which is nearly all of them.
//!
//! It finds where tokens start in a block of 64 bytes, copies four bytes from each, and only then
//! decodes them, many at once. So no branch depends on a token's length. It returns what
//! [`general::scan`](super::general::scan) would.

use crate::judge::read::fast::general::{is_blank, ONES};

const BLOCK: usize = 64;
/// A block takes the tokens that start in this many bytes after its first, so that it sees the byte
/// before each and the one after.
const STRIDE: usize = BLOCK - 5;
/// The most tokens in a block, rounded up to whole groups of eight.
const MAX_TOKENS: usize = 32;

/// `text` starts with a blank. `fours` is a buffer as long as `values`.
#[inline(always)]
pub fn numbers(text: &[u8], fours: &mut [u32], values: &mut [i64]) -> (usize, usize) {
    let (count, len) = gather(text, fours);
    for four in &mut fours[..count] {
        // Bit 4 of each byte that is blank: every digit has that bit, and no blank does.
        let blanks = !*four & 0x1010_1000;
        // How many bytes are past the token: one each for a blank among the first 2, 3 and 4.
        let spare: u32 = [0xff00, 0xff_ff00, !0].iter().map(|it| u32::from(blanks & it != 0)).sum();
        // The digits' values, moved up so that zeros lead: "42 7" becomes 0, 0, 4, 2.
        let digits = (*four & 0x0f0f_0f0f) << (8 * spare);
        // 10a + b for each pair of bytes, and then 100a + b for the two pairs.
        let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
        *four = pairs.wrapping_mul(100 << 16 | 1) >> 16;
    }
    values.iter_mut().zip(&fours[..count]).for_each(|(value, &four)| *value = i64::from(four));
    (count, len)
}

/// Copies four bytes from the start of each number, until a block has a longer one, or a byte that
/// is neither a blank nor a digit.
#[inline(always)]
fn gather(text: &[u8], fours: &mut [u32]) -> (usize, usize) {
    let mut count = 0;
    let mut rest = text;
    while let (Some(block), Some(found)) =
        (rest.first_chunk::<{ BLOCK + 4 }>(), fours[count..].first_chunk_mut::<MAX_TOKENS>())
    {
        let is_other = |&byte: &u8| u8::from(!byte.is_ascii_digit() & !is_blank(byte));
        let has_other = block[..BLOCK].iter().fold(0, |any, byte| any | is_other(byte)) != 0;
        let filled = digit_bits(&block[..BLOCK]);
        // A bit for each byte that starts five filled ones in a row.
        let fives = filled & filled >> 1 & filled >> 2 & filled >> 3 & filled >> 4;
        if has_other || fives != 0 {
            break;
        }
        // A bit for each filled byte that follows a blank, among bytes 1 to `STRIDE`.
        let mut starts = filled & !(filled << 1) & ((1 << STRIDE) - 1) << 1;
        count += starts.count_ones() as usize;
        rest = &rest[STRIDE..];
        // Copying some too many costs less than guessing wrong where to stop.
        for group in found.chunks_exact_mut(8) {
            for four in group {
                let at = starts.trailing_zeros() as usize;
                *four =
                    u32::from_le_bytes([block[at], block[at + 1], block[at + 2], block[at + 3]]);
                starts &= starts.wrapping_sub(1);
            }
            if starts == 0 {
                break;
            }
        }
    }
    (count, text.len() - rest.len() + rest.iter().take_while(|&&byte| !is_blank(byte)).count())
}

/// A bit for each digit among digits and blanks: every digit has bit 4, and no blank does.
#[inline(always)]
fn digit_bits(block: &[u8]) -> u64 {
    let mut bits = 0;
    for eight in block.chunks_exact(8) {
        let flags = eight.try_into().map_or(0, u64::from_le_bytes) & ONES << 4;
        // The product gathers one bit of each byte into the top byte, and earlier ones move down.
        bits = bits >> 8 | flags.wrapping_mul(0x0102_0408_1020_4080 >> 4) & 0xff << 56;
    }
    bits
}
