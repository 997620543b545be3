//! Where the tiles of a board lie in the search's flat arrays.
//!
//! Even levels use a layer of tiles that is aligned with the board, and odd levels one that
//! lies 4 squares up and left of it. Both have a spare tile all around, so that no move needs a
//! test for the edge.

use std::ops::Range;

use super::bitboard;

/// The size of a layer, in tiles.
#[derive(Clone, Copy)]
pub struct Tiling {
    height: usize,
    pub width: usize,
}

/// A rectangle of tiles.
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Tiling {
    pub fn of(size: (i64, i64)) -> Tiling {
        let tiles = |side: i64| (side as usize + 7) / 8 + 2;
        Tiling { height: tiles(size.0), width: tiles(size.1) }
    }

    pub fn tiles(self) -> usize {
        self.height * self.width
    }

    /// The tile and the bit of `square`, which may be a move off the board, at level `steps`.
    pub fn locate(self, square: (i64, i64), steps: u64) -> (usize, u64) {
        let (row, column) = (square.0 + margin(steps), square.1 + margin(steps));
        (row as usize / 8 * self.width + column as usize / 8, bitboard::only((row, column)))
    }

    /// The tiles at most `radius` tiles from the one that holds `centre`.
    pub fn around(self, centre: (i64, i64), radius: usize) -> Area {
        let span = |at: i64, len: usize| {
            let middle = at as usize / 8 + 1;
            middle.saturating_sub(radius)..len.min(middle + radius + 1)
        };
        Area { rows: span(centre.0, self.height), columns: span(centre.1, self.width) }
    }

    pub fn holds(self, area: Area, tile: usize) -> bool {
        area.rows.contains(&(tile / self.width)) && area.columns.contains(&(tile % self.width))
    }
}

/// The squares that a layer has before the board's first row and column.
pub fn margin(steps: u64) -> i64 {
    8 + 4 * (steps % 2) as i64
}
