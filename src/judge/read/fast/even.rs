//! The fast path's scanner for cases that all fit one stencil, as those on a chessboard do.
//!
//! On one small board every number is one digit and every name two bytes, so each case takes the
//! same bytes, with its gaps in the same places. Then nothing need look for where a token starts.
//! Each byte is held to a range, many at once, which also shows that its square is on the board:
//!
//! ```text
//!     text      e  2     e  4  \n  a  1     h  8  \n
//!     least     a  1     a  1  \n  a  1     a  1  \n
//!     spread    7  7  0  7  7   0  7  7  0  7  7   0
//! ```

use crate::judge::layout::slot::{Slot, Slots, Values};
use crate::judge::layout::Word;
use crate::judge::read::fast::gap::is_gap;
use crate::judge::read::fast::room;
use crate::solver::Size;

/// Cases are taken in groups. So many of any length fill whole SIMD registers.
pub const GROUP: usize = 32;
/// The most bytes in a case.
const MAX_LEN: usize = 16;
/// Eight cases are copied at a time, and this much must be at hand from the start of the first.
const REACH: usize = 8 * MAX_LEN + 8;

/// The byte of a case that gives one slot.
#[derive(Clone, Copy)]
struct Column {
    slot: Slot,
    offset: usize,
    /// The digits or letters that it may be.
    first: u8,
    last: u8,
    /// What must be added to the byte to make its value.
    bias: i64,
}

#[derive(Default)]
pub struct Stencil {
    /// The bytes of a case, with the gap after it.
    pub len: usize,
    columns: Vec<Column>,
    /// For each byte of a group, the least that it may be, and how much more.
    least: Vec<u8>,
    spread: Vec<u8>,
    /// Eight bytes of each case.
    eights: Vec<u64>,
}

impl Stencil {
    /// Takes the stencil of the case that starts `text`, if its tokens are short enough, and returns
    /// `shared` with that case's values. A word's values get its `shift`.
    pub fn learn(
        &mut self,
        words: &[Word],
        shift: impl Fn(Word) -> i64,
        text: &[u8],
        mut shared: Values,
    ) -> Option<Values> {
        let text = text.get(..=MAX_LEN)?;
        self.len = 0;
        self.columns.clear();
        for &word in words {
            if let Word::Name(piece) = word {
                let [row, column] = piece.slots();
                let a = if text.get(self.len)?.is_ascii_uppercase() { b'A' } else { b'a' };
                self.add_column(column, a, a + 25, shift(word));
                self.add_column(row, b'1', b'9', shift(word));
            } else {
                self.add_column(word.slots()[0], b'0', b'9', shift(word));
            }
            let gap = text.get(self.len..)?.iter().take_while(|&&byte| is_gap(byte)).count();
            self.len += gap;
            if gap == 0 || self.len > MAX_LEN {
                return None;
            }
        }
        for column in &self.columns {
            let byte = text[column.offset];
            if !(column.first..=column.last).contains(&byte) {
                return None;
            }
            shared[column.slot] = i64::from(byte) + column.bias;
        }
        Some(shared)
    }

    fn add_column(&mut self, slot: Slot, first: u8, last: u8, shift: i64) {
        let bias = shift - i64::from(first);
        self.columns.push(Column { slot, offset: self.len, first, last, bias });
        self.len += 1;
    }

    /// How many cases, up to `most`, are like the first in `text`, which is a valid one on a board
    /// of `size`. They are counted in whole groups.
    #[inline(always)]
    pub fn count_alike(&mut self, text: &[u8], size: Size, most: usize) -> usize {
        self.set_ranges(text, size);
        let excess = |((byte, least), spread): ((&u8, &u8), &u8)| {
            byte.wrapping_sub(*least).saturating_sub(*spread)
        };
        // Without an early exit, the compiler checks many bytes at once.
        let fits = |group: &&[u8]| {
            let bytes = group.iter().zip(&self.least).zip(&self.spread);
            bytes.map(excess).fold(0, |any, excess| any | excess) == 0
        };
        let groups = text[..text.len().saturating_sub(REACH)].chunks_exact(GROUP * self.len);
        GROUP * groups.take(most / GROUP).take_while(fits).count()
    }

    /// Gaps and sides must be just as in the first case, and squares on its board.
    fn set_ranges(&mut self, text: &[u8], size: Size) {
        self.least.clear();
        self.least.extend(&text[..self.len]);
        self.spread.clear();
        self.spread.resize(self.len, 0);
        for column in self.columns.iter().filter(|column| !column.slot.is_side()) {
            let byte_for =
                |value: i64| (value - column.bias).clamp(column.first.into(), column.last.into());
            let least = byte_for(0);
            self.least[column.offset] = least as u8;
            self.spread[column.offset] = (byte_for(column.slot.axis().of(size) - 1) - least) as u8;
        }
        while self.least.len() < GROUP * self.len {
            self.least.extend_from_within(..);
            self.spread.extend_from_within(..);
        }
    }

    /// Fills `fields` from `cases` that were counted alike.
    #[inline(always)]
    pub fn decode(&mut self, text: &[u8], cases: usize, fields: &mut Slots<Vec<i64>>) {
        let eights = room(&mut self.eights, cases);
        // SIMD cannot load one byte in every few, but it can shift one out of each `u64`.
        let mut copied = 0..0;
        for column in &self.columns {
            if !copied.contains(&column.offset) {
                copied = column.offset..column.offset + 8;
                copy_eights(&text[column.offset..], self.len, eights);
            }
            let bits = 8 * (column.offset - copied.start);
            for (field, &eight) in fields[column.slot].iter_mut().zip(&*eights) {
                *field = (eight >> bits & 0xff) as i64 + column.bias;
            }
        }
    }
}

/// Copies eight bytes from every `len` bytes of `text`.
#[inline(always)]
fn copy_eights(text: &[u8], len: usize, eights: &mut [u64]) {
    // Shown that `len` is small, the compiler checks one bound for eight copies.
    let len = len.min(MAX_LEN);
    for (round, eights) in eights.chunks_exact_mut(8).enumerate() {
        let text = &text[8 * round * len..][..REACH - MAX_LEN];
        for (case, eight) in eights.iter_mut().enumerate() {
            *eight = text[case * len..][..8].try_into().map_or(0, u64::from_le_bytes);
        }
    }
}
