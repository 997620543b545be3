//! Squares.

/// A square, counted from 0. Only the endless board has negative coordinates.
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
