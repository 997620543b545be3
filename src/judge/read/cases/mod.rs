//! The last stage: values in, questions out. It gathers the values of a case, in whatever order the
//! layout has them, and checks that they make a question.

mod bounds;
mod grid;
mod list;
mod square;

use std::mem;

use crate::judge::chess;
use crate::judge::error::{Fault, Kind, TextError, Warn};
use crate::judge::layout::slot::{Axis, Piece, Slot, Slots, Values, AXES, COLUMNS, PIECES, ROWS};
use crate::judge::layout::{may_row_end_before, Layout, Outline, Word};
use crate::judge::options::Options;
use crate::judge::read::fast::batch::{BatchReader, Questions};
use crate::judge::read::values::ValueReader;
use crate::solver::{self, Board, Size, Square, MAX_SIDE};
use bounds::Coordinate;
use grid::GridReader;
use list::{is_storable, ListReader};
use square::{read_coordinate, read_name};

/// One case, which the chosen engine can take.
pub struct Question<'a> {
    pub board: &'a Board,
    pub from: Square,
    /// Absent for a map.
    pub to: Option<Square>,
    /// Whether `to` is off the board, in a format where that only makes it unreachable.
    pub is_target_off: bool,
    /// Whether it is the first case after a head, and whether that head announces no other.
    pub is_first: bool,
    pub is_alone: bool,
    /// As the file has them, before any growth of the board.
    pub values: Values,
    /// The line of each, or 0 for one that has no number or name in the file.
    pub lines: &'a Slots<u64>,
    /// Its number, and the line on which it ends.
    pub case: u64,
    pub line: u64,
}

pub struct CaseReader<'a> {
    pub input: ValueReader<'a>,
    layout: &'a Layout,
    options: Options,
    /// What the layout says of sides, worked out once.
    side_name: &'static str,
    max_side: i64,
    last_size_word: Option<Word>,
    values: Values,
    /// Where each value was read. It is 0 for a fixed one.
    lines: Slots<u64>,
    count: Option<u64>,
    /// The size before any growth for one case.
    size: Size,
    board: Board,
    /// The board as the head left it, if each case has walls of its own to add.
    shared_board: Option<Board>,
    list: ListReader<'a>,
    grid: GridReader<'a>,
    /// Absent if this input's cases cannot come in batches.
    fast: Option<BatchReader<'a>>,
    /// Whether no case has been read since the head.
    is_after_head: bool,
}

