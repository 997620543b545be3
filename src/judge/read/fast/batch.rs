//! Reads a batch of cases that are only numbers and names. Each may have its own list of blocked
//! squares. Scanning, sorting into slots and checking are separate passes, each a short loop.

use std::ops::Range;

use crate::judge::error::TextError;
use crate::judge::layout::slot::{Slot, Slots, Values, COLUMNS, KX, KY, ROWS, TX, TY};
use crate::judge::layout::{may_row_end_before, Layout, Outline, Word};
use crate::judge::read::fast::even::{self, Stencil};
use crate::judge::read::fast::gap::{is_gap, Scanned};
use crate::judge::read::fast::scanner::{Clean, Column, Reach, Scanner, Taken, MIN_TEXT};
use crate::search::simd::with_avx2;
use crate::solver::{Batch, Board, Engine, Pair, Size, Square};

/// So many tokens are scanned for each case with a list, and so many more for a longer one. A list
/// that is longer still is read by itself.
const TOKENS_WITH_A_LIST: usize = 16;
const SPARE_TOKENS: usize = 256;

/// Cases whose knight and target are on their boards.
pub struct Questions<'a> {
    pub batch: Batch<'a>,
    /// It has the blocked squares that all cases share.
    board: &'a mut Board,
    /// Where each case's own list is among the scanner's tokens. It is empty if they have none.
    lists: &'a [Range<usize>],
    scanner: &'a Scanner,
    layout: &'a Layout,
}

impl Questions<'_> {
    pub fn has_walls(&self) -> bool {
        self.board.has_blocked() || !self.lists.is_empty()
    }

    /// The board of the case at `index`, which has that `size`. It is absent if one of the case's
    /// blocked squares is off it.
    #[inline(always)]
    pub fn board(&mut self, index: usize, size: Size) -> Option<&Board> {
        let Questions { ref mut board, layout, .. } = *self;
        if layout.outline != Outline::Endless {
            board.resize(size).expect("a batch has only sizes that its board can take");
        }
        if let Some(list) = self.lists.get(index) {
            board.unblock_all();
            let coordinate = |token: usize| Some(self.scanner.number(token)? - layout.base);
            for token in list.clone().step_by(2) {
                let at = (coordinate(token)?, coordinate(token + 1)?);
                if !(0..size.0).contains(&at.0) || !(0..size.1).contains(&at.1) {
                    return None;
                }
                board.block_place(at);
            }
        }
        Some(board)
    }
}

pub struct BatchReader<'a> {
    layout: &'a Layout,
    /// The place of the square (0, 0).
    origin: i64,
    max_side: i64,
    /// What the cases share.
    template: Values,
    reach: Reach,
    stencil: Stencil,
    scanner: Scanner,
    fields: Slots<Vec<i64>>,
    /// For cases with lists: which tokens are each one's squares, and where each case ends.
    lists: Vec<Range<usize>>,
    ends: Vec<usize>,
}

