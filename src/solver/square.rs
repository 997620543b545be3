//! Squares and sizes.

use std::fmt;

/// A board's numbers of rows and columns.
pub type Size = (i64, i64);
/// A square as the algorithms take it: its row and column, counted from the board's first corner.
/// It differs from a [`Square`] only on the endless board.
pub type Place = (i64, i64);

/// One case, checked already.
#[derive(Clone, Copy)]
pub struct Pair {
    pub size: Size,
    pub from: Place,
    pub to: Place,
}

/// A square, counted from 0. Only the endless board has negative coordinates.
///
/// ```
/// use knight_steps::Square;
///
/// let square = Square::from((2, -5));
/// assert_eq!((square.row, square.column), (2, -5));
/// assert_eq!(square.to_string(), "(2, -5)");
/// assert_eq!(format!("{square:>8}"), " (2, -5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// The row, which chess calls the rank.
    pub row: i64,
    /// The column, which chess calls the file.
    pub column: i64,
}

impl Square {
    /// The square at `row` and `column`.
    pub const fn new(row: i64, column: i64) -> Square {
        Square { row, column }
    }
}

/// From a row and a column.
impl From<(i64, i64)> for Square {
    fn from((row, column): (i64, i64)) -> Square {
        Square { row, column }
    }
}

/// The row and the column, as in `(2, 5)`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({}, {})", self.row, self.column))
    }
}
