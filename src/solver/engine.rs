//! The solver, and which of its methods answers a question.

use crate::solver::band::BandSearch;
use crate::solver::board::Board;
use crate::solver::error::{Error, MAX_STORED_SIDE};
use crate::solver::formula;
use crate::solver::square::Square;
use crate::solver::tiles::TileSearch;
use crate::solver::word;

/// The largest side of an open board that `Engine::Auto` searches.
const MAX_AUTO_SEARCH: i64 = 1000;

/// How answers are found. All engines give the same step counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// `Bfs` when both sides are at most 1,000 or a square is blocked, else `Formula`.
    Auto,
    /// Breadth-first search, kept to a band on an open board. Sides go to 10,000.
    Bfs,
    /// Breadth-first search with no band. Sides go to 10,000.
    BfsFull,
    /// The closed form, for open boards. Sides and coordinates go to 10^18.
    Formula,
}

/// What an engine comes down to on one board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Band,
    Tiles,
    Formula,
}

/// Answers questions about boards. Keep one for a batch: it reuses its buffers, though it never
/// remembers an answer.
#[derive(Clone, Debug)]
pub struct Solver {
    engine: Engine,
    pub(crate) band: BandSearch,
    pub(crate) tiles: TileSearch,
}

impl Default for Solver {
    /// A solver with [`Engine::Auto`].
    fn default() -> Solver {
        Solver::new(Engine::Auto)
    }
}

impl Solver {
    /// A solver that uses `engine`. It allocates nothing until it searches.
    pub fn new(engine: Engine) -> Solver {
        Solver { engine, band: BandSearch::default(), tiles: TileSearch::default() }
    }

    /// The fewest moves from `from` to `to`, or `None` if `to` is blocked or out of reach.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] or [`Error::BlockedStart`] for a bad square; [`Error::TooLargeToSearch`]
    /// or [`Error::FormulaNeedsOpenBoard`] for a board that the engine cannot take.
    ///
    /// # Complexity
    ///
    /// Constant with the closed form, and linear in the distance with the band. With blocked
    /// squares or [`Engine::BfsFull`], at most linear in the board's area.
    ///
    /// # Example
    ///
    /// ```
    /// use knight_steps::{Board, Error, Solver, Square};
    ///
    /// let mut solver = Solver::default();
    /// let (board, corner) = (Board::new(3, 3)?, Square::new(0, 0));
    /// assert_eq!(solver.steps(&board, corner, Square::new(2, 2)), Ok(Some(4)));
    /// assert_eq!(solver.steps(&board, corner, Square::new(1, 1)), Ok(None));
    ///
    /// let outside = Square::new(3, 0);
    /// assert_eq!(solver.steps(&board, corner, outside), Err(Error::OffBoard(outside)));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline(always)]
    pub fn steps(&mut self, board: &Board, from: Square, to: Square) -> Result<Option<u64>, Error> {
        let method = self.method(board)?;
        board.check_start(from)?;
        board.check(to)?;
        Ok(match method {
            Method::Formula => formula::steps(board, from, to),
            _ if board.fits(8) && !board.has_blocked() => word::steps(board, from, to),
            Method::Band => self.band.search(board, from, to, |_| {}),
            Method::Tiles => self.tiles.search(board, from, Some(to), |_, _, _| {}),
        })
    }

    /// How this solver would answer on `board`, or why it cannot.
    pub(crate) fn method(&self, board: &Board) -> Result<Method, Error> {
        match self.engine {
            Engine::Formula if board.has_blocked() => Err(Error::FormulaNeedsOpenBoard),
            Engine::Formula => Ok(Method::Formula),
            _ if board.has_blocked() => Ok(Method::Tiles),
            Engine::Auto if !board.fits(MAX_AUTO_SEARCH) => Ok(Method::Formula),
            _ if !board.fits(MAX_STORED_SIDE) => Err(Error::TooLargeToSearch),
            Engine::Auto | Engine::Bfs => Ok(Method::Band),
            Engine::BfsFull => Ok(Method::Tiles),
        }
    }
}
