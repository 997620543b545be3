//! Distance maps: the fewest moves from one square to every other.

use crate::search::simd::with_avx2;
use crate::search::tiles::packed::Packed;
use crate::search::tiles::search::TileSearch;
use crate::search::tiles::table;
use crate::search::tiles::tiling::Tiling;
use crate::search::{chessboard_levels, queue, rectangle};
use crate::solver::board::Board;
use crate::solver::engine::Algorithm;
use crate::solver::error::Error;
use crate::solver::simd_forms::{in_30_bits, or_minus_one};
use crate::solver::square::{Place, Size, Square};

/// The fewest moves from one square to every square of a board.
/// [`Solver::map`](crate::Solver::map) makes one.
#[derive(Clone, Debug)]
pub struct DistanceMap {
    size: Size,
    storage: Storage,
}

/// Where a map finds its entries: each square's moves plus one, with 0 for unreachable.
#[derive(Clone, Debug)]
enum Storage {
    /// The closed form needs no table: it answers from this start on demand.
    Formula(Place),
    Packed(Packed),
    Table(Vec<u32>),
}

impl DistanceMap {
    /// Runs `algorithm` from `from`, and keeps its levels in the least memory that will do.
    pub(super) fn new(
        algorithm: Algorithm,
        tiles: &mut TileSearch,
        board: &Board,
        from: Place,
    ) -> DistanceMap {
        let size = board.sides();
        let storage = match algorithm {
            Algorithm::Formula => Storage::Formula(from),
            Algorithm::Chessboard => {
                Storage::Table(chessboard_levels::table(size, from, board.blocked_tile(0, 0)))
            }
            _ if size.0.min(size.1) >= 8 && !board.has_blocked() => {
                let mut packed = Packed::new(size, from);
                let tiling = Tiling::of(size);
                let mut record = |steps, tile, squares| packed.record(steps, tile, squares);
                if algorithm == Algorithm::Queue {
                    visit_by_queue(board, from, |at, steps| {
                        let (tile, square) = tiling.locate(at, steps);
                        record(steps, tile, square);
                    });
                } else {
                    tiles.search(size, from, None, |_, _| 0, record);
                }
                Storage::Packed(packed)
            }
            Algorithm::Queue => {
                let mut table = vec![0; (size.0 * size.1) as usize];
                visit_by_queue(board, from, |(row, column), steps| {
                    table[(row * size.1 + column) as usize] = steps as u32 + 1;
                });
                Storage::Table(table)
            }
            _ => {
                let blocked = |down: i64, across: i64| board.blocked_tile(down, across);
                Storage::Table(table::record(tiles, size, from, blocked))
            }
        };
        DistanceMap { size, storage }
    }

    /// The fewest moves to `to`, or `None` if it is blocked or out of reach.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`].
    pub fn steps(&self, to: Square) -> Result<Option<u64>, Error> {
        if !(0..self.size.0).contains(&to.row) || !(0..self.size.1).contains(&to.column) {
            return Err(Error::OffBoard(to));
        }
        Ok(u64::from(self.entry((to.row, to.column))).checked_sub(1))
    }

    /// Every square of the board, row by row, with what [`DistanceMap::steps`] gives for it.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Option<u64>)> + '_ {
        let (rows, columns) = self.size;
        let places = (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)));
        places.map(|at| (Square::new(at.0, at.1), u64::from(self.entry(at)).checked_sub(1)))
    }

    /// One row's entries. `buffer` is for reuse.
    pub(crate) fn row<'a>(&'a self, row: i64, buffer: &'a mut Vec<u32>) -> &'a [u32] {
        let size = self.size;
        let columns = self.size.1 as usize;
        let from = match &self.storage {
            Storage::Packed(packed) => return packed.row(row, buffer),
            Storage::Table(table) => return &table[row as usize * columns..][..columns],
            Storage::Formula(from) => *from,
        };
        buffer.resize(columns, 0);
        let entries = (0..).zip(buffer.iter_mut());
        with_avx2(
            #[inline(always)]
            move || {
                if size.0.min(size.1) <= 4 {
                    return entries.for_each(|(column, entry)| *entry = self.entry((row, column)));
                }
                // With no narrow board to think of, and small numbers, this loop can use SIMD.
                for (column, entry) in entries {
                    let steps = rectangle::steps(size, in_30_bits(from), in_30_bits((row, column)));
                    *entry = (or_minus_one(steps) + 1) as u32;
                }
            },
        );
        buffer
    }

    #[inline]
    fn entry(&self, at: Place) -> u32 {
        match &self.storage {
            Storage::Formula(from) => {
                rectangle::steps(self.size, *from, at).map_or(0, |steps| steps as u32 + 1)
            }
            Storage::Packed(packed) => packed.get(at),
            Storage::Table(table) => table[(at.0 * self.size.1 + at.1) as usize],
        }
    }
}

/// Shows `visit` every square that can be reached, with its moves.
fn visit_by_queue(board: &Board, from: Place, mut visit: impl FnMut(Place, u64)) {
    let is_goal = |at: Place, _, steps: u64| {
        visit(at, steps);
        false
    };
    queue::search(board.sides(), from, |at| board.is_blocked(at), is_goal);
}
