//! Gathers the tokens of a case, in whatever order they come, and checks that they make a question.

use std::borrow::Cow;

use crate::judge::layout::{Layout, Outline, Values, Word, COLUMNS, KNIGHT, ROWS, TARGET};
use crate::judge::read::bounds::{coordinate_name, last_name, square_name, OutOfBounds, BLOCKED};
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
    values: Values,
    /// Where each value was read. It is 0 for a fixed one.
    lines: [u64; 6],
    count: Option<u64>,
    /// The board, as its size and any grid give it.
    board: Board,
    /// Listed squares that are not on `board`, since its size may come later, with their lines.
    blocked: Vec<(Square, u64)>,
}

impl<'a> CaseReader<'a> {
    pub fn new(layout: &'a Layout, options: Options) -> CaseReader<'a> {
        let values = layout.fixed().map(|value| value.unwrap_or(0));
        let board = layout.fixed_board().unwrap_or(Board::endless());
        CaseReader {
            layout,
            options,
            values,
            lines: [0; 6],
            count: None,
            board,
            blocked: Vec::new(),
        }
    }

    pub fn values(&self) -> Values {
        self.values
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
        let board_stays = !self.layout.case().iter().any(|&it| it.is_size() || it == Word::Grid);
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
        self.read(tokens, self.layout.case())?;
        let (line, is_map) = (tokens.scanner.line, self.layout.is_map());
        let slots = if is_map { &[KNIGHT][..] } else { &[KNIGHT, TARGET] };
        let mut warn = |fault: Fault| warn(Fault { case: Some(case), ..fault });
        let board = self.board_holding(slots, line, &mut warn)?;
        let (from, to) = (self.square(KNIGHT), (!is_map).then(|| self.square(TARGET)));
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
                Word::Number(slot) => {
                    self.values[slot] =
                        tokens.number(coordinate_name(self.layout, slot))? - self.layout.base();
                }
                Word::Name(slot) => self.set(slot, self.read_name(tokens, slot, index > 0)?),
                Word::Blocked => self.read_blocked(tokens)?,
                Word::Grid => self.read_grid(tokens)?,
            }
            self.lines[word.slots()].fill(tokens.scanner.line);
        }
        Ok(())
    }

    /// A board that cannot be taken is refused before any more of its case is read.
    fn read_side(&mut self, tokens: &mut Tokens<'_>, word: Word) -> Result<(), Error> {
        let name = match word {
            Word::Number(ROWS) => "the number of rows",
            Word::Number(_) => "the number of columns",
            _ if self.layout.has(Word::Grid) => "the grid size N",
            _ if self.layout.is_map() => "the map size N",
            _ => "the board size N",
        };
        self.values[word.slots()].fill(tokens.number_within(name, 1, self.layout.max_side())?);
        if self.layout.words().rfind(|word| word.is_size()) == Some(word) {
            self.board = self.open_board(tokens.scanner.line)?;
        }
        Ok(())
    }

    fn read_name(
        &self,
        tokens: &mut Tokens<'_>,
        role: usize,
        may_be_joined: bool,
    ) -> Result<Square, Error> {
        tokens.name(may_be_joined)?.ok_or_else(|| {
            let size = self.layout.fixed_board().map_or((MAX_SIDE, MAX_SIDE), |it| it.sides());
            tokens.scanner.expected(&format!(
                "{}, from a1 to {}",
                square_name(role),
                last_name(size)
            ))
        })
    }

    fn read_blocked(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Error> {
        self.blocked.clear();
        for _ in
            0..tokens.number_within("the number of blocked squares", 0, MAX_STORED_SIDE.pow(2))?
        {
            let square = if self.layout.is_named() {
                self.read_name(tokens, BLOCKED, false)?
            } else {
                let mut next = |role: usize| {
                    tokens
                        .number(coordinate_name(self.layout, role))
                        .map(|it| it - self.layout.base())
                };
                Square::new(next(BLOCKED)?, next(BLOCKED + 1)?)
            };
            self.blocked.push((square, tokens.scanner.line));
        }
        Ok(())
    }

    fn read_grid(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Error> {
        let (mut board, marks) = (self.open_board(tokens.scanner.line)?, self.layout.marks());
        let pieces =
            grid::read(&mut tokens.scanner, marks, &mut board, |it, line| self.admit(it, line))?;
        marks.pieces.iter().zip(pieces).for_each(|(&(_, slot), square)| self.set(slot, square));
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

    /// The board with its listed squares blocked, once those and the squares of `slots` are on it.
    fn board_holding(
        &self,
        slots: &[usize],
        line: u64,
        warn: Warn<'_>,
    ) -> Result<Cow<'_, Board>, Error> {
        let (mut board, mut size) = (Cow::Borrowed(&self.board), self.board.sides());
        if self.layout.outline() == Outline::Endless {
            return Ok(board);
        }
        let line_of = |slot: usize| if self.lines[slot] == 0 { line } else { self.lines[slot] };
        let pieces = slots.iter().map(|&it| (it, self.square(it), [line_of(it), line_of(it + 1)]));
        let listed = self.blocked.iter().map(|&(square, line)| (BLOCKED, square, [line; 2]));
        for (role, square, lines) in pieces.chain(listed) {
            for (axis, line) in lines.into_iter().enumerate() {
                let Some(outside) = OutOfBounds::of(self.layout, size, role + axis, square) else {
                    continue;
                };
                match outside.grown.filter(|_| self.options.lenient) {
                    Some(grown) => size = grown,
                    None => return Err(outside.refusal(line).into()),
                }
                warn(outside.warning(line))?;
            }
        }
        if size != board.sides() {
            board = Cow::Owned(board.grown(size).map_err(refused(line))?);
        }
        for &(square, line) in &self.blocked {
            board.to_mut().block(square).map_err(refused(line))?;
        }
        self.admit(&board, line).map(|()| board)
    }

    fn square(&self, slot: usize) -> Square {
        Square::new(self.values[slot], self.values[slot + 1])
    }

    fn set(&mut self, slot: usize, square: Square) {
        (self.values[slot], self.values[slot + 1]) = (square.row, square.column);
    }

    fn spell(&self, square: Square) -> String {
        let base = self.layout.base();
        match self.layout.has(Word::Name(KNIGHT)) {
            true => chess::name(square),
            false => format!("{} {}", square.row + base, square.column + base),
        }
    }
}

fn refused<T: ToString>(line: u64) -> impl Fn(T) -> Error {
    move |refusal| Fault::new(Kind::Refused, line, refusal).into()
}
