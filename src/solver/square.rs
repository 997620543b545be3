//! Squares, and the eight moves between them.

/// The knight's moves as (column, row) steps, in the order that they are tried.
pub const MOVES: [(i64, i64); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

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

    /// The eight squares a move away, on the board or not.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Square> {
        MOVES
            .iter()
            .map(move |&(columns, rows)| Square::new(self.row + rows, self.column + columns))
    }
}
