//! The engines, and the one place where an algorithm is chosen.

use crate::solver::board::Board;
use crate::solver::error::{Error, MAX_STORED_SIDE};
use crate::solver::square::Size;

/// The largest side of an open board that [`Engine::Auto`] searches.
pub const MAX_AUTO_SEARCH: i64 = 1000;

/// How answers are found. All engines give the same step counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// `Bfs` when both sides are at most 1,000 or a square is blocked, else `Formula`.
    Auto,
    /// Breadth-first search, kept to a band on an open board. Sides go to 10,000.
    Bfs,
    /// Breadth-first search of the whole board, 64 squares at a time. Sides go to 10,000.
    BfsFull,
    /// The closed form, for open boards. Sides and coordinates go to 10^18.
    Formula,
    /// The textbook search, with a queue of squares. Sides go to 10,000.
    Queue,
}

/// What a question asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Steps,
    Route,
    Map,
}

/// Each is the module of that name in [`crate::search`].
#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    Chessboard,
    Band,
    Tiles,
    Queue,
    Formula,
}

impl Engine {
    /// What the command line calls it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Engine::Auto => "auto",
            Engine::Bfs => "bfs",
            Engine::BfsFull => "bfs-full",
            Engine::Formula => "formula",
            Engine::Queue => "queue",
        }
    }

    /// The longest side that it takes, counting those of a board without end.
    pub(crate) fn max_side(self) -> i64 {
        match self {
            Engine::Auto | Engine::Formula => i64::MAX,
            Engine::Bfs | Engine::BfsFull | Engine::Queue => MAX_STORED_SIDE,
        }
    }

    /// Whether cases may use a [`SharedSearch`](super::SharedSearch). The others search every case.
    pub(crate) fn shares_searches(self) -> bool {
        matches!(self, Engine::Auto | Engine::Bfs)
    }

    /// Says why it cannot answer on `board`, if it cannot.
    #[inline]
    pub(crate) fn admit(self, board: &Board) -> Result<(), Error> {
        match self {
            _ if !board.fits(self.max_side()) => Err(Error::TooLargeToSearch),
            Engine::Formula if board.has_blocked() => Err(Error::FormulaNeedsOpenBoard),
            _ => Ok(()),
        }
    }

    /// Which algorithm answers on an admitted board. The crate's front page has it as a table.
    #[inline(always)]
    pub(crate) fn algorithm(self, goal: Goal, size: Size, has_blocked: bool) -> Algorithm {
        let side = size.0.max(size.1);
        match self {
            Engine::Queue => Algorithm::Queue,
            Engine::Formula => Algorithm::Formula,
            _ if side <= 8 => Algorithm::Chessboard,
            _ if has_blocked => Algorithm::Tiles,
            Engine::Auto if side > MAX_AUTO_SEARCH => Algorithm::Formula,
            Engine::Auto | Engine::Bfs if goal != Goal::Map => Algorithm::Band,
            _ => Algorithm::Tiles,
        }
    }
}
