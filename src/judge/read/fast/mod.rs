//! The fast path: a batch of cases at once, for any layout that asks for steps on an open board.
//!
//! It takes cases that are valid and written as judges write them, with blanks or a comma between
//! tokens. Whatever it declines is read again the ordinary way, which has all the errors. Scanning,
//! sorting into slots and checking are separate passes, each a short loop. [`short`] scans while
//! tokens have at most four bytes, and [`general`] goes on from there.

mod general;
mod short;

use crate::judge::{
    Axis, Layout, Outline, Slot, Slots, Values, Word, COLUMNS, KX, KY, ROWS, TX, TY,
};
use crate::search::simd::with_avx2;
use crate::solver::{Batch, Board, Engine, Pair, Square, MAX_SIDE};
use general::{is_blank, NAME_BASE};

/// Enough cases to fill the search's lanes, and few enough to stay in the cache.
const MAX_BATCH: usize = 512;
/// Less is not worth a batch. Asking the processor what it can do takes longer than one case.
const MIN_TEXT: usize = 128;

pub struct FastReader<'a> {
    layout: &'a Layout,
    /// The place of the square (0, 0).
    origin: i64,
    max_side: i64,
    /// What the cases share.
    template: Values,
    /// The most cases to scan next. It is small after a bad case, lest more be scanned in vain.
    reach: usize,
    fours: Vec<u32>,
    tokens: Vec<i64>,
    fields: Slots<Vec<i64>>,
}

impl<'a> FastReader<'a> {
    /// `values` holds what is fixed, and what came before the first case.
    pub fn new(layout: &'a Layout, engine: Engine, values: Values) -> Option<FastReader<'a>> {
        if layout.is_map || layout.has_walls() {
            return None;
        }
        let (mut template, mut origin, mut max_side) = (values, 0, MAX_SIDE.min(engine.max_side()));
        if layout.outline == Outline::Endless {
            let board = Board::endless();
            (origin, max_side) =
                (board.place(Square::new(0, 0)).0, board.sides().0.min(engine.max_side()));
            template =
                Values { size: board.sides(), ..Slots::from_fn(|slot| values[slot] + origin) };
        }
        let (reach, (fours, tokens, fields)) = (MAX_BATCH / 4, Default::default());
        Some(FastReader { layout, origin, max_side, template, reach, fours, tokens, fields })
    }

    /// Up to `most` cases from the start of `text`, which is just after a token, and their length.
    pub fn read(&mut self, text: &[u8], most: u64) -> (Batch<'_>, usize) {
        if text.len() < MIN_TEXT || !is_blank(text[0]) {
            return (Batch::default(), 0);
        }
        let (stride, most) = (self.layout.case.len(), most.min(self.reach as u64) as usize);
        if self.tokens.len() < stride * most {
            self.fours.resize(stride * most, 0);
            self.tokens.resize(stride * most, 0);
            self.fields = Slots::from_fn(|slot| vec![self.template[slot]; most]);
        }
        let (tokens, len) = self.scan(text, stride * most);
        if tokens < stride {
            return (Batch::default(), 0);
        }
        self.sort(tokens / stride);
        let valid = self.count_valid(tokens / stride);
        self.reach = if valid < tokens / stride { 1 } else { MAX_BATCH.min(2 * self.reach) };
        (self.batch(valid), without_last(&text[..len], tokens - valid * stride).len())
    }

    /// The first `cases`. The sides of a square board share a field.
    fn batch(&self, cases: usize) -> Batch<'_> {
        let is_square = self.layout.outline == Outline::Square;
        let field = |slot: Slot| &self.fields[slot][..cases];
        Batch {
            rows: field(ROWS),
            columns: field(if is_square { ROWS } else { COLUMNS }),
            kx: field(KX),
            ky: field(KY),
            tx: field(TX),
            ty: field(TY),
        }
    }

    fn scan(&mut self, text: &[u8], most: usize) -> (usize, usize) {
        let (case, tokens) = (&self.layout.case, &mut self.tokens[..most]);
        let is_name = |word: &Word| matches!(word, Word::Name(_));
        let (has_names, fours) = (is_name(&case[0]), &mut self.fours[..most]);
        if case.iter().any(|word| is_name(word) != has_names) {
            let names: Vec<bool> = case.iter().map(is_name).cycle().take(most).collect();
            return general::scan(text, tokens, false, |index| names[index]);
        }
        let (count, len) = with_avx2(
            #[inline(always)]
            || {
                if has_names {
                    short::names(text, fours, tokens)
                } else {
                    short::numbers(text, fours, tokens)
                }
            },
        );
        let (text, tokens) = (&text[len..], &mut tokens[count..]);
        let rest = if has_names {
            general::scan(text, tokens, false, |_| true)
        } else {
            general::scan(text, tokens, !self.layout.is_without_end(), |_| false)
        };
        (count + rest.0, len + rest.1)
    }

    /// Moves each token of the first `cases` to its slots.
    #[inline(never)]
    fn sort(&mut self, cases: usize) {
        let case = &self.layout.case;
        for (index, &word) in case.iter().enumerate() {
            for &slot in word.slots().iter().take(if word == Word::Side { 1 } else { 2 }) {
                let (tokens, field) = (&self.tokens[..cases * case.len()], &mut self.fields[slot]);
                let pairs =
                    field.iter_mut().zip(tokens.chunks_exact(case.len()).map(|it| it[index]));
                let shift = match word {
                    Word::Number(Slot::At(..)) => self.origin - self.layout.base,
                    Word::Name(_) => self.origin,
                    _ => 0,
                };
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
    }

    /// How many of the first `cases` come before one that is off its board, or too large.
    fn count_valid(&self, cases: usize) -> usize {
        // Each term is negative if its limit is broken, and `|` keeps any sign bit.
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

/// `text` without its last `tokens`, and without the gap before them.
fn without_last(text: &[u8], tokens: usize) -> &[u8] {
    let is_gap = |byte: &u8| is_blank(*byte) || *byte == b',';
    let trailing_gap = |text: &[u8]| text.iter().rev().take_while(|it| is_gap(it)).count();
    let mut end = text.len() - trailing_gap(text);
    for _ in 0..tokens {
        end -= text[..end].iter().rev().take_while(|it| !is_gap(it)).count();
        end -= trailing_gap(&text[..end]);
    }
    &text[..end]
}
