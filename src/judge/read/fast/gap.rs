//! What stands between two tokens on the fast path.

use crate::judge::read::text::ends_line;

/// Its lowest byte is from the gap before a token, and is a line end if that gap has one. The other
/// bytes may be anything, so that a scanner can copy the token along with it.
#[derive(Clone, Copy, Default)]
pub struct Gap(pub u64);

impl Gap {
    #[inline(always)]
    pub fn ends_line(self) -> bool {
        ends_line(self.0 as u8)
    }
}

/// How far a scanner came.
#[derive(Clone, Copy, Default)]
pub struct Scanned {
    pub tokens: usize,
    /// It ends between tokens.
    pub len: usize,
    /// Whether it saw a delimiter.
    pub has_delimiters: bool,
}

#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    (byte == b' ') | ends_line(byte)
}

/// Whether `byte` makes its line a table's row.
#[inline(always)]
pub fn is_delimiter(byte: u8) -> bool {
    (byte == b',') | (byte == b';') | (byte == b'\t')
}

#[inline(always)]
pub fn is_gap(byte: u8) -> bool {
    is_blank(byte) | is_delimiter(byte)
}

/// Whether three bytes are like the `,00` of `1,000`.
#[inline(always)]
pub fn may_be_thousands(delimiter: u8, first: u8, second: u8) -> bool {
    (delimiter == b',') & (first == b'0') & second.is_ascii_digit()
}
