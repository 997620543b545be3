//! Distance maps: the fewest moves from one square to every other.

use crate::search::rectangle;
use crate::search::tiles::packed::Packed;
use crate::search::vectors::widely;
use crate::solver::error::Error;
use crate::solver::run::{narrow, signed};
use crate::solver::square::Square;

/// The fewest moves from one square to every square of a board.
/// [`Solver::map`](crate::Solver::map) makes one.
#[derive(Clone, Debug)]
pub struct DistanceMap {
    size: (i64, i64),
    source: Source,
}

/// Where a map finds its entries: each square's moves plus one, with 0 for unreachable.
#[derive(Clone, Debug)]
pub enum Source {
    /// The closed form needs no table: it answers from this start on demand.
    Formula((i64, i64)),
    Packed(Packed),
    Table(Vec<u32>),
}

impl DistanceMap {
    pub(crate) fn new(size: (i64, i64), source: Source) -> DistanceMap {
        DistanceMap { size, source }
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
    pub(crate) fn row<'a>(&self, row: i64, buffer: &'a mut Vec<u32>) -> &'a [u32] {
        if let Source::Packed(packed) = &self.source {
            return packed.row(row, buffer);
        }
        buffer.resize(self.size.1 as usize, 0);
        let slots = &mut buffer[..];
        widely(
            #[inline(always)]
            move || match (&self.source, self.size, (0..).zip(slots.iter_mut())) {
                // With no narrow board to think of, and small numbers, this is done in vectors.
                (&Source::Formula(from), size, entries) if size.0.min(size.1) > 4 => {
                    for (column, entry) in entries {
                        let steps = rectangle::steps(size, narrow(from), narrow((row, column)));
                        *entry = (signed(steps) + 1) as u32;
                    }
                }
                (.., entries) => entries.for_each(|(column, it)| *it = self.entry((row, column))),
            },
        );
        buffer
    }

    #[inline]
    fn entry(&self, at: (i64, i64)) -> u32 {
        match &self.source {
            Source::Formula(from) => {
                rectangle::steps(self.size, *from, at).map_or(0, |steps| steps as u32 + 1)
            }
            Source::Packed(packed) => packed.get(at),
            Source::Table(table) => table[(at.0 * self.size.1 + at.1) as usize],
        }
    }
}
