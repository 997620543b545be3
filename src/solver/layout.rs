//! Where the tiles of a board lie in the flat arrays of the `tiles` search.
//!
//! Even levels use a layer of tiles that is aligned with the board, and odd levels one that lies
//! 4 squares up and left of it. Both have a spare tile all round, so that no move needs a test for
//! the edge.

use std::ops::Range;

use crate::solver::board::Board;
use crate::solver::square::Square;
use crate::solver::tile;

/// The size of a layer, in tiles.
#[derive(Clone, Copy)]
pub struct Layout {
    height: usize,
    pub width: usize,
}

/// A rectangle of tiles.
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Layout {
    pub fn of(board: &Board) -> Layout {
        let tiles = |side: i64| (side as usize + 7) / 8 + 2;
        Layout { height: tiles(board.rows), width: tiles(board.columns) }
    }

    pub fn tiles(self) -> usize {
        self.height * self.width
    }

    /// The tile and the bit of `square`, which may be a move off the board, at level `steps`.
    pub fn locate(self, square: Square, steps: u64) -> (usize, u64) {
        let (row, column) = (square.row + margin(steps), square.column + margin(steps));
        (row as usize / 8 * self.width + column as usize / 8, tile::only(row, column))
    }

    /// The first square of a tile at level `steps`.
    pub fn corner(self, index: usize, steps: u64) -> Square {
        let (down, across) = (index as u32 / self.width as u32, index as u32 % self.width as u32);
        Square::new(8 * i64::from(down) - margin(steps), 8 * i64::from(across) - margin(steps))
    }

    /// The tiles at most `radius` tiles from the one that holds `centre`.
    pub fn around(self, centre: Square, radius: usize) -> Area {
        let span = |at: i64, len: usize| {
            let middle = at as usize / 8 + 1;
            middle.saturating_sub(radius)..len.min(middle + radius + 1)
        };
        Area { rows: span(centre.row, self.height), columns: span(centre.column, self.width) }
    }
}

/// The squares that a layer has before the board's first row and column.
fn margin(steps: u64) -> i64 {
    8 + 4 * (steps % 2) as i64
}
