//! Gathers the values of a case, in whatever order they come, and checks that they make a question.

use std::borrow::Cow;

use crate::judge::layout::{
    Axis, Layout, Outline, Piece, Slot, Slots, Values, Word, AXES, COLUMNS, PIECES, ROWS,
};
use crate::judge::read::bounds::{last_name, Coordinate, Role};
use crate::judge::read::grid;
use crate::judge::read::tokens::Tokens;
use crate::judge::{chess, Error, Fault, Kind, Options};
use crate::solver::{Board, Square, MAX_SIDE, MAX_STORED_SIDE};

/// Hears of each fault that a lenient reader forgives.
pub type Warn<'a> = &'a mut dyn FnMut(Fault) -> Result<(), Error>;

/// One case, which the chosen engine can take.
pub struct Question<'a> {
    pub board: Cow<'a, Board>,
    pub from: Square,
    /// Absent for a map.
    pub to: Option<Square>,
    /// As the file has them, before any growth of the board.
    pub values: Values,
    /// Its number, and the line on which it ends.
    pub case: u64,
    pub line: u64,
}

pub struct CaseReader<'a> {
    layout: &'a Layout,
    options: Options,
    pub values: Values,
    /// Where each value was read. It is 0 for a fixed one.
    lines: Slots<u64>,
    count: Option<u64>,
    /// The board, as its size and any grid give it.
    board: Board,
    /// Listed squares that are not on `board`, since its size may come later, with their lines.
    blocked: Vec<(Square, u64)>,
}

impl<'a> CaseReader<'a> {
    pub fn new(layout: &'a Layout, options: Options) -> CaseReader<'a> {
        let values = layout.fixed.or(Values::default());
        let board = layout.fixed_board().unwrap_or(Board::endless());
        CaseReader {
            layout,
            options,
            values,
            lines: Slots::default(),
            count: None,
            board,
            blocked: Vec::new(),
        }
    }

    /// Reads `head`, and returns the count if that is in it.
    pub fn read_head(
        &mut self,
        tokens: &mut Tokens<'_>,
        head: &[Word],
        warn: Warn<'_>,
    ) -> Result<Option<u64>, Error> {
        self.read(tokens, head)?;
        // A list that every case shares is laid once.
        let board_stays = !self.layout.case.iter().any(|&it| it.is_size() || it == Word::Grid);
        if !self.blocked.is_empty() && board_stays {
            self.board = self.board_holding(&[], tokens.scanner.line, warn)?.into_owned();
            self.blocked = Vec::new();
        }
        Ok(self.count)
    }

    pub fn read_case(
        &mut self,
        tokens: &mut Tokens<'_>,
        case: u64,
        warn: Warn<'_>,
    ) -> Result<Question<'_>, Error> {
        self.read(tokens, &self.layout.case)?;
        let (line, is_map) = (tokens.scanner.line, self.layout.is_map);
        let pieces = if is_map { &[Piece::Knight][..] } else { &PIECES };
        let mut warn = |fault: Fault| warn(Fault { case: Some(case), ..fault });
        let board = self.board_holding(pieces, line, &mut warn)?;
        let (from, to) = (
            self.values.square(Piece::Knight),
            (!is_map).then(|| self.values.square(Piece::Target)),
        );
        if !board.is_open(from) {
            let cause = format!("the knight's square, {}, is blocked", self.spell(from));
            return Err(Fault::new(Kind::Unexpected, line, cause).into());
        }
        Ok(Question { board, from, to, values: self.values, case, line })
    }

    fn read(&mut self, tokens: &mut Tokens<'_>, list: &[Word]) -> Result<(), Error> {
        for (index, &word) in list.iter().enumerate() {
            match word {
                Word::Count => {
                    let count = tokens.number_within("the number of cases", 0, MAX_SIDE)?;
                    self.count = Some(count as u64);
                }
                Word::Side | Word::Number(ROWS | COLUMNS) => self.read_side(tokens, word)?,
                Word::Number(slot @ Slot::At(piece, axis)) => {
                    self.values[slot] = self.read_coordinate(tokens, Role::Piece(piece), axis)?;
                }
                Word::Name(piece) => {
                    self.set(piece, self.read_name(tokens, Role::Piece(piece), index > 0)?)
                }
                Word::Blocked => self.read_blocked(tokens)?,
                Word::Grid => self.read_grid(tokens)?,
            }
            word.slots().iter().for_each(|&slot| self.lines[slot] = tokens.scanner.line);
        }
        Ok(())
    }