impl<'a> CaseReader<'a> {
    pub fn new(layout: &'a Layout, options: Options, input: ValueReader<'a>) -> CaseReader<'a> {
        CaseReader {
            input,
            layout,
            options,
            side_name: side_name(layout),
            max_side: layout.max_side(),
            last_size_word: layout.words().rfind(|word| word.is_size()),
            values: layout.fixed.or(Values::default()),
            lines: Slots::default(),
            count: None,
            size: (0, 0),
            board: Board::endless(),
            shared_board: None,
            list: ListReader::new(layout),
            grid: GridReader::new(&layout.marks),
            fast: None,
            is_after_head: true,
        }
    }

    /// Reads `head`, and returns the count if that is in it.
    pub fn read_head(&mut self, head: &[Word], warn: Warn<'_>) -> Result<Option<u64>, TextError> {
        // Each of a statement's examples starts afresh.
        self.board = self.layout.fixed_board().unwrap_or(Board::endless());
        self.size = self.board.sides();
        self.count = None;
        self.list.outermost.clear();
        self.read(head)?;
        self.input.end_head()?;
        // A list that every case shares is checked once, if the size is shared too.
        let size_stays = !self.layout.case.iter().any(|&it| it.is_size() || it == Word::Grid);
        if (self.board.has_blocked() || !self.list.outermost.is_empty()) && size_stays {
            self.fit_board(&[], self.input.line(), warn)?;
            self.size = self.board.sides();
            self.list.outermost = Vec::new();
        }
        if self.layout.case.iter().any(|word| word.is_walls()) {
            self.shared_board = Some(self.board.clone());
        }
        self.is_after_head = true;
        self.fast = self.fast_reader();
        Ok(self.count)
    }

    /// A batch has no room for a grid, and takes a case's own list only as numbers on an open board.
    /// It does not check that a shared list fits its boards. Maps and drawings take much longer to
    /// print than to read.
    fn fast_reader(&self) -> Option<BatchReader<'a>> {
        let layout = self.layout;
        let has_plain_list = !layout.has(Word::Grid) && !layout.is_named();
        let has_hard_walls =
            self.shared_board.is_some() && !has_plain_list || !self.list.outermost.is_empty();
        if has_hard_walls || self.input.is_labelled || layout.is_map || self.options.draw {
            return None;
        }
        // A lenient board may have grown to hold its list.
        let size = if self.board.has_blocked() { self.size } else { self.values.size };
        let values = Values { size, ..self.values };
        Some(BatchReader::new(layout, self.options.engine, values))
    }

    /// See [`Reader::batch`](super::Reader::batch).
    pub fn batch(
        &mut self,
        most: u64,
        take: &mut dyn FnMut(Questions<'_>) -> Result<usize, TextError>,
    ) -> Result<usize, TextError> {
        let Some(fast) = &mut self.fast else { return Ok(0) };
        let taken = self.input.take_clean(|text| fast.read(text, most, &mut self.board, take))?;
        self.is_after_head &= taken == 0;
        Ok(taken)
    }

    pub fn read_case(&mut self, case: u64, warn: Warn<'_>) -> Result<Question<'_>, TextError> {
        if let Some(shared) = &self.shared_board {
            self.board.reset_to(shared);
        }
        self.read(&self.layout.case)?;
        let line = self.input.line();
        if let Some(fault) = self.input.end_case(self.options.lenient)? {
            warn(Fault { case: Some(case), ..fault })?;
        }
        let is_map = self.layout.is_map;
        let is_target_off =
            self.layout.quirks.target_may_be_off && self.values.has_target_past_the_edge();
        if self.layout.outline != Outline::Endless {
            let pieces = if is_map || is_target_off { &[Piece::Knight][..] } else { &PIECES };
            self.fit_board(pieces, line, &mut |fault| warn(Fault { case: Some(case), ..fault }))?;
        }
        let from = self.values.square(Piece::Knight);
        if !self.board.is_open(from) {
            let base = self.layout.base;
            let name = if self.layout.has(Word::Name(Piece::Knight)) {
                chess::name(from)
            } else {
                format!("{} {}", from.row + base, from.column + base)
            };
            let cause = format!("the knight's square, {name}, is blocked");
            return Err(Fault::new(Kind::Unexpected, line, cause).into());
        }
        let to = (!is_map).then(|| self.values.square(Piece::Target));
        Ok(Question {
            board: &self.board,
            from,
            to,
            is_target_off,
            is_first: mem::take(&mut self.is_after_head),
            is_alone: self.count == Some(1),
            values: self.values,
            lines: &self.lines,
            case,
            line,
        })
    }

    fn read(&mut self, list: &[Word]) -> Result<(), TextError> {
        for (index, &word) in list.iter().enumerate() {
            if self.input.is_in_row() && !may_row_end_before(list, index) {
                self.input.stay_in_row()?;
            }
            match word {
                Word::Count => {
                    self.count =
                        Some(self.input.number_within("the number of cases", 0, MAX_SIDE)? as u64);
                    self.input.note_count();
                }
                Word::Side | Word::Number(ROWS | COLUMNS) => self.read_side(word)?,
                Word::Number(slot @ Slot::At(piece, axis)) => {
                    self.values[slot] =
                        read_coordinate(&mut self.input, self.layout, Word::Name(piece), axis)?;
                }
                Word::Name(piece) => {
                    let square = read_name(&mut self.input, self.layout, word)?;
                    self.values.set_square(piece, square);
                }
                Word::Blocked => self.list.read(&mut self.input, self.size, &mut self.board)?,
                Word::Grid => self.read_grid()?,
            }
            word.slots().iter().for_each(|&slot| self.lines[slot] = self.input.line());
        }
        Ok(())
    }

    /// A board that cannot be taken is refused before any more of its case is read.
    fn read_side(&mut self, word: Word) -> Result<(), TextError> {
        let name = match word {
            Word::Number(ROWS) => "the number of rows",
            Word::Number(_) => "the number of columns",
            _ => self.side_name,
        };
        let side = self.input.number_within(name, 1, self.max_side)?;
        word.slots().iter().for_each(|&slot| self.values[slot] = side);
        if self.last_size_word == Some(word) {
            self.size = self.values.size;
            self.resize(self.size, self.input.line())?;
        }
        Ok(())
    }

    fn read_grid(&mut self) -> Result<(), TextError> {
        self.resize(self.size, self.input.line())?;
        let place = |piece, square| self.values.set_square(piece, square);
        self.grid.read(&mut self.input, &mut self.board, self.options.engine, place)
    }

    /// Checks that the board holds `pieces` and the listed squares. A lenient one grows.
    fn fit_board(&mut self, pieces: &[Piece], line: u64, warn: Warn<'_>) -> Result<(), TextError> {
        let mut size = self.size;
        let mut fit = |role: Word, axis: Axis, square: Square, line: u64| {
            let warn = self.options.lenient.then_some(&mut *warn as Warn<'_>);
            let coordinate = Coordinate { layout: self.layout, role, axis };
            size = coordinate.fit(square, size, line, warn)?;
            Ok::<(), TextError>(())
        };
        for &piece in pieces {
            for axis in AXES {
                let read_on = Some(self.lines[Slot::At(piece, axis)]).filter(|&it| it > 0);
                fit(Word::Name(piece), axis, self.values.square(piece), read_on.unwrap_or(line))?;
            }
        }
        for &(square, line) in &self.list.outermost {
            AXES.into_iter().try_for_each(|axis| fit(Word::Blocked, axis, square, line))?;
            if !is_storable(square) {
                return Err(refused(line)(solver::Error::TooLargeToBlock));
            }
        }
        self.resize(size, line)
    }

    #[inline]
    fn resize(&mut self, size: Size, line: u64) -> Result<(), TextError> {
        self.board.resize(size).map_err(refused(line))?;
        self.options.admit(self.layout, &self.board).map_err(refused(line))
    }
}

/// What errors call `N`.
fn side_name(layout: &Layout) -> &'static str {
    match (layout.has(Word::Grid), layout.is_map) {
        (true, _) => "the grid size N",
        (false, true) => "the map size N",
        (false, false) => "the board size N",
    }
}

fn refused<T: ToString>(line: u64) -> impl Fn(T) -> TextError {
    move |refusal| Fault::new(Kind::Refused, line, refusal).into()
}
