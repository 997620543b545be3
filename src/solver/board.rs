//! Boards: their edges, and which squares are blocked.

use crate::search::route::MOVES;
use crate::search::tiles::bitboard;
use crate::solver::error::{Error, MAX_SIDE, MAX_STORED_SIDE};
use crate::solver::square::{Place, Size, Square};

/// Where an endless board keeps the edges that it lacks: too far off for any route to notice.
const HORIZON: i64 = 2 * MAX_SIDE;
/// To clear more bitboards than so many a side could take longer than the next case.
const KEPT_TILES: usize = 4;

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
    first: i64,
    /// The numbers of rows and columns, from `first` on.
    sides: Size,
    /// Rows of bitboards of blocked squares. Each goes only as far as it must, whatever the sides.
    blocked: Vec<Vec<u64>>,
    has_blocked: bool,
}

impl Board {
    /// An open rectangle.
    ///
    /// # Errors
    ///
    /// [`Error::BadSide`] unless both sides are between 1 and 10^18.
    pub fn new(rows: i64, columns: i64) -> Result<Board, Error> {
        Ok(Board::open(0, check_sides((rows, columns))?))
    }

    fn open(first: i64, sides: Size) -> Board {
        Board { first, sides, blocked: Vec::new(), has_blocked: false }
    }

    /// The board with a corner at (0, 0) and no far edges. Questions may use coordinates to 10^18.
    pub fn quarter_plane() -> Board {
        Board::open(0, (HORIZON, HORIZON))
    }

    /// The board with no edges. Questions about it may use coordinates from -10^18 to 10^18.
    pub fn endless() -> Board {
        Board::open(-HORIZON, (2 * HORIZON, 2 * HORIZON))
    }

    /// The numbers of rows and columns, or `None` for a board without end.
    pub fn size(&self) -> Option<(i64, i64)> {
        self.fits(MAX_SIDE).then_some(self.sides)
    }