impl<'a> BatchReader<'a> {
    /// `shared` holds what the words of a case do not give.
    pub fn new(layout: &'a Layout, engine: Engine, shared: Values) -> BatchReader<'a> {
        let column = |(index, word): (usize, &Word)| Column {
            is_name: matches!(word, Word::Name(_)),
            may_start_a_row: may_row_end_before(&layout.case, index),
        };
        let mut reader = BatchReader {
            layout,
            origin: 0,
            max_side: layout.max_side().min(engine.max_side()),
            template: shared,
            reach: Reach::AT_FIRST,
            stencil: Stencil::default(),
            scanner: Scanner::new(layout.case.iter().enumerate().map(column).collect()),
            fields: Slots::default(),
            lists: Vec::new(),
            ends: Vec::new(),
        };
        if layout.outline == Outline::Endless {
            let board = Board::endless();
            let (origin, _) = board.place(Square::new(0, 0));
            reader.origin = origin;
            reader.max_side = board.sides().0.min(engine.max_side());
            reader.template =
                Values { size: board.sides(), ..Slots::from_fn(|slot| shared[slot] + origin) };
        }
        reader
    }

    /// Offers up to `most` cases from the start of `text` to `take`, which says how many of them it
    /// has taken.
    pub fn read(
        &mut self,
        text: Clean<'_>,
        most: u64,
        board: &mut Board,
        take: &mut dyn FnMut(Questions<'_>) -> Result<usize, TextError>,
    ) -> Result<Taken, TextError> {
        let most = most.min(self.reach.0 as u64) as usize;
        if text.bytes.len() < MIN_TEXT || most == 0 {
            return Ok(Taken::default());
        }
        if self.fields[ROWS].len() < most {
            self.fields = Slots::from_fn(|slot| vec![self.template[slot]; most]);
        }
        let has_lists = self.layout.case.contains(&Word::Blocked);
        let (cases, scanned) = match has_lists {
            true => self.read_with_lists(text, most),
            false => self.read_even(text, most).unwrap_or_else(|| self.read_uneven(text, most)),
        };
        if cases == 0 {
            return Ok(Taken::default());
        }
        let (batch, layout) = (self.batch(cases), self.layout);
        let taken =
            take(Questions { batch, board, lists: &self.lists, scanner: &self.scanner, layout })?;
        if taken < cases {
            self.reach.adapt(false);
        }
        let tokens = if has_lists { self.ends[taken] } else { taken * layout.case.len() };
        Ok(Taken::new(text, scanned, taken, tokens))
    }

    /// Fills the fields from the cases that are like the first, if there are any.
    fn read_even(&mut self, text: Clean<'_>, most: usize) -> Option<(usize, Scanned)> {
        let start = text.bytes.iter().position(|&byte| !is_gap(byte));
        let start = start.filter(|_| !text.is_mid_line && most >= even::GROUP)?;
        let (bytes, words) = (&text.bytes[start..], &self.layout.case);
        let shift = |word| shift(self.layout, self.origin, word);
        let first = self.stencil.learn(words, shift, bytes, self.template)?;
        let (rows, columns) = first.size;
        let size = (rows, if self.layout.outline == Outline::Square { rows } else { columns });
        if signs(Pair { size, from: first.knight, to: first.target }, self.max_side) < 0 {
            return None;
        }
        // If the first case keeps to its lines, so do all that are like it.
        self.scanner.scan(text.bytes, words.len() + 1);
        if self.scanner.records_in_shape(words.len(), false) == 0 {
            return None;
        }
        let cases = with_avx2(
            #[inline(always)]
            || {
                let cases = self.stencil.count_alike(bytes, size, most);
                self.stencil.decode(bytes, cases, &mut self.fields);
                cases
            },
        );
        if cases == 0 {
            return None;
        }
        self.reach = Reach::MOST;
        let len = start + cases * self.stencil.len;
        Some((cases, Scanned { tokens: cases * words.len(), len, has_delimiters: false }))
    }

    /// Fills the fields from cases of any lengths.
    fn read_uneven(&mut self, text: Clean<'_>, most: usize) -> (usize, Scanned) {
        let words = &self.layout.case;
        // One more token shows how the last case ends.
        self.scanner.scan(text.bytes, words.len() * most + 1);
        let whole_cases = self.scanner.scanned.tokens.saturating_sub(1) / words.len();
        let in_shape = with_avx2(
            #[inline(always)]
            // With a length that it knows, the compiler moves several tokens at once. Most judges'
            // cases have five, and a file of those then takes over a tenth less time.
            || match words.len() {
                5 => self.sort(&words[..5], text),
                _ => self.sort(words, text),
            },
        );
        let valid = self.count_valid(in_shape);
        if whole_cases > 0 {
            self.reach.adapt(valid == whole_cases);
        }
        (valid, self.scanner.scanned)
    }

    /// Moves the cases that keep to their lines to the fields, and returns how many those are.
    #[inline(always)]
    fn sort(&mut self, words: &[Word], text: Clean<'_>) -> usize {
        let cases = self.scanner.records_in_shape(words.len(), text.is_mid_line);
        for (index, &word) in words.iter().enumerate() {
            let shift = shift(self.layout, self.origin, word);
            // Both sides of a square board are in the field of the first.
            for &slot in word.slots().iter().take(if word == Word::Side { 1 } else { 2 }) {
                let field = &mut self.fields[slot][..cases];
                self.scanner.fill((index, words.len()), slot.axis(), shift, field);
            }
        }
        cases
    }

    /// Fills the fields and the lists from cases of only numbers and blanks that each start a line.
    fn read_with_lists(&mut self, text: Clean<'_>, most: usize) -> (usize, Scanned) {
        self.scanner.scan(text.bytes, TOKENS_WITH_A_LIST * most + SPARE_TOKENS);
        self.lists.clear();
        self.ends.clear();
        self.ends.push(0);
        let is_plain = !self.scanner.scanned.has_delimiters && !text.is_mid_line;
        while is_plain && self.lists.len() < most && self.add_case_with_a_list().is_some() {}
        let valid = self.count_valid(self.lists.len());
        self.reach.adapt(valid > 0 && valid == self.lists.len());
        (valid, self.scanner.scanned)
    }

    #[inline(always)]
    fn add_case_with_a_list(&mut self) -> Option<()> {
        let case = self.lists.len();
        let (mut next, mut list) = (self.ends[case], 0..0);
        for &word in &self.layout.case {
            let number = self.scanner.number(next)?;
            next += 1;
            match word {
                Word::Blocked => {
                    let squares = usize::try_from(number)
                        .ok()
                        .filter(|&it| it < self.scanner.scanned.tokens)?;
                    list = next..next + 2 * squares;
                    next = list.end;
                }
                _ => self.fields[word.slots()[0]][case] = number + shift(self.layout, 0, word),
            }
        }
        self.scanner.starts_line(next).then(|| {
            self.lists.push(list);
            self.ends.push(next);
        })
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
#[inline(always)]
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
