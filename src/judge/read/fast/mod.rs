//! The fast path: a batch of cases at once, for any layout that asks for steps on an open board.
//!
//! It takes cases that are valid and written as judges write them, with blanks or a comma between
//! tokens. Whatever it declines is read again the ordinary way, which has all the errors. Scanning,
//! sorting into slots and checking are separate passes, each a short loop. Three scanners are
//! tried, from the quickest to the most general: [`even`], [`short`] and [`general`].

mod even;
mod general;
mod short;

use crate::judge::layout::slot::{Axis, Slot, Slots, Values, COLUMNS, KX, KY, ROWS, TX, TY};
use crate::judge::layout::{Layout, Outline, Word};
use crate::search::simd::with_avx2;
use crate::solver::{Batch, Board, Engine, Pair, Square, MAX_SIDE};
use even::Stencil;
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
    stencil: Stencil,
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
        let mut reader = FastReader {
            layout,
            origin: 0,
            max_side: MAX_SIDE.min(engine.max_side()),
            template: values,
            reach: MAX_BATCH / 4,
            stencil: Stencil::default(),
            fours: Vec::new(),
            tokens: Vec::new(),
            fields: Slots::default(),
        };
        if layout.outline == Outline::Endless {
            let board = Board::endless();
            let (origin, _) = board.place(Square::new(0, 0));
            reader.origin = origin;
            reader.max_side = board.sides().0.min(engine.max_side());
            reader.template =
                Values { size: board.sides(), ..Slots::from_fn(|slot| values[slot] + origin) };
        }
        Some(reader)
    }

    /// Up to `most` cases from the start of `text`, which is just after a token, and their length.
    pub fn read(&mut self, text: &[u8], most: u64) -> (Batch<'_>, usize) {
        if text.len() < MIN_TEXT || !is_blank(text[0]) {
            return (Batch::default(), 0);
        }
        let stride = self.layout.case.len();
        let most = most.min(self.reach as u64) as usize;
        if self.tokens.len() < stride * most {
            self.fours.resize(stride * most, 0);
            self.tokens.resize(stride * most, 0);
            self.fields = Slots::from_fn(|slot| vec![self.template[slot]; most]);
        }
        if let Some(cases @ 1..) = self.read_even(text, most) {
            self.reach = MAX_BATCH;
            return (self.batch(cases), cases * self.stencil.len);
        }
        let (tokens, len) = self.scan(text, stride * most);
        if tokens < stride {
            return (Batch::default(), 0);
        }
        with_avx2(
            #[inline(always)]
            // With a stride that it knows, the compiler moves several tokens at once.
            || match stride {
                2 => self.sort(tokens / 2, 2),
                5 => self.sort(tokens / 5, 5),
                _ => self.sort(tokens / stride, stride),
            },
        );
        let valid = self.count_valid(tokens / stride);
        self.reach = if valid < tokens / stride { 1 } else { MAX_BATCH.min(2 * self.reach) };
        (self.batch(valid), without_last(&text[..len], tokens - valid * stride).len())
    }

    /// Fills the fields from the cases that are like the first, and returns how many they are.
    fn read_even(&mut self, text: &[u8], most: usize) -> Option<usize> {
        let shift = |word| shift(self.layout, self.origin, word);
        let first = self.stencil.learn(&self.layout.case, shift, text, self.template)?;
        let (rows, columns) = first.size;
        let size = (rows, if self.layout.outline == Outline::Square { rows } else { columns });
        if signs(Pair { size, from: first.knight, to: first.target }, self.max_side) < 0 {
            return None;
        }
        with_avx2(
            #[inline(always)]
            || {
                let cases = self.stencil.count_alike(text, size, most);
                self.stencil.decode(text, cases, &mut self.fields);
                Some(cases)
            },
        )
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

    /// Fills `tokens` with up to `most`. Returns how many it took, and their length.
    fn scan(&mut self, text: &[u8], most: usize) -> (usize, usize) {
        let tokens = &mut self.tokens[..most];
        let is_name = |word: &Word| matches!(word, Word::Name(_));
        if self.layout.case.iter().any(is_name) {
            let names: Vec<bool> =
                self.layout.case.iter().map(is_name).cycle().take(most).collect();
            return general::scan(text, tokens, false, |index| names[index]);
        }
        let fours = &mut self.fours[..most];
        let (count, len) = with_avx2(
            #[inline(always)]
            || short::numbers(text, fours, tokens),
        );
        let takes_commas = !self.layout.is_without_end();
        let (more, more_len) =
            general::scan(&text[len..], &mut tokens[count..], takes_commas, |_| false);
        (count + more, len + more_len)
    }

    /// Moves each token of the first `cases` to its slots. A case has `stride` of them.
    #[inline(always)]
    fn sort(&mut self, cases: usize, stride: usize) {
        for (index, &word) in self.layout.case.iter().enumerate() {
            let shift = shift(self.layout, self.origin, word);
            // Both sides of a square board are in the field of the first.
            for &slot in word.slots().iter().take(if word == Word::Side { 1 } else { 2 }) {
                let tokens = self.tokens[..cases * stride].chunks_exact(stride).map(|it| it[index]);
                let pairs = self.fields[slot].iter_mut().zip(tokens);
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
        let batch = self.batch(cases);
        let any = with_avx2(
            #[inline(always)]
            || batch.pairs().fold(0, |any, pair| any | signs(pair, self.max_side)),
        );
        if any >= 0 {
            return cases;
        }
        batch.pairs().take_while(|&pair| signs(pair, self.max_side) >= 0).count()
    }
}

/// What makes a value of `word` count from the board's first corner.
fn shift(layout: &Layout, origin: i64, word: Word) -> i64 {
    match word {
        Word::Number(Slot::At(..)) => origin - layout.base,
        Word::Name(_) => origin,
        _ => 0,
    }
}

/// Negative if a square is off its board, or the board too large. Each term is negative if its own
/// limit is broken, and `|` keeps any sign bit.
#[inline(always)]
fn signs(Pair { size, from, to }: Pair, max_side: i64) -> i64 {
    let axis =
        |side: i64, a: i64, b: i64| a | b | (side - 1 - a) | (side - 1 - b) | (max_side - side);
    axis(size.0, from.0, to.0) | axis(size.1, from.1, to.1)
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
