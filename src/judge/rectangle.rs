//! Reads a rectangle and squares on it, given as numbers.

use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::error::MAX_SIDE;
use crate::solver::square::Square;

/// What errors call a square's coordinates: on a square board, then on any rectangle.
pub type Role = [&'static str; 4];
pub const KNIGHT: Role = ["knight x", "knight y", "knight row", "knight column"];
const TARGET: Role = ["target x", "target y", "target row", "target column"];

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
pub struct Notation {
    pub sides: Sides,
    /// The first coordinate: 0 or 1.
    pub base: i64,
}

impl Notation {
    /// Reads the board, the knight and the target.
    pub fn read_case(self, session: &mut Session<'_>) -> Result<(Board, Square, Square), Error> {
        let mut board = self.read_board(session)?;
        let from = self.read_square(session, &mut board, KNIGHT)?;
        let to = self.read_square(session, &mut board, TARGET)?;
        Ok((board, from, to))
    }

    fn read_board(self, session: &mut Session<'_>) -> Result<Board, Error> {
        let mut side = |name: &str| numbers::read_within(session, name, 1, MAX_SIDE);
        let (rows, columns) = match self.sides {
            Sides::Chess => (8, 8),
            Sides::One => side("the board size N").map(|side| (side, side))?,
            Sides::Two => (side("the number of rows")?, side("the number of columns")?),
        };
        let board = Board::new(rows, columns).map_err(|refusal| session.error(refusal))?;
        session.admit(&board).map(|()| board)
    }

    /// Reads the `KNIGHT` or the `TARGET`. A lenient session grows `board` to hold it.
    pub fn read_square(
        self,
        session: &mut Session<'_>,
        board: &mut Board,
        role: Role,
    ) -> Result<Square, Error> {
        let stays_square = !matches!(self.sides, Sides::Two);
        let names = if stays_square { &role[..2] } else { &role[2..] };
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
