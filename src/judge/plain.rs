//! The fast path for numbers: a whole case at once, when it is written the way judges write it.
//!
//! Whatever this declines is read again by `numbers`, which has all the tolerance and the errors.

use std::convert::TryInto;

/// The bytes that must be at hand. A power of two, so that masking an index proves it in bounds.
const WINDOW: usize = 128;

/// Fills `numbers` from the start of `bytes`, which is just after a word, and returns the length
/// used. It takes only numbers of up to four digits, each after a space, an LF or a CRLF.
#[inline]
pub fn read(bytes: &[u8], numbers: &mut [i64]) -> Option<usize> {
    let window: &[u8; WINDOW] = bytes.get(..WINDOW)?.try_into().ok()?;
    let byte = |at: usize| window[at % WINDOW];
    let digit = |at: usize| u32::from(byte(at)).wrapping_sub(u32::from(b'0'));
    let mut at = 0;
    for number in numbers {
        if byte(at) == b' ' || byte(at) == b'\n' {
            at += 1;
        } else if byte(at) == b'\r' && byte(at + 1) == b'\n' {
            at += 2;
        } else {
            return None;
        }
        let mut value = digit(at);
        if value > 9 {
            return None;
        }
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
    Some(at).filter(|_| byte(at) == b'\n' || byte(at) == b' ' || byte(at) == b'\r')
}
