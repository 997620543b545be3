//! Cuts clean text into plain numbers, with the quickest scanner that can. It knows nothing of boards.

use crate::judge::layout::slot::Axis;
use crate::judge::read::fast::gap::{is_gap, Gap, Scanned};
use crate::judge::read::fast::{general, room, short};
use crate::judge::read::text::ends_line;
use crate::search::simd::with_avx2;

/// Less is not worth a scan. Asking the processor what it can do takes longer than one case.
pub const MIN_TEXT: usize = 128;

/// One token of a record. A record is what repeats: a case, or a square of a list.
#[derive(Clone, Copy)]
pub struct Column {
    pub is_name: bool,
    /// Whether a table's row may end just before it.
    pub may_start_a_row: bool,
}

/// The text that the fast path is given.
#[derive(Clone, Copy)]
pub struct Clean<'a> {
    /// It starts just before a line's end, unless it `is_mid_line`.
    pub bytes: &'a [u8],
    pub is_mid_line: bool,
}

/// What the fast path has taken from the start of its text.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub records: usize,
    pub tokens: usize,
    pub len: usize,
}

/// A `stride` is the number of columns. A caller passes it, so that the compiler may know it.
pub struct Scanner {
    columns: Vec<Column>,
    /// Whether each token is a name. It is empty if none is.
    names: Vec<bool>,
    /// The tokens are in the first of these if they are all short, and else in the second.
    are_short: bool,
    short_values: Vec<u32>,
    values: Vec<i64>,
    gaps: Vec<Gap>,
    pub scanned: Scanned,
}

impl Scanner {
    pub fn new(columns: Vec<Column>) -> Scanner {
        let has_names = columns.iter().any(|column| column.is_name);
        let names = columns.iter().filter(|_| has_names).map(|column| column.is_name).collect();
        let (short_values, values, gaps, scanned) = Default::default();
        Scanner { columns, names, are_short: false, short_values, values, gaps, scanned }
    }

    /// Scans up to `most` tokens from the start of `text`.
    pub fn scan(&mut self, text: &[u8], most: usize) {
        let (values, gaps) = (room(&mut self.values, most), room(&mut self.gaps, most));
        if !self.names.is_empty() {
            while self.names.len() < most {
                self.names.extend_from_within(..);
            }
            let names = &self.names[..most];
            self.scanned = general::scan(text, values, gaps, |index| names[index]);
            return;
        }
        let short_values = room(&mut self.short_values, most);
        self.scanned = with_avx2(
            #[inline(always)]
            || short::scan(text, short_values, gaps),
        );
        self.are_short = self.scanned.tokens > self.columns.len();
        if !self.are_short {
            self.scanned = general::scan(text, values, gaps, |_| false);
        }
    }

    /// The number that is at that place among the tokens, if that was scanned.
    #[inline(always)]
    pub fn number(&self, token: usize) -> Option<i64> {
        let value =
            || if self.are_short { self.short_values[token].into() } else { self.values[token] };
        (token < self.scanned.tokens).then(value)
    }

    /// Fills `numbers` from the column at `index` of the first records, and adds `shift` to each.
    /// A name gives its coordinate on `axis`.
    #[inline(always)]
    pub fn fill(
        &self,
        (index, stride): (usize, usize),
        axis: Axis,
        shift: i64,
        numbers: &mut [i64],
    ) {
        match (self.columns[index].is_name, self.are_short) {
            (true, _) => copy_column(&self.values, stride, index, numbers, |it| {
                axis.of(general::square(it)) + shift
            }),
            (false, true) => {
                copy_column(&self.short_values, stride, index, numbers, |it| i64::from(it) + shift)
            }
            (false, false) => copy_column(&self.values, stride, index, numbers, |it| it + shift),
        }
    }

    /// Whether that token was scanned, and is the first on its line.
    #[inline(always)]
    pub fn starts_line(&self, token: usize) -> bool {
        token < self.scanned.tokens && self.gaps[token].ends_line()
    }

    /// How many records are sure to keep to their lines. One is known to be over only if the next has
    /// begun.
    ///
    /// It takes only the usual shapes that rule 3 allows: every record starts a line, or all are on
    /// one long line with spaces between them. The ordinary way judges any other.
    #[inline(always)]
    pub fn records_in_shape(&self, stride: usize, is_mid_line: bool) -> usize {
        let gaps = &self.gaps[..self.scanned.tokens];
        let after_each = gaps.get(1..).unwrap_or_default();
        if is_mid_line {
            let on_this_line = after_each.iter().take_while(|gap| !gap.ends_line()).count();
            return if self.scanned.has_delimiters { 0 } else { on_this_line / stride };
        }
        let ends = after_each.chunks_exact(stride).map(|record| record[stride - 1].ends_line());
        // Nearly always all do, and a loop with no early exit finds that sooner.
        let all_end = ends.clone().fold(true, |all, ends| all & ends);
        let mut count = if all_end { ends.len() } else { ends.take_while(|&ends| ends).count() };
        for (index, column) in self.columns.iter().enumerate() {
            if self.scanned.has_delimiters && !column.may_start_a_row {
                let records = gaps.chunks_exact(stride).take(count);
                count = records.take_while(|record| !record[index].ends_line()).count();
            }
        }
        count
    }
}

impl Taken {
    /// The first `records`, of so many `tokens`, among those that were `scanned` from `text`. They
    /// end where the ordinary way would have stopped.
    pub fn new(text: Clean<'_>, scanned: Scanned, records: usize, tokens: usize) -> Taken {
        if records == 0 {
            return Taken::default();
        }
        let Clean { bytes, is_mid_line } = text;
        let len = without_last(&bytes[..scanned.len], scanned.tokens - tokens).len();
        let is_before_stop = |&&byte: &&u8| is_gap(byte) && !ends_line(byte) && !is_mid_line;
        Taken { records, tokens, len: len + bytes[len..].iter().take_while(is_before_stop).count() }
    }
}

#[inline(always)]
fn copy_column<T: Copy>(
    tokens: &[T],
    stride: usize,
    index: usize,
    numbers: &mut [i64],
    convert: impl Fn(T) -> i64,
) {
    for (number, record) in numbers.iter_mut().zip(tokens.chunks_exact(stride)) {
        *number = convert(record[index]);
    }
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

/// The most records to scan next. It is small after a bad one, lest more be scanned in vain.
pub struct Reach(pub usize);

impl Reach {
    /// Enough cases to fill the search's lanes, and few enough to stay in the cache.
    pub const MOST: Reach = Reach(1024);
    pub const AT_FIRST: Reach = Reach(128);

    pub fn adapt(&mut self, took_all: bool) {
        self.0 = if took_all { Reach::MOST.0.min(2 * self.0) } else { 1 };
    }
}
