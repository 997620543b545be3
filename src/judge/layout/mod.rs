//! What a judge's file holds, in order. One description drives reading, generating and the `main`
//! of a submission.

mod parse;
pub mod slot;

use std::fmt;

use crate::listing::Listed;
use crate::solver::{Board, End, MAX_SIDE, MAX_STORED_SIDE};
use slot::{Piece, Slot, Slots, Values, COLUMNS, KX, KY, PIECES, ROWS, SLOTS, TX, TY};

/// A word of a layout that reads something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Count,
    /// Both sides at once.
    Side,
    /// The number in one slot.
    Number(Slot),
    /// The chess name of a square.
    Name(Piece),
    Blocked,
    Grid,
}

impl Word {
    pub fn all() -> impl Iterator<Item = Word> {
        let numbers = [Word::Count, Word::Side].into_iter().chain(SLOTS.map(Word::Number));
        numbers.chain(PIECES.map(Word::Name)).chain([Word::Blocked, Word::Grid])
    }

    pub fn named(text: &str) -> Option<Word> {
        Word::all().find(|word| word.text().eq_ignore_ascii_case(text))
    }

    pub fn text(self) -> &'static str {
        match self {
            Word::Count => "T",
            Word::Side => "N",
            Word::Number(slot) => slot.name(),
            Word::Name(Piece::Knight) => "knight",
            Word::Name(Piece::Target) => "target",
            Word::Blocked => "blocked",
            Word::Grid => "grid",
        }
    }

    /// The slots that it fills. Those of a grid depend on its marks.
    pub fn slots(&self) -> &[Slot] {
        match self {
            Word::Side => &[ROWS, COLUMNS],
            Word::Number(slot) => std::slice::from_ref(slot),
            Word::Name(Piece::Knight) => &[KX, KY],
            Word::Name(Piece::Target) => &[TX, TY],
            Word::Count | Word::Blocked | Word::Grid => &[],
        }
    }

    pub fn is_size(self) -> bool {
        matches!(self, Word::Side | Word::Number(ROWS | COLUMNS))
    }

    pub fn is_walls(self) -> bool {
        matches!(self, Word::Blocked | Word::Grid)
    }
}

/// Whether a table's row may end before `words[index]`. It may not end between the two numbers of a
/// square, nor between two squares' names.
pub fn may_row_end_before(words: &[Word], index: usize) -> bool {
    let (before, after) = words.split_at(index);
    let is_parted = |word: &Word| match *word {
        Word::Number(slot @ Slot::At(..)) => after.contains(&Word::Number(slot.partner())),
        _ => false,
    };
    let is_between_names =
        matches!((before.last(), after.first()), (Some(Word::Name(_)), Some(Word::Name(_))));
    !is_between_names && !before.iter().any(is_parted)
}

/// The kind of board. It is decided when the layout is parsed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    Square,
    Rectangle,
    /// The target is the corner of a board too large for its far edges to matter.
    QuarterPlane,
    Endless,
}

/// The characters of a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub open: u8,
    pub blocked: u8,
    /// The mark of each square that the grid shows.
    pub pieces: Vec<(u8, Piece)>,
}

impl Marks {
    /// Which of the `pieces` has `mark`.
    pub fn piece_of(&self, mark: u8) -> Option<usize> {
        self.pieces.iter().position(|&(it, _)| it == mark)
    }

    pub fn text(&self) -> String {
        let pieces = self.pieces.iter().map(|&(mark, _)| mark);
        [self.open, self.blocked].into_iter().chain(pieces).map(char::from).collect()
    }
}

/// What some judges do that a layout has no words for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quirks {
    pub cases: Cases,
    /// The labels of a pasted statement, in the order of a case.
    pub labels: &'static [Label],
    /// Answers are sentences that name both squares.
    pub sentence: bool,
    /// Each number of a map is followed by spaces: at least one, and enough to fill this width.
    pub padding: Option<usize>,
    /// A target past the far edge is no fault, but unreachable.
    pub target_may_be_off: bool,
}

/// What a statement calls some values, as in `knightPos = [4, 5]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub name: &'static str,
    pub numbers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cases {
    /// As many as `T` says, or else to the end of the input.
    AsLaidOut,
    OptionalCount,
    UntilEnd,
    One,
}

impl Quirks {
    pub const NONE: Quirks = Quirks {
        cases: Cases::AsLaidOut,
        labels: &[],
        sentence: false,
        padding: None,
        target_may_be_off: false,
    };
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// The words that are read once, and those that are read for each case.
    pub head: Vec<Word>,
    pub case: Vec<Word>,
    /// The words that end a line of a generated file: those before a `/`, or a line's end.
    pub line_ends: Vec<Word>,
    /// The values that are never read.
    pub fixed: Slots<Option<i64>>,
    pub outline: Outline,
    /// The number that the file gives the first row and column. It is 0 on an endless board.
    pub base: i64,
    pub marks: Marks,
    /// Whether there is no target, so that the answer is the moves to every square.
    pub is_map: bool,
    pub unreachable: String,
    pub quirks: Quirks,
}

impl Layout {
    /// These words without the quirks, with or without a count, and from another base.
    pub fn varied(&self, is_counted: bool, base: i64) -> Layout {
        let mut varied = Layout { base, quirks: Quirks::NONE, ..self.clone() };
        if is_counted != self.has(Word::Count) {
            varied.head.retain(|&word| word != Word::Count);
            varied.head.extend(is_counted.then_some(Word::Count));
        }
        varied
    }

