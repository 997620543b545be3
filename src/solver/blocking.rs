//! Blocks squares of a board, one by one or a row at a time.

use crate::solver::board::Board;
use crate::solver::error::{Error, MAX_STORED_SIDE};
use crate::solver::square::Square;
use crate::solver::tile;

impl Board {
    /// Stops the knight from landing on `square`. It may still jump over it.
    ///
    /// # Errors
    ///
    /// [`Error::TooLargeToBlock`] past 10,000 a side, and [`Error::OffBoard`].
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        if !self.fits(MAX_STORED_SIDE) {
            return Err(Error::TooLargeToBlock);
        }
        self.check(square)?;
        self.blocked_tiles_mut(square.row)[square.column as usize / 8] |=
            tile::only(square.row, square.column);
        Ok(())
    }

    /// The row of tiles that holds `row`.
    fn blocked_tiles_mut(&mut self, row: i64) -> &mut [u64] {
        let start = row as usize / 8 * self.tiles_across();
        let end = start + self.tiles_across();
        if self.blocked.len() < end {
            self.blocked.resize(end, 0);
        }
        &mut self.blocked[start..end]
    }
}

/// Blocks squares of one row: bit `i` of byte `j` is column `8 * j + i`.
pub fn block_in_row(board: &mut Board, row: i64, columns: &[u8]) {
    if columns.iter().any(|&eight| eight != 0) {
        for (tile, &eight) in board.blocked_tiles_mut(row).iter_mut().zip(columns) {
            *tile |= u64::from(eight) << (8 * (row & 7));
        }
    }
}
