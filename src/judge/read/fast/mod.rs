//! The fast path: a batch of cases at once, for any layout whose cases are only numbers and names.
//! A list of blocked squares is read the same way, with each square as a case.
//!
//! It takes cases that are valid and written as judges write them, with blanks or commas between
//! tokens. Whatever it declines is read again the ordinary way, which has all the errors. Scanning,
//! sorting into slots and checking are separate passes, each a short loop. Three scanners are
//! tried, from the quickest to the most general: [`even`], [`short`] and [`general`].
//!
//! What comes in no batch is read a line at a time: values by [`general`], and a grid by [`row`].

mod even;
mod gap;
pub mod general;
pub mod row;
mod short;
mod sort;

use crate::judge::error::TextError;
use crate::judge::layout::slot::{Slot, Slots, Values, COLUMNS, KX, KY, ROWS, TX, TY};
use crate::judge::layout::{Layout, Outline, Word};
use crate::judge::read::text::ends_line;
use crate::search::simd::with_avx2;
use crate::solver::{Batch, Board, Engine, Pair, Square};
use even::Stencil;
use gap::{is_gap, Gap, Scanned};
use sort::{shift, Sorter};

/// Enough cases to fill the search's lanes, and few enough to stay in the cache.
const MAX_BATCH: usize = 512;
/// Less is not worth a batch. Asking the processor what it can do takes longer than one case.
const MIN_TEXT: usize = 128;

pub struct FastReader<'a> {
    layout: &'a Layout,
    /// Those of one case.
    pub words: &'a [Word],
    /// The place of the square (0, 0).
    origin: i64,
    max_side: i64,
    /// What the cases share.
    template: Values,
    /// The most cases to scan next. It is small after a bad case, lest more be scanned in vain.
    reach: usize,
    stencil: Stencil,
    short_tokens: Vec<u32>,
    tokens: Vec<i64>,
    gaps: Vec<Gap>,
    /// Whether each token is a name.
    names: Vec<bool>,
    fields: Slots<Vec<i64>>,
}

impl<'a> FastReader<'a> {
    /// `values` holds what `words` do not give.
    pub fn new(
        layout: &'a Layout,
        words: &'a [Word],
        engine: Engine,
        values: Values,
    ) -> FastReader<'a> {
        let mut reader = FastReader {
            layout,
            words,
            origin: 0,
            max_side: layout.max_side().min(engine.max_side()),
            template: values,
            reach: MAX_BATCH / 4,
            stencil: Stencil::default(),
            short_tokens: Vec::new(),
            tokens: Vec::new(),
            gaps: Vec::new(),
            names: Vec::new(),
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
        reader
    }

