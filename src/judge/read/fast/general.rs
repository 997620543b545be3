//! The fast path's general scanner, for numbers of any length and names of squares.

use crate::judge::chess;
use crate::judge::read::fast::gap::{
    is_blank, is_delimiter, is_gap, may_be_thousands, Gap, Scanned,
};
use crate::judge::read::text::ends_line;

/// A name's value is its row times this, plus its column.
const NAME_BASE: i64 = 32;
/// What must be at hand to read one token: a sign, 18 digits, and three bytes after them.
pub const WINDOW: usize = 22;
/// A 1 in each byte.
const ONES: u64 = 0x0101_0101_0101_0101;

/// Fills the start of `values` and `gaps`. `is_name` says which tokens are names, by their place.
#[inline(never)]
pub fn scan(
    text: &[u8],
    values: &mut [i64],
    gaps: &mut [Gap],
    is_name: impl Fn(usize) -> bool,
) -> Scanned {
    let gaps = &mut gaps[..values.len()];
    let mut rest = text;
    let mut tokens = 0;
    let mut gap = b' ';
    let mut has_delimiters = false;
    while let (Some(window), Some(slot)) = (rest.first_chunk(), values.get_mut(tokens)) {
        let Some((value, len)) = (if is_name(tokens) { name(window) } else { number(window) })
        else {
            if !is_gap(window[0]) {
                break;
            }
            has_delimiters |= is_delimiter(window[0]);
            gap = if ends_line(gap) { gap } else { window[0] };
            rest = &rest[1..];
            continue;
        };
        if !is_blank(window[len]) {
            if !is_delimiter(window[len])
                || may_be_thousands(window[len], window[len + 1], window[len + 2])
            {
                break;
            }
            has_delimiters = true;
        }
        *slot = value;
        gaps[tokens] = Gap(gap.into());
        gap = window[len];
        tokens += 1;
        rest = &rest[len + 1..];
    }
    Scanned { tokens, len: text.len() - rest.len(), has_delimiters }
}

/// The row and the column of the name that has this `value`.
#[inline(always)]
pub(super) fn square(value: i64) -> (i64, i64) {
    (value >> NAME_BASE.ilog2(), value & (NAME_BASE - 1))
}

/// The value and length of the name that `window` starts with.
#[inline(always)]
fn name(window: &[u8; WINDOW]) -> Option<(i64, usize)> {
    chess::parse_prefix(window).map(|(at, len)| (at.row * NAME_BASE + at.column, len))
}

/// The value and length of the number that `window` starts with, to its 18th digit.
#[inline(always)]
pub fn number(window: &[u8; WINDOW]) -> Option<(i64, usize)> {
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
