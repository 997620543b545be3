//! The fast path for numbers: a whole case at once.
//!
//! It takes cases written the way judges write them. Whatever it declines is read again by
//! `numbers`, which has all the tolerance and the errors.

use std::convert::TryInto;

/// The bytes that must be at hand: six numbers of four digits, each after two blanks, and one more.
const WINDOW: usize = 6 * (2 + 4) + 1;
/// A load is quicker than four comparisons.
static IS_BLANK: [bool; 256] = {
    let mut table = [false; 256];
    table[b' ' as usize] = true;
    table[b'\t' as usize] = true;
    table[b'\n' as usize] = true;
    table[b'\r' as usize] = true;
    table
};

/// Fills at most six `numbers` from the start of `bytes`, which is just after a word, and returns
/// the length used. It takes only numbers of up to four digits, with one or two blanks between.
#[inline(always)]
pub fn read(bytes: &[u8], numbers: &mut [i64]) -> Option<usize> {
    let window: &[u8; WINDOW] = bytes.get(..WINDOW)?.try_into().ok()?;
    let is_blank = |at: usize| IS_BLANK[usize::from(window[at])];
    let digit = |at: usize| u32::from(window[at]).wrapping_sub(u32::from(b'0'));
    let mut at = 0;
    for number in numbers {
        if !is_blank(at) {
            return None;
        }
        at += 1;
        if digit(at) > 9 {
            if !is_blank(at) || digit(at + 1) > 9 {
                return None;
            }
            at += 1;
        }
        let mut value = digit(at);
        at += 1;
        for _ in 1..4 {
            if digit(at) > 9 {
                break;
            }
            value = 10 * value + digit(at);
            at += 1;
        }
        *number = i64::from(value);
    }
    Some(at).filter(|_| is_blank(at))
}
