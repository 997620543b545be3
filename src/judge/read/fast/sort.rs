//! Moves scanned tokens to the fields of a batch.

use crate::judge::layout::slot::{Axis, Slot, Slots};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::fast::gap::{self, Gap, Scanned};
use crate::judge::read::fast::general::NAME_BASE;
use crate::search::simd::with_avx2;

#[derive(Clone, Copy)]
pub struct Sorter<'a> {
    pub layout: &'a Layout,
    pub words: &'a [Word],
    /// The place of the square (0, 0).
    pub origin: i64,
    pub is_mid_line: bool,
    pub scanned: Scanned,
}

impl Sorter<'_> {
    /// Sorts as many cases as keep to their lines, and returns how many those are.
    pub fn sort<T: Copy + Into<i64>>(
        self,
        tokens: &[T],
        gaps: &[Gap],
        fields: &mut Slots<Vec<i64>>,
    ) -> usize {
        let words = self.words;
        with_avx2(
            #[inline(always)]
            // With a length that it knows, the compiler moves several tokens at once.
            || match words.len() {
                2 => self.sort_words(&words[..2], tokens, gaps, fields),
                5 => self.sort_words(&words[..5], tokens, gaps, fields),
                _ => self.sort_words(words, tokens, gaps, fields),
            },
        )
    }

    #[inline(always)]
    fn sort_words<T: Copy + Into<i64>>(
        self,
        words: &[Word],
        tokens: &[T],
        gaps: &[Gap],
        fields: &mut Slots<Vec<i64>>,
    ) -> usize {
        let gaps = &gaps[..self.scanned.tokens];
        let count = gap::count_in_shape(words, gaps, self.scanned.has_rows, self.is_mid_line);
        let cases = tokens[..count * words.len()].chunks_exact(words.len());
        for (index, &word) in words.iter().enumerate() {
            let shift = shift(self.layout, self.origin, word);
            // Both sides of a square board are in the field of the first.
            for &slot in word.slots().iter().take(if word == Word::Side { 1 } else { 2 }) {
                let pairs = fields[slot].iter_mut().zip(cases.clone().map(|it| it[index].into()));
                match word {
                    Word::Name(_) if slot.axis() == Axis::Row => {
                        pairs.for_each(|(to, it)| *to = (it >> NAME_BASE.ilog2()) + shift)
                    }
                    Word::Name(_) => {
                        pairs.for_each(|(to, it)| *to = (it & (NAME_BASE - 1)) + shift)
                    }
                    _ => pairs.for_each(|(to, it)| *to = it + shift),
                }
            }
        }
        count
    }
}

/// What makes a value of `word` count from the board's first corner.
pub fn shift(layout: &Layout, origin: i64, word: Word) -> i64 {
    match word {
        Word::Number(Slot::At(..)) => origin - layout.base,
        Word::Name(_) => origin,
        _ => 0,
    }
}
