//! What a judge's file holds, in order. One description drives reading, generating and the `main`
//! of a submission.

mod parse;

use std::fmt;

use crate::solver::{Board, MAX_SIDE, MAX_STORED_SIDE};

/// The numbers of one question, by the slots below. Squares count from 0, whatever the file does.
pub type Values = [i64; 6];
pub const ROWS: usize = 0;
pub const COLUMNS: usize = 1;
/// The row of each square. Its column is in the next slot.
pub const KNIGHT: usize = 2;
pub const TARGET: usize = 4;
/// What a layout calls each slot.
pub const SLOT_NAMES: [&str; 6] = ["rows", "columns", "kx", "ky", "tx", "ty"];

/// A word of a layout that reads something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Count,
    /// Both sides at once.
    Side,
    /// The number in one slot.
    Number(usize),
    /// The chess name of the square at this slot.
    Name(usize),
    Blocked,
    Grid,
}

impl Word {
    pub fn text(self) -> &'static str {
        match self {
            Word::Count => "T",
            Word::Side => "N",
            Word::Number(slot) => SLOT_NAMES[slot],
            Word::Name(KNIGHT) => "knight",
            Word::Name(_) => "target",
            Word::Blocked => "blocked",
            Word::Grid => "grid",
        }
    }

    /// The slots that it fills. Those of a grid depend on its marks.
    pub fn slots(self) -> std::ops::Range<usize> {
        match self {
            Word::Side => ROWS..COLUMNS + 1,
            Word::Number(slot) => slot..slot + 1,
            Word::Name(slot) => slot..slot + 2,
            Word::Count | Word::Blocked | Word::Grid => 0..0,
        }
    }

    pub fn is_size(self) -> bool {
        matches!(self, Word::Side | Word::Number(ROWS | COLUMNS))
    }

    pub fn is_walls(self) -> bool {
        matches!(self, Word::Blocked | Word::Grid)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    Square,
    Rectangle,
    Endless,
}

/// The characters of a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub open: u8,
    pub blocked: u8,
    /// The mark of each square that the grid shows, with its slot.
    pub pieces: Vec<(u8, usize)>,
}

impl Marks {
    pub fn text(&self) -> String {
        let pieces = self.pieces.iter().map(|piece| piece.0);
        [self.open, self.blocked].into_iter().chain(pieces).map(char::from).collect()
    }
}

/// What some judges do that a layout has no words for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quirks {
    pub cases: Cases,
    /// The labels of a pasted statement in the order of a case, and how many numbers follow each.
    pub labels: &'static [(&'static str, usize)],
    /// Answers are sentences that name both squares.
    pub sentence: bool,
    /// Each number of a map is followed by spaces: at least one, and enough to fill this width.
    pub padding: Option<usize>,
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
    pub const NONE: Quirks =
        Quirks { cases: Cases::AsLaidOut, labels: &[], sentence: false, padding: None };
}

#[derive(Clone, Debug)]
pub struct Layout {
    head: Vec<Word>,
    case: Vec<Word>,
    /// The words that end a line of the layout's text, and so of a generated file.
    line_ends: Vec<Word>,
    fixed: [Option<i64>; 6],
    outline: Outline,
    base: i64,
    marks: Marks,
    is_map: bool,
    unreachable: String,
    quirks: Quirks,
}

impl Layout {
    pub fn with_quirks(self, quirks: Quirks) -> Layout {
        Layout { quirks, ..self }
    }

    /// The same words without the quirks, with or without a count, and from another base.
    pub fn varied(&self, is_counted: bool, base: i64) -> Layout {
        let mut varied = Layout { base, quirks: Quirks::NONE, ..self.clone() };
        if is_counted != self.has(Word::Count) {
            varied.head.retain(|&word| word != Word::Count);
            varied.head.extend(is_counted.then_some(Word::Count));
        }
        varied
    }

    /// The words that are read once.
    pub fn head(&self) -> &[Word] {
        &self.head
    }

    /// The words that are read for each case.
    pub fn case(&self) -> &[Word] {
        &self.case
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = Word> + '_ {
        self.head.iter().chain(&self.case).copied()
    }

    pub fn has(&self, word: Word) -> bool {
        self.words().any(|it| it == word)
    }

    pub fn ends_line(&self, word: Word) -> bool {
        self.line_ends.contains(&word)
    }

    /// The values that are never read.
    pub fn fixed(&self) -> [Option<i64>; 6] {
        self.fixed
    }

    /// The board, if the file does not give its size.
    pub fn fixed_board(&self) -> Option<Board> {
        match self.outline {
            Outline::Endless => Some(Board::endless()),
            _ => Board::new(self.fixed[ROWS]?, self.fixed[COLUMNS]?).ok(),
        }
    }

    pub fn outline(&self) -> Outline {
        self.outline
    }

    /// Whether the target is the corner of a board too large for its far edges to matter.
    pub fn is_quarter_plane(&self) -> bool {
        matches!(self.fixed, [Some(MAX_SIDE), Some(MAX_SIDE), None, None, Some(0), Some(0)])
    }

    pub fn is_without_end(&self) -> bool {
        self.outline == Outline::Endless || self.is_quarter_plane()
    }

    /// The longest side that a file may give.
    pub fn max_side(&self) -> i64 {
        if self.is_map || self.has_walls() {
            MAX_STORED_SIDE
        } else {
            MAX_SIDE
        }
    }

    /// The number that the file gives the first row and column. It is 0 on an endless board.
    pub fn base(&self) -> i64 {
        self.base
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn has_walls(&self) -> bool {
        self.words().any(Word::is_walls)
    }

    /// Whether squares are spelled as in chess.
    pub fn is_named(&self) -> bool {
        self.words().any(|word| matches!(word, Word::Name(_)))
    }

    /// Whether there is no target, so that the answer is the moves to every square.
    pub fn is_map(&self) -> bool {
        self.is_map
    }

    pub fn unreachable(&self) -> &str {
        &self.unreachable
    }

    pub fn quirks(&self) -> Quirks {
        self.quirks
    }
}

/// Text that parses to this layout, less its quirks.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.marks.text();
        let has_usual_marks = marks.starts_with(".#")
            && !self.is_map
            && self
                .marks
                .pieces
                .iter()
                .all(|piece| matches!(piece, (b'K', KNIGHT) | (b'T', TARGET)));
        let spell = |words: &[Word]| {
            let spell = |&word: &Word| match word {
                Word::Grid if !has_usual_marks => format!("grid={marks}"),
                _ => word.text().to_string(),
            };
            words.iter().map(spell).collect::<Vec<_>>().join(" ")
        };
        if !self.head.is_empty() {
            write!(f, "{}: ", spell(&self.head))?;
        }
        f.write_str(&spell(&self.case))?;
        for (slot, value) in self.fixed.iter().enumerate() {
            match (slot, self.outline, value) {
                (_, _, None) | (COLUMNS, Outline::Square, _) => {}
                (ROWS, Outline::Square, Some(side)) => write!(f, " N={side}")?,
                (ROWS | COLUMNS, _, Some(side)) => write!(f, " {}={side}", SLOT_NAMES[slot])?,
                (_, _, Some(at)) => write!(f, " {}={}", SLOT_NAMES[slot], at + self.base)?,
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