    /// The layout whose cases start with `words`, in place of whatever gave their values before.
    pub fn reading(&self, words: &[Word]) -> Option<Layout> {
        let slots = words.iter().flat_map(Word::slots).copied().listed();
        let is_kept = |word: &Word| !word.slots().iter().any(|slot| slots.contains(slot));
        let mut wider = self.clone();
        wider.head.retain(is_kept);
        wider.case.retain(is_kept);
        // `N` gives way to `rows columns`.
        let has_rows = words.contains(&Word::Number(ROWS));
        let is_new = |word: &Word| words.contains(word) && !(*word == Word::Side && has_rows);
        wider.case.splice(0..0, Word::all().filter(is_new));
        slots.iter().for_each(|&slot| wider.fixed[slot] = None);
        Layout::parse(&wider.to_string()).ok()
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = Word> + '_ {
        self.head.iter().chain(&self.case).copied()
    }

    /// Whether a number or a name of the input gives this value.
    pub fn reads(&self, slot: Slot) -> bool {
        self.words().any(|word| word.slots().contains(&slot))
    }

    pub fn has(&self, word: Word) -> bool {
        self.words().any(|it| it == word)
    }

    /// The board, if the file does not give its size.
    pub fn fixed_board(&self) -> Option<Board> {
        match self.outline {
            Outline::Endless => Some(Board::endless()),
            _ => Board::new(self.fixed[ROWS]?, self.fixed[COLUMNS]?).ok(),
        }
    }

    pub fn is_chessboard(&self) -> bool {
        self.fixed.size == (Some(8), Some(8))
    }

    /// Whether the board has no far edges, so that a judge limits coordinates and not sides.
    pub fn is_without_end(&self) -> bool {
        matches!(self.outline, Outline::QuarterPlane | Outline::Endless)
    }

    /// What a judge's range limits: the longer side of a case, or else how far its target is.
    pub fn extent(&self, values: &Values) -> i64 {
        if self.is_without_end() {
            values.distance()
        } else {
            values.size.0.max(values.size.1)
        }
    }

    /// The longest side that a file may give.
    pub fn max_side(&self) -> i64 {
        if self.is_map || self.has_walls() {
            MAX_STORED_SIDE
        } else {
            MAX_SIDE
        }
    }

    /// Whether anything but the count comes before the cases.
    pub fn shares_values(&self) -> bool {
        self.head.iter().any(|&word| word != Word::Count)
    }

    /// The slots that are read once, for all cases.
    pub fn shared_slots(&self) -> impl Iterator<Item = Slot> + '_ {
        let marked = self.marks.pieces.iter().filter(|_| self.head.contains(&Word::Grid));
        let numbered = self.head.iter().flat_map(Word::slots).copied();
        numbered.chain(marked.flat_map(|(_, piece)| piece.slots()))
    }

    pub fn has_walls(&self) -> bool {
        self.words().any(Word::is_walls)
    }

    /// Whether a `blocked` list is read before the board's size is known.
    pub fn has_list_before_size(&self) -> bool {
        self.words().skip_while(|&word| word != Word::Blocked).any(Word::is_size)
    }

    /// The end that all cases share, if each is only the other end, on a board with walls.
    pub fn shared_end(&self) -> Option<End> {
        let gives_only = |piece: Piece| {
            let is_its = |slot: &Slot| piece.slots().contains(slot);
            self.case.iter().all(|word| !word.is_walls() && word.slots().iter().all(is_its))
        };
        match self.has_walls() && !self.is_map {
            true if gives_only(Piece::Target) => Some(End::Knight),
            true if gives_only(Piece::Knight) => Some(End::Target),
            _ => None,
        }
    }

    /// Whether squares are spelled as in chess.
    pub fn is_named(&self) -> bool {
        self.words().any(|word| matches!(word, Word::Name(_)))
    }
}

/// Text that parses to this layout, less its quirks. Only `{:#}` shows its line breaks, which
/// matter to no reader of ours.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.marks.text();
        let is_usual =
            |it: &(u8, Piece)| matches!(it, (b'K', Piece::Knight) | (b'T', Piece::Target));
        let has_usual_marks =
            marks.starts_with(".#") && !self.is_map && self.marks.pieces.iter().all(is_usual);
        let shows_breaks = f.alternate();
        let spell_word = |&word: &Word| match word {
            Word::Grid if !has_usual_marks => format!("grid={marks}"),
            _ => word.text().to_string(),
        };
        let spell_line = |line: &[Word]| line.iter().map(spell_word).listed().join(" ");
        let spell = |words: &[Word]| {
            let lines = words.split_inclusive(|it| shows_breaks && self.line_ends.contains(it));
            lines.map(spell_line).listed().join(" / ")
        };
        if !self.head.is_empty() {
            write!(f, "{}: ", spell(&self.head))?;
        }
        f.write_str(&spell(&self.case))?;
        for slot in SLOTS {
            match (slot, self.outline, self.fixed[slot]) {
                (_, _, None) | (COLUMNS, Outline::Square | Outline::QuarterPlane, _) => {}
                (ROWS, Outline::Square | Outline::QuarterPlane, Some(side)) => {
                    write!(f, " N={side}")?
                }
                (ROWS | COLUMNS, _, Some(side)) => write!(f, " {}={side}", slot.name())?,
                (_, _, Some(at)) => write!(f, " {}={}", slot.name(), at + self.base)?,
            }
        }
        if self.base == 0 && self.outline != Outline::Endless {
            f.write_str(" base=0")?;
        }
        if self.unreachable != "-1" {
            write!(f, " unreachable={}", self.unreachable)?;
        }
        Ok(())
    }
}