    /// Whether the knight may stand on `square`: it is on the board, and not blocked.
    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && !self.is_blocked(self.place(square))
    }

    /// The open squares that are one move from `square`. A square off the board has none.
    ///
    /// # Example
    ///
    /// ```
    /// use knight_steps::{Board, Square};
    ///
    /// let mut board = Board::new(8, 8)?;
    /// board.block(Square::new(2, 1))?;
    /// assert!(board.neighbours(Square::new(0, 0)).eq([Square::new(1, 2)]));
    /// assert_eq!(board.neighbours(Square::new(5, 5)).count(), 8);
    /// # Ok::<(), knight_steps::Error>(())
    /// ```
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        let moves = if self.contains(square) { &MOVES[..] } else { &[] };
        let reached =
            moves.iter().map(move |by| Square::new(square.row + by.0, square.column + by.1));
        reached.filter(|&square| self.is_open(square))
    }

    /// Stops the knight from landing on `square`. It may still jump over it.
    ///
    /// # Errors
    ///
    /// [`Error::TooLargeToBlock`] past 10,000 a side, and [`Error::OffBoard`].
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        if !self.fits(MAX_STORED_SIDE) {
            return Err(Error::TooLargeToBlock);
        }
        self.check(square).map(|at| self.block_place(at))
    }

    /// Blocks a square below 10,000, which the board need not hold until it is asked a question.
    #[inline]
    pub(crate) fn block_place(&mut self, at: Place) {
        let across = at.1 as usize / 8;
        self.blocked_tiles_mut(at.0, across + 1)[across] |= bitboard::only(at);
        self.has_blocked = true;
    }

    /// Blocks squares of one row: bit `i` of byte `j` is column `8 * j + i`.
    #[inline]
    pub(crate) fn block_in_row(&mut self, row: i64, columns: &[u8]) {
        let mut any = 0;
        for (tile, &eight) in self.blocked_tiles_mut(row, columns.len()).iter_mut().zip(columns) {
            *tile |= u64::from(eight) << (8 * (row & 7));
            any |= eight;
        }
        self.has_blocked |= any != 0;
    }

    /// Opens every square. A small board keeps its memory for the next.
    #[inline]
    pub(crate) fn unblock_all(&mut self) {
        self.blocked.truncate(KEPT_TILES);
        for tiles in &mut self.blocked {
            tiles.truncate(KEPT_TILES);
            tiles.fill(0);
        }
        self.has_blocked = false;
    }

    /// Becomes a copy of `other`, with no new memory if that is open.
    pub(crate) fn reset_to(&mut self, other: &Board) {
        if other.has_blocked {
            return self.clone_from(other);
        }
        self.unblock_all();
        (self.first, self.sides) = (other.first, other.sides);
    }

    /// Gives it other sides, and keeps its blocked squares.
    #[inline]
    pub(crate) fn resize(&mut self, sides: Size) -> Result<(), Error> {
        (self.first, self.sides) = (0, check_sides(sides)?);
        if self.has_blocked() && !self.fits(MAX_STORED_SIDE) {
            return Err(Error::TooLargeToBlock);
        }
        Ok(())
    }

    /// The size that the searches are given. It is finite even for a board without end.
    pub(crate) fn sides(&self) -> Size {
        self.sides
    }

    /// Whether neither side is longer than `side`.
    pub(crate) fn fits(&self, side: i64) -> bool {
        self.sides.0.max(self.sides.1) <= side
    }

    /// A square as the searches take it: counted from the board's first corner.
    pub(crate) fn place(&self, square: Square) -> Place {
        (square.row - self.first, square.column - self.first)
    }

    pub(crate) fn square_at(&self, place: Place) -> Square {
        Square::new(place.0 + self.first, place.1 + self.first)
    }

    /// The place of a square that a caller may ask about.
    pub(crate) fn check(&self, square: Square) -> Result<Place, Error> {
        let in_reach = |coordinate: i64| (-MAX_SIDE..=MAX_SIDE).contains(&coordinate);
        if self.contains(square) && in_reach(square.row) && in_reach(square.column) {
            Ok(self.place(square))
        } else {
            Err(Error::OffBoard(square))
        }
    }

    /// The place of a square that the knight may start on.
    pub(crate) fn check_start(&self, square: Square) -> Result<Place, Error> {
        let place = self.check(square)?;
        if self.is_blocked(place) {
            return Err(Error::BlockedStart(square));
        }
        Ok(place)
    }

    pub(crate) fn has_blocked(&self) -> bool {
        self.has_blocked
    }

    pub(crate) fn is_blocked(&self, at: Place) -> bool {
        self.has_blocked() && self.blocked_tile(at.0 / 8, at.1 / 8) & bitboard::only(at) != 0
    }

    /// The blocked squares among the 8 x 8 that start at row `8 * down` and column `8 * across`.
    pub(crate) fn blocked_tile(&self, down: i64, across: i64) -> u64 {
        self.blocked.get(down as usize).and_then(|row| row.get(across as usize)).map_or(0, |&it| it)
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        (self.first..self.first + self.sides.0).contains(&square.row)
            && (self.first..self.first + self.sides.1).contains(&square.column)
    }

    /// The row of bitboards that holds `row`, with at least `len` of them.
    #[inline]
    fn blocked_tiles_mut(&mut self, row: i64, len: usize) -> &mut [u64] {
        let down = row as usize / 8;
        if self.blocked.get(down).is_none_or(|tiles| tiles.len() < len) {
            self.add_tiles(down, len);
        }
        &mut self.blocked[down]
    }

    #[cold]
    fn add_tiles(&mut self, down: usize, len: usize) {
        self.blocked.resize_with(self.blocked.len().max(down + 1), Vec::new);
        let tiles = &mut self.blocked[down];
        // Doubling would take up to twice the memory.
        tiles.reserve_exact(len - tiles.len());
        tiles.resize(len, 0);
    }
}

#[inline]
fn check_sides((rows, columns): Size) -> Result<Size, Error> {
    let check =
        |side: i64| (1..=MAX_SIDE).contains(&side).then_some(side).ok_or(Error::BadSide(side));
    Ok((check(rows)?, check(columns)?))
}