    /// Offers up to `most` cases from the start of `text` to `take`, which says how many of them it
    /// has taken. Returns that number, and their length. They start and end just before a line's
    /// end, as the ordinary way does, unless the text `is_mid_line`.
    pub fn read(
        &mut self,
        text: &[u8],
        most: u64,
        is_mid_line: bool,
        take: impl FnOnce(Batch<'_>) -> Result<usize, TextError>,
    ) -> Result<(usize, usize), TextError> {
        let (cases, len) = self.scan(text, most, is_mid_line);
        let taken = if cases == 0 { 0 } else { take(self.batch(cases))? };
        if taken < cases {
            self.reach = 1;
        }
        if taken == 0 {
            return Ok((0, 0));
        }
        let len = without_last(&text[..len], (cases - taken) * self.words.len()).len();
        let is_before_stop = |&&byte: &&u8| is_gap(byte) && !ends_line(byte) && !is_mid_line;
        Ok((taken, len + text[len..].iter().take_while(is_before_stop).count()))
    }

    /// Fills the fields from up to `most` cases. Returns the number of cases, and their length to
    /// the end of the last token.
    fn scan(&mut self, text: &[u8], most: u64, is_mid_line: bool) -> (usize, usize) {
        if text.len() < MIN_TEXT {
            return (0, 0);
        }
        let most = most.min(self.reach as u64) as usize;
        if self.fields[ROWS].len() < most {
            self.fields = Slots::from_fn(|slot| vec![self.template[slot]; most]);
        }
        let even =
            if is_mid_line || most < even::GROUP { None } else { self.read_even(text, most) };
        even.unwrap_or_else(|| self.read_uneven(text, most, is_mid_line))
    }

    /// The same for cases of any lengths.
    fn read_uneven(&mut self, text: &[u8], most: usize, is_mid_line: bool) -> (usize, usize) {
        let stride = self.words.len();
        // One more token shows how the last case ends.
        let most_tokens = stride * most + 1;
        let mut scanned = self.scan_short(text, most_tokens);
        let is_short = scanned.tokens > stride;
        if !is_short {
            scanned = self.scan_general(text, most_tokens);
        }
        let whole_cases = scanned.tokens.saturating_sub(1) / stride;
        if whole_cases == 0 {
            return (0, 0);
        }
        let sorter = Sorter {
            layout: self.layout,
            words: self.words,
            origin: self.origin,
            is_mid_line,
            scanned,
        };
        let in_shape = match is_short {
            true => sorter.sort(&self.short_tokens, &self.gaps, &mut self.fields),
            false => sorter.sort(&self.tokens, &self.gaps, &mut self.fields),
        };
        let valid = self.count_valid(in_shape);
        self.reach = if valid < whole_cases { 1 } else { MAX_BATCH.min(2 * self.reach) };
        (valid, without_last(&text[..scanned.len], scanned.tokens - valid * stride).len())
    }

    /// The same for the cases that are like the first, if there are any.
    fn read_even(&mut self, lines: &[u8], most: usize) -> Option<(usize, usize)> {
        let start = lines.iter().position(|&byte| !is_gap(byte))?;
        let text = &lines[start..];
        let shift = |word| shift(self.layout, self.origin, word);
        let first = self.stencil.learn(self.words, shift, text, self.template)?;
        let (rows, columns) = first.size;
        let size = (rows, if self.layout.outline == Outline::Square { rows } else { columns });
        if signs(Pair { size, from: first.knight, to: first.target }, self.max_side) < 0 {
            return None;
        }
        // If the first case keeps to its lines, so do all that are like it.
        let Scanned { tokens, has_rows, .. } = self.scan_general(lines, self.words.len() + 1);
        if gap::count_in_shape(self.words, &self.gaps[..tokens], has_rows, false) == 0 {
            return None;
        }
        let cases = with_avx2(
            #[inline(always)]
            || {
                let cases = self.stencil.count_alike(text, size, most);
                self.stencil.decode(text, cases, &mut self.fields);
                cases
            },
        );
        if cases == 0 {
            return None;
        }
        self.reach = MAX_BATCH;
        Some((cases, without_last(&lines[..start + cases * self.stencil.len], 0).len()))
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

    /// Fills `short_tokens` and `gaps` with up to `most`.
    fn scan_short(&mut self, text: &[u8], most: usize) -> Scanned {
        if self.has_names() {
            return Scanned::default();
        }
        let (values, gaps) = (room(&mut self.short_tokens, most), room(&mut self.gaps, most));
        with_avx2(
            #[inline(always)]
            || short::scan(text, values, gaps),
        )
    }

    /// Fills `tokens` and `gaps` with up to `most`.
    fn scan_general(&mut self, text: &[u8], most: usize) -> Scanned {
        let has_names = self.has_names();
        let (tokens, gaps) = (room(&mut self.tokens, most), room(&mut self.gaps, most));
        if !has_names {
            return general::scan(text, tokens, gaps, |_| false);
        }
        while self.names.len() < most {
            self.names.extend(self.words.iter().map(is_name));
        }
        let names = &self.names[..most];
        general::scan(text, tokens, gaps, |index| names[index])
    }

    fn has_names(&self) -> bool {
        self.words.iter().any(is_name)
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

fn is_name(word: &Word) -> bool {
    matches!(word, Word::Name(_))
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
    let trailing_gap = |text: &[u8]| text.iter().rev().take_while(|&&it| is_gap(it)).count();
    let mut end = text.len() - trailing_gap(text);
    for _ in 0..tokens {
        end -= text[..end].iter().rev().take_while(|&&it| !is_gap(it)).count();
        end -= trailing_gap(&text[..end]);
    }
    &text[..end]
}

/// The first `len` items of a buffer, which grows to hold them.
fn room<T: Clone + Default>(buffer: &mut Vec<T>, len: usize) -> &mut [T] {
    buffer.resize(buffer.len().max(len), T::default());
    &mut buffer[..len]
}
