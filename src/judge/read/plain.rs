//! The fast path: a batch of cases at once, for any layout that asks for steps on an open board.
//!
//! It takes cases that are valid and written as judges write them, with blanks or a comma between
//! words. Whatever it declines is read again by the tolerant path, which has all the errors.
//! Scanning, sorting into slots and checking are separate passes, each a short loop.

use crate::judge::layout::{Layout, Outline, Values, Word, COLUMNS, KNIGHT, ROWS, TARGET};
use crate::judge::read::blocks;
use crate::judge::read::tokens::{self, is_blank, NAME_BASE};
use crate::search::simd::with_avx2;
use crate::solver::{Batch, Board, Engine, Pair, Square, MAX_SIDE};

/// The most cases in a batch: enough to fill the search's lanes, and few enough to stay in the cache.
const MAX_BATCH: usize = 512;
/// Less is not worth a batch. Asking the processor what it can do takes longer than one case.
const MIN_TEXT: usize = 128;

pub struct Plain<'a> {
    layout: &'a Layout,
    /// The place of the square (0, 0).
    origin: i64,
    max_side: i64,
    /// What the cases share.
    template: Values,
    /// The most cases to scan next. It is small after a bad case, so that little is scanned in
    /// vain.
    reach: usize,
    fours: Vec<u32>,
    words: Vec<i64>,
    columns: [Vec<i64>; 6],
}

impl<'a> Plain<'a> {
    /// `values` holds what is fixed, and what came before the first case.
    pub fn new(layout: &'a Layout, engine: Engine, values: Values) -> Option<Plain<'a>> {
        if layout.is_map() || layout.has_walls() {
            return None;
        }
        let (mut template, mut origin, mut max_side) = (values, 0, MAX_SIDE.min(engine.max_side()));
        if layout.outline() == Outline::Endless {
            let board = Board::endless();
            (origin, max_side) =
                (board.place(Square::new(0, 0)).0, board.sides().0.min(engine.max_side()));
            template = values.map(|at| at + origin);
            template[..KNIGHT].fill(board.sides().0);
        }
        let (fours, words, columns) = Default::default();
        Some(Plain {
            layout,
            origin,
            max_side,
            template,
            reach: MAX_BATCH / 4,
            fours,
            words,
            columns,
        })
    }

    /// Up to `most` cases from the start of `text`, which is just after a word, and their length.
    pub fn read(&mut self, text: &[u8], most: u64) -> (Batch<'_>, usize) {
        if text.len() < MIN_TEXT || !is_blank(text[0]) {
            return (Batch::default(), 0);
        }
        let (stride, most) = (self.layout.case().len(), most.min(self.reach as u64) as usize);
        if self.words.len() < stride * most {
            self.fours.resize(stride * most, 0);
            self.words.resize(stride * most, 0);
            self.columns
                .iter_mut()
                .zip(self.template)
                .for_each(|(it, value)| it.resize(most, value));
        }
        let (words, len) = self.scan(text, stride * most);
        if words < stride {
            return (Batch::default(), 0);
        }
        self.sort(words / stride);
        let valid = self.count_valid(words / stride);
        self.reach = if valid < words / stride { 1 } else { MAX_BATCH.min(2 * self.reach) };
        (self.batch(valid), without_last(&text[..len], words - valid * stride).len())
    }

    /// The first `cases`. The sides of a square board share a column.
    fn batch(&self, cases: usize) -> Batch<'_> {
        let is_square = self.layout.outline() == Outline::Square;
        let column = |slot: usize| &self.columns[slot][..cases];
        Batch {
            rows: column(ROWS),
            columns: column(if is_square { ROWS } else { COLUMNS }),
            kx: column(KNIGHT),
            ky: column(KNIGHT + 1),
            tx: column(TARGET),
            ty: column(TARGET + 1),
        }
    }

    fn scan(&mut self, text: &[u8], most: usize) -> (usize, usize) {
        let (case, words) = (self.layout.case(), &mut self.words[..most]);
        let is_name = |word: &Word| matches!(word, Word::Name(_));
        let (has_names, fours) = (is_name(&case[0]), &mut self.fours[..most]);
        if case.iter().any(|word| is_name(word) != has_names) {
            let names: Vec<bool> = case.iter().map(is_name).cycle().take(most).collect();
            return tokens::scan(text, words, false, |index| names[index]);
        }
        let (count, len) = with_avx2(
            #[inline(always)]
            || {
                if has_names {
                    blocks::names(text, fours, words)
                } else {
                    blocks::numbers(text, fours, words)
                }
            },
        );
        let (text, words) = (&text[len..], &mut words[count..]);
        let rest = if has_names {
            tokens::scan(text, words, false, |_| true)
        } else {
            tokens::scan(text, words, !self.layout.is_without_end(), |_| false)
        };
        (count + rest.0, len + rest.1)
    }

    /// Moves each word of the first `cases` to its slots.
    #[inline(never)]
    fn sort(&mut self, cases: usize) {
        let case = self.layout.case();
        for (index, &word) in case.iter().enumerate() {
            for slot in word.slots().take(if word == Word::Side { 1 } else { 2 }) {
                let (words, column) = (&self.words[..cases * case.len()], &mut self.columns[slot]);
                let pairs =
                    column.iter_mut().zip(words.chunks_exact(case.len()).map(|it| it[index]));
                let shift = match word {
                    Word::Number(KNIGHT..) => self.origin - self.layout.base(),
                    Word::Name(_) => self.origin,
                    _ => 0,
                };
                match word {
                    Word::Name(row) if slot == row => {
                        pairs.for_each(|(to, it)| *to = (it >> NAME_BASE.ilog2()) + shift)
                    }
                    Word::Name(_) => {
                        pairs.for_each(|(to, it)| *to = (it & (NAME_BASE - 1)) + shift)
                    }
                    _ => pairs.for_each(|(to, it)| *to = it + shift),
                }
            }
        }
    }

    /// How many of the first `cases` come before one with a square off its board, or too large a
    /// board.
    fn count_valid(&self, cases: usize) -> usize {
        let signs = |Pair { size, from, to }: Pair| {
            let axis = |side: i64, a: i64, b: i64| {
                a | b | (side - 1 - a) | (side - 1 - b) | (self.max_side - side)
            };
            axis(size.0, from.0, to.0) | axis(size.1, from.1, to.1)
        };
        let batch = self.batch(cases);
        let any = with_avx2(
            #[inline(always)]
            || batch.pairs().fold(0, |any, pair| any | signs(pair)),
        );
        if any >= 0 {
            return cases;
        }
        batch.pairs().take_while(|&pair| signs(pair) >= 0).count()
    }
}

/// `text` up to the end of the word before its last `words`.
fn without_last(text: &[u8], words: usize) -> &[u8] {
    let is_gap = |&byte: &u8| is_blank(byte) || byte == b',';
    let end_of_word =
        |end: usize| text[..end].iter().rposition(|it| !is_gap(it)).map_or(0, |it| it + 1);
    let start_of_word = |end: usize| text[..end].iter().rposition(is_gap).unwrap_or(0);
    &text[..(0..words).fold(end_of_word(text.len()), |end, _| end_of_word(start_of_word(end)))]
}
