//! The fast path's general scanner, for numbers of any length and names of squares.

use crate::judge::chess;

/// A name's value is its row times this, plus its column.
pub const NAME_BASE: i64 = 32;
/// What must be at hand to read one token: a sign, 18 digits, and three bytes after them.
const WINDOW: usize = 22;
/// A 1 in each byte.
pub const ONES: u64 = 0x0101_0101_0101_0101;

pub fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r') | (byte == b'\t')
}

/// Fills the start of `values` from tokens that have only blanks, or one comma, between them.
/// Returns how many it took and where it stopped, which is between tokens. `is_name` says which are
/// names, by their place.
#[inline(never)]
pub fn scan(
    text: &[u8],
    values: &mut [i64],
    takes_commas: bool,
    is_name: impl Fn(usize) -> bool,
) -> (usize, usize) {
    let mut rest = text;
    for (count, value) in values.iter_mut().enumerate() {
        *value = loop {
            let Some(window) = rest.first_chunk() else { return (count, text.len() - rest.len()) };
            match if is_name(count) { name(window) } else { number(window) } {
                Some((value, len))
                    if is_blank(window[len]) || takes_commas && is_separator(&window[len..]) =>
                {
                    rest = &rest[len + 1..];
                    break value;
                }
                None if is_blank(window[0]) => rest = &rest[1..],
                _ => return (count, text.len() - rest.len()),
            }
        };
    }
    (values.len(), text.len() - rest.len())
}

/// Whether `text` starts with a comma that can only be the gap before a number, on a board with
/// edges.
fn is_separator(text: &[u8]) -> bool {
    matches!(
        text,
        [b',', b'1'..=b'9', ..] | [b',', b' ', b'0'..=b'9', ..] | [b',', b'0', ..b'0', ..]
    )
}

/// The value and length of the name that `window` starts with.
#[inline(always)]
fn name(window: &[u8; WINDOW]) -> Option<(i64, usize)> {
    chess::parse_prefix(window).map(|(at, len)| (at.row * NAME_BASE + at.column, len))
}

/// The value and length of the number that `window` starts with, to its 18th digit.
#[inline(always)]
fn number(window: &[u8; WINDOW]) -> Option<(i64, usize)> {
    match window[0] {
        b'-' => digits(window, 1).map(|(value, len)| (-value, len)),
        _ => digits(window, 0),
    }
}

#[inline(always)]
fn digits(window: &[u8; WINDOW], start: usize) -> Option<(i64, usize)> {
    let eight = u64::from_le_bytes(*window[start..].first_chunk()?) ^ (ONES * u64::from(b'0'));
    // The lowest bit of this is the top one of the first byte that is past 9.
    let stops = (eight.wrapping_add(ONES * (0x7f - 9)) | eight) & (ONES * 0x80);
    if stops != 0 {
        let len = stops.trailing_zeros() as usize / 8;
        return (len > 0).then(|| (join(eight << (64 - 8 * len)), start + len));
    }
    let mut value = join(eight);
    for (at, byte) in window.iter().enumerate().take(start + 18).skip(start + 8) {
        if !byte.is_ascii_digit() {
            return Some((value, at));
        }
        value = 10 * value + i64::from(byte - b'0');
    }
    Some((value, start + 18))
}

/// The number whose digits are the bytes of `eight`. Each product joins neighbours in pairs.
fn join(eight: u64) -> i64 {
    let twos = eight.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
