//! Reads a rectangle and squares on it, given as numbers.

use crate::judge::answer::Case;
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::plain;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::error::MAX_SIDE;
use crate::solver::square::Square;

/// How a format gives the size of its board.
#[derive(Clone, Copy)]
pub enum Sides {
    /// It does not: the board is 8 x 8.
    Chess,
    /// `N`
    One,
    /// `rows columns`
    Two,
}

/// How a format writes a board and its squares.
#[derive(Clone, Copy)]
pub struct Layout {
    pub sides: Sides,
    /// The first coordinate: 0 or 1.
    pub base: i64,
}

impl Layout {
    /// Reads the board, the knight and the target.
    #[inline]
    pub fn read_case(self, session: &mut Session<'_>) -> Result<Case, Error> {
        match self.read_plain_case(session) {
            Some(case) => Ok(case),
            None => self.read_any_case(session),
        }
    }

    /// Takes a case only if it is plainly written, and valid for every engine.
    #[inline]
    fn read_plain_case(self, session: &mut Session<'_>) -> Option<Case> {
        let first = match self.sides {
            _ if !session.read_ahead.is_empty() => return None,
            Sides::Chess => return None,
            Sides::One => 1,
            Sides::Two => 0,
        };
        let buffer = &mut session.scanner.buffer;
        let mut numbers = [0; 6];
        let len = plain::read(buffer.ready(), &mut numbers[first..])?;
        let board = Board::new(numbers[first], numbers[1]).ok()?;
        let square = |at: usize| Square::new(numbers[at] - self.base, numbers[at + 1] - self.base);
        let (from, to) = (square(2), square(4));
        if !board.contains(from) || !board.contains(to) {
            return None;
        }
        buffer.consume(len);
        buffer.mark();
        Some(Case { board, from, to })
    }

    #[inline(never)]
    fn read_any_case(self, session: &mut Session<'_>) -> Result<Case, Error> {
        let mut board = self.read_board(session)?;
        let from = self.read_knight(session, &mut board)?;
        let to = self.read_target(session, &mut board)?;
        Ok(Case { board, from, to })
    }

    fn read_board(self, session: &mut Session<'_>) -> Result<Board, Error> {
        let (rows, columns) = match self.sides {
            Sides::Chess => (8, 8),
            Sides::One => numbers::read_within(session, "the board size N", 1, MAX_SIDE)
                .map(|side| (side, side))?,
            Sides::Two => (
                numbers::read_within(session, "the number of rows", 1, MAX_SIDE)?,
                numbers::read_within(session, "the number of columns", 1, MAX_SIDE)?,
            ),
        };
        let board = Board::new(rows, columns).map_err(|refusal| session.error(refusal))?;
        session.admit(&board).map(|()| board)
    }

    pub fn read_knight(
        self,
        session: &mut Session<'_>,
        board: &mut Board,
    ) -> Result<Square, Error> {
        self.read_square(session, board, ["knight x", "knight y"], ["knight row", "knight column"])
    }

    fn read_target(self, session: &mut Session<'_>, board: &mut Board) -> Result<Square, Error> {
        self.read_square(session, board, ["target x", "target y"], ["target row", "target column"])
    }

    /// A lenient session grows `board` to hold the square.
    fn read_square(
        self,
        session: &mut Session<'_>,
        board: &mut Board,
        on_a_square: [&str; 2],
        on_a_rectangle: [&str; 2],
    ) -> Result<Square, Error> {
        let stays_square = !matches!(self.sides, Sides::Two);
        let names = if stays_square { on_a_square } else { on_a_rectangle };
        let mut at = [0; 2];
        for (axis, name) in names.iter().enumerate() {
            let mut sides = [board.rows, board.columns];
            at[axis] = self.read_coordinate(session, name, sides[axis])?;
            if at[axis] >= sides[axis] {
                sides[axis] = at[axis] + 1;
                let [rows, columns] = if stays_square { [sides[axis]; 2] } else { sides };
                *board = Board::new(rows, columns).map_err(|refusal| session.error(refusal))?;
            }
        }
        Ok(Square::new(at[0], at[1]))
    }

    /// Returns it counted from 0.
    fn read_coordinate(
        self,
        session: &mut Session<'_>,
        name: &str,
        side: i64,
    ) -> Result<i64, Error> {
        let value = numbers::read(session, name)?;
        let (first, last) = (self.base, self.base + side - 1);
        if value < first || value > last {
            let cause =
                format!("{} is {}, but the board runs from {} to {}", name, value, first, last);
            if value > last && session.options.lenient {
                session.warn(cause + "; the board grows to hold it")?;
            } else {
                return Err(session.error(cause + self.hint(value)));
            }
        }
        Ok(value - first)
    }

    fn hint(self, value: i64) -> &'static str {
        match (self.base, value) {
            (1, 0) => "; squares start at 1, and --format poj1915 reads 0-based files",
            (0, _) if value > 0 => {
                "; squares start at 0 here, and --lenient grows the board to fit"
            }
            _ => "",
        }
    }
}
