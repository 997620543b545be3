//! What stands between two tokens on the fast path, and whether cases keep to their lines.
//!
//! The fast path takes only the usual shapes that rule 3 allows: every case starts a line, or all
//! are on one long line with spaces between them. The ordinary way judges any other.

use crate::judge::layout::{may_row_end_before, Word};
use crate::judge::read::text::ends_line;

/// Its lowest byte is from the gap before a token, and is a line end if that gap has one. The other
/// bytes may be anything, so that a scanner can copy the token along with it.
#[derive(Clone, Copy, Default)]
pub struct Gap(pub u64);

impl Gap {
    #[inline(always)]
    fn ends_line(self) -> bool {
        ends_line(self.0 as u8)
    }
}

/// How far a scanner came.
#[derive(Clone, Copy, Default)]
pub struct Scanned {
    pub tokens: usize,
    /// It ends between tokens.
    pub len: usize,
    /// Whether it saw a mark.
    pub has_rows: bool,
}

#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    (byte == b' ') | ends_line(byte)
}

/// Whether `byte` makes its line a row.
#[inline(always)]
pub fn is_mark(byte: u8) -> bool {
    (byte == b',') | (byte == b';') | (byte == b'\t')
}

#[inline(always)]
pub fn is_gap(byte: u8) -> bool {
    is_blank(byte) | is_mark(byte)
}

/// Whether three bytes are like the `,00` of `1,000`.
#[inline(always)]
pub fn may_be_thousands(mark: u8, first: u8, second: u8) -> bool {
    (mark == b',') & (first == b'0') & second.is_ascii_digit()
}

/// How many cases are sure to keep to their lines. A case is known to be over only if the next has
/// begun.
#[inline(always)]
pub fn count_in_shape(words: &[Word], gaps: &[Gap], has_rows: bool, is_mid_line: bool) -> usize {
    let stride = words.len();
    let after_each = gaps.get(1..).unwrap_or_default();
    if is_mid_line {
        let on_this_line = after_each.iter().take_while(|gap| !gap.ends_line()).count();
        return if has_rows { 0 } else { on_this_line / stride };
    }
    let ends = after_each.chunks_exact(stride).map(|case| case[stride - 1].ends_line());
    // Nearly always all do, and a loop with no early exit finds that sooner.
    let all_end = ends.clone().fold(true, |all, ends| all & ends);
    let mut count = if all_end { ends.len() } else { ends.take_while(|&ends| ends).count() };
    for index in (1..stride).filter(|&index| has_rows && !may_row_end_before(words, index)) {
        let cases = gaps.chunks_exact(stride).take(count);
        count = cases.take_while(|case| !case[index].ends_line()).count();
    }
    count
}