    /// A board that cannot be taken is refused before any more of its case is read.
    fn read_side(&mut self, tokens: &mut Tokens<'_>, word: Word) -> Result<(), Error> {
        let name = match word {
            Word::Number(ROWS) => "the number of rows",
            Word::Number(_) => "the number of columns",
            _ if self.layout.has(Word::Grid) => "the grid size N",
            _ if self.layout.is_map => "the map size N",
            _ => "the board size N",
        };
        let side = tokens.number_within(name, 1, self.layout.max_side())?;
        word.slots().iter().for_each(|&slot| self.values[slot] = side);
        if self.layout.words().rfind(|word| word.is_size()) == Some(word) {
            self.board = self.open_board(tokens.scanner.line)?;
        }
        Ok(())
    }

    fn read_coordinate(
        &self,
        tokens: &mut Tokens<'_>,
        role: Role,
        axis: Axis,
    ) -> Result<i64, Error> {
        Ok(tokens.number(Coordinate { layout: self.layout, role, axis })? - self.layout.base)
    }

    fn read_name(
        &self,
        tokens: &mut Tokens<'_>,
        role: Role,
        may_be_joined: bool,
    ) -> Result<Square, Error> {
        tokens.name(may_be_joined)?.ok_or_else(|| {
            let size = self.layout.fixed_board().map_or((MAX_SIDE, MAX_SIDE), |it| it.sides());
            let (name, last) = (role.square_name(), last_name(size));
            tokens.scanner.expected(&format!("{name}, from a1 to {last}"))
        })
    }

    fn read_blocked(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Error> {
        self.blocked.clear();
        for _ in
            0..tokens.number_within("the number of blocked squares", 0, MAX_STORED_SIDE.pow(2))?
        {
            let square = if self.layout.is_named() {
                self.read_name(tokens, Role::Blocked, false)?
            } else {
                let mut next = |axis: Axis| self.read_coordinate(tokens, Role::Blocked, axis);
                Square::new(next(Axis::Row)?, next(Axis::Column)?)
            };
            self.blocked.push((square, tokens.scanner.line));
        }
        Ok(())
    }

    fn read_grid(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Error> {
        let (mut board, marks) = (self.open_board(tokens.scanner.line)?, &self.layout.marks);
        let pieces =
            grid::read(&mut tokens.scanner, marks, &mut board, |it, line| self.admit(it, line))?;
        marks.pieces.iter().zip(pieces).for_each(|(&(_, piece), square)| self.set(piece, square));
        self.board = board;
        Ok(())
    }

    fn open_board(&self, line: u64) -> Result<Board, Error> {
        let board = Board::new(self.values[ROWS], self.values[COLUMNS]).map_err(refused(line))?;
        self.admit(&board, line).map(|()| board)
    }

    fn admit(&self, board: &Board, line: u64) -> Result<(), Error> {
        self.options.admit(self.layout, board).map_err(refused(line))
    }

    /// The board with its listed squares blocked, once those and `pieces` are on it.
    fn board_holding(
        &self,
        pieces: &[Piece],
        line: u64,
        warn: Warn<'_>,
    ) -> Result<Cow<'_, Board>, Error> {
        let (mut board, mut size) = (Cow::Borrowed(&self.board), self.board.sides());
        if self.layout.outline == Outline::Endless {
            return Ok(board);
        }
        let mut fit = |role: Role, axis: Axis, square: Square, line: u64| {
            let warn = self.options.lenient.then_some(&mut *warn as Warn<'_>);
            Coordinate { layout: self.layout, role, axis }
                .fit(square, size, line, warn)
                .map(|it| size = it)
        };
        for (&piece, axis) in pieces.iter().flat_map(|piece| AXES.map(|axis| (piece, axis))) {
            let read_on = Some(self.lines[Slot::At(piece, axis)]).filter(|&it| it > 0);
            fit(Role::Piece(piece), axis, self.values.square(piece), read_on.unwrap_or(line))?;
        }
        for &(square, line) in &self.blocked {
            AXES.into_iter().try_for_each(|axis| fit(Role::Blocked, axis, square, line))?;
        }
        if size != board.sides() {
            board = Cow::Owned(board.grown(size).map_err(refused(line))?);
        }
        for &(square, line) in &self.blocked {
            board.to_mut().block(square).map_err(refused(line))?;
        }
        self.admit(&board, line).map(|()| board)
    }

    fn set(&mut self, piece: Piece, square: Square) {
        let [row, column] = piece.slots();
        (self.values[row], self.values[column]) = (square.row, square.column);
    }

    fn spell(&self, square: Square) -> String {
        let base = self.layout.base;
        match self.layout.has(Word::Name(Piece::Knight)) {
            true => chess::name(square),
            false => format!("{} {}", square.row + base, square.column + base),
        }
    }
}

fn refused<T: ToString>(line: u64) -> impl Fn(T) -> Error {
    move |refusal| Fault::new(Kind::Refused, line, refusal).into()
}
