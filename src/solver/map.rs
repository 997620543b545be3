//! Distance maps: the fewest moves from one square to every other.

use crate::solver::board::Board;
use crate::solver::engine::{Method, Solver};
use crate::solver::error::{Error, MAX_STORED_SIDE};
use crate::solver::formula;
use crate::solver::layout::Layout;
use crate::solver::square::Square;

/// The fewest moves from one square to every square of a board. [`Solver::map`] makes one.
#[derive(Clone, Debug)]
pub struct DistanceMap {
    /// The board's outline, without its blocked squares.
    outline: Board,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    /// The closed form needs no table: it answers from this start on demand.
    Formula(Square),
    /// Each square's moves plus one, by `slot`, with 0 for unreachable. Only a long maze needs
    /// more than 16 bits, so the high halves stay empty until then.
    Searched { low: Vec<u16>, high: Vec<u16> },
}

impl Solver {
    /// The fewest moves from `from` to every square.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::steps`], and [`Error::TooLargeToMap`] past 10,000 a side.
    ///
    /// # Complexity
    ///
    /// A search takes time and memory linear in the board's area. The closed form stores nothing.
    ///
    /// # Example
    ///
    /// ```
    /// use knight_steps::{Board, Solver, Square};
    ///
    /// let map = Solver::default().map(&Board::new(3, 3)?, Square::new(0, 0))?;
    /// let mut picture = String::new();
    /// for row in 0..3 {
    ///     for column in 0..3 {
    ///         let steps = map.steps(Square::new(row, column))?;
    ///         picture += &steps.map_or("-".to_string(), |steps| steps.to_string());
    ///     }
    ///     picture += "\n";
    /// }
    /// assert_eq!(picture, "032\n\
    ///                      3-1\n\
    ///                      214\n");
    /// # Ok::<(), knight_steps::Error>(())
    /// ```
    pub fn map(&mut self, board: &Board, from: Square) -> Result<DistanceMap, Error> {
        if !board.fits(MAX_STORED_SIDE) {
            return Err(Error::TooLargeToMap);
        }
        let method = self.method(board)?;
        board.check_start(from)?;
        let source = match method {
            Method::Formula => Source::Formula(from),
            Method::Band | Method::Tiles => self.search_everywhere(board, from),
        };
        Ok(DistanceMap { outline: Board::new(board.rows, board.columns)?, source })
    }

    fn search_everywhere(&mut self, board: &Board, from: Square) -> Source {
        let layout = Layout::of(board);
        let len = slot(board, Square::new(board.rows + 7, 0)) as usize;
        let (mut low, mut high) = (vec![0; len], Vec::new());
        // How far each square of a tile is from the first, in even levels and in odd ones.
        let offsets = |row: i64| -> Vec<i64> {
            let slot = |bit: i64| slot(board, Square::new(row + bit / 8, bit % 8));
            (0..64).map(|bit| slot(bit) - slot(0)).collect()
        };
        let offsets = [offsets(0), offsets(4)];
        self.tiles.search(board, from, None, |steps, tile, squares| {
            let corner = slot(board, layout.corner(tile, steps));
            let offsets = &offsets[steps as usize % 2][..64];
            let write = |table: &mut [u16], value: u64| {
                let mut left = squares;
                while left != 0 {
                    let offset = offsets[left.trailing_zeros() as usize];
                    table[(corner + offset) as usize] = value as u16;
                    left &= left - 1;
                }
            };
            write(&mut low, steps + 1);
            if (steps + 1) >> 16 != 0 {
                high.resize(len, 0);
                write(&mut high, (steps + 1) >> 16);
            }
        });
        Source::Searched { low, high }
    }
}

impl DistanceMap {
    /// The fewest moves to `to`, or `None` if it is blocked or out of reach.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`].
    pub fn steps(&self, to: Square) -> Result<Option<u64>, Error> {
        self.outline.check(to)?;
        Ok(match &self.source {
            Source::Formula(from) => formula::steps(&self.outline, *from, to),
            Source::Searched { low, high } => {
                let index = slot(&self.outline, to) as usize;
                let high = high.get(index).map_or(0, |&half| u64::from(half));
                (high << 16 | u64::from(low[index])).checked_sub(1)
            }
        })
    }

    /// Visits one row of an open board's map: each square's moves plus one, or 0 for unreachable.
    pub(crate) fn visit_row(&self, row: i64, mut visit: impl FnMut(usize)) {
        let columns = self.outline.columns;
        match &self.source {
            Source::Searched { low, .. } => {
                let first = slot(&self.outline, Square::new(row, 0)) as usize;
                let strip = &low[first / 8 * 8..][..8 * columns as usize];
                strip.chunks_exact(8).for_each(|column| visit(usize::from(column[first % 8])));
            }
            Source::Formula(from) => (0..columns).for_each(|column| {
                let steps = formula::steps(&self.outline, *from, Square::new(row, column));
                visit(steps.map_or(0, |steps| steps as usize + 1));
            }),
        }
    }
}

/// Where a square is stored: in strips of eight rows, column by column. A tile is then one or two
/// short runs, where rows would spread it over eight pages of memory.
fn slot(board: &Board, square: Square) -> i64 {
    (square.row & !7) * board.columns + 8 * square.column + (square.row & 7)
}
