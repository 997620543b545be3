//! Boards: their edges, and which squares are blocked.

use crate::solver::error::{Error, MAX_SIDE};
use crate::solver::square::Square;
use crate::solver::tile;

/// Where an endless board keeps the edges that it lacks: too far off for any route to notice.
const HORIZON: i64 = 2 * MAX_SIDE;

/// A rectangle, perhaps with blocked squares, or a board without end.
///
/// An open board allocates nothing, whatever its size.
///
/// # Example
///
/// ```
/// use knight_steps::{Board, Square};
///
/// let mut board = Board::new(3, 4)?;
/// board.block(Square::new(1, 2))?;
/// assert!(board.is_open(Square::new(2, 3)));
/// assert!(!board.is_open(Square::new(1, 2)));
/// assert!(!board.is_open(Square::new(3, 0)));
/// # Ok::<(), knight_steps::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    /// The least coordinate, of both rows and columns.
    pub(crate) first: i64,
    /// One past the last row.
    pub(crate) rows: i64,
    /// One past the last column.
    pub(crate) columns: i64,
    /// Tiles of blocked squares, row by row, as far as the last row of tiles that has any.
    pub(crate) blocked: Vec<u64>,
}

impl Board {
    /// An open rectangle.
    ///
    /// # Errors
    ///
    /// [`Error::BadSide`] unless both sides are between 1 and 10^18.
    pub fn new(rows: i64, columns: i64) -> Result<Board, Error> {
        for &side in &[rows, columns] {
            if !(1..=MAX_SIDE).contains(&side) {
                return Err(Error::BadSide(side));
            }
        }
        Ok(Board { first: 0, rows, columns, blocked: Vec::new() })
    }

    /// The board with a corner at (0, 0) and no far edges. Questions may use coordinates to 10^18.
    pub fn quarter_plane() -> Board {
        Board { first: 0, rows: HORIZON, columns: HORIZON, blocked: Vec::new() }
    }

    /// The board with no edges. Questions about it may use coordinates from -10^18 to 10^18.
    pub fn endless() -> Board {
        Board { first: -HORIZON, ..Board::quarter_plane() }
    }

    /// The numbers of rows and columns, or `None` for a board without end.
    pub fn size(&self) -> Option<(i64, i64)> {
        Some((self.rows, self.columns)).filter(|_| self.fits(MAX_SIDE))
    }

    /// Whether the knight may stand on `square`: it is on the board, and not blocked.
    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && !self.is_blocked(square)
    }

    pub(crate) fn has_blocked(&self) -> bool {
        !self.blocked.is_empty()
    }

    fn is_blocked(&self, square: Square) -> bool {
        self.has_blocked()
            && self.blocked_tile(square.row / 8, square.column / 8)
                & tile::only(square.row, square.column)
                != 0
    }

    /// Whether neither side is longer than `side`.
    pub(crate) fn fits(&self, side: i64) -> bool {
        self.rows <= side && self.columns <= side
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        (self.first..self.rows).contains(&square.row)
            && (self.first..self.columns).contains(&square.column)
    }

    /// Accepts a square that a caller may ask about.
    pub(crate) fn check(&self, square: Square) -> Result<(), Error> {
        let in_reach = |coordinate: i64| (-MAX_SIDE..=MAX_SIDE).contains(&coordinate);
        if self.contains(square) && in_reach(square.row) && in_reach(square.column) {
            Ok(())
        } else {
            Err(Error::OffBoard(square))
        }
    }

    /// Accepts a square that the knight may start on.
    pub(crate) fn check_start(&self, square: Square) -> Result<(), Error> {
        self.check(square)?;
        if self.is_blocked(square) {
            return Err(Error::BlockedStart(square));
        }
        Ok(())
    }

    /// The open squares among the 8 x 8 that start at row `8 * down` and column `8 * across`.
    pub(crate) fn open_tile(&self, down: i64, across: i64) -> u64 {
        if down < 0 || across < 0 {
            return 0;
        }
        tile::first_rows(self.rows - 8 * down)
            & tile::first_columns(self.columns - 8 * across)
            & !self.blocked_tile(down, across)
    }

    fn blocked_tile(&self, down: i64, across: i64) -> u64 {
        self.blocked.get(down as usize * self.tiles_across() + across as usize).map_or(0, |&it| it)
    }

    pub(crate) fn tiles_across(&self) -> usize {
        (self.columns as usize + 7) / 8
    }
}
