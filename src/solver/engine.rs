//! The engines, and what each comes down to on a board.

use crate::solver::board::Board;
use crate::solver::error::{Error, MAX_STORED_SIDE};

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

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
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

    /// How it would answer on `board`, or why it cannot.
    pub(crate) fn method(self, board: &Board) -> Result<Method, Error> {
        match self {
            _ if !board.fits(self.max_side()) => Err(Error::TooLargeToSearch),
            _ if !board.has_blocked() => Ok(self.method_if_open(board.sides())),
            Engine::Formula => Err(Error::FormulaNeedsOpenBoard),
            Engine::Queue => Ok(Method::Queue),
            Engine::Auto | Engine::Bfs | Engine::BfsFull => Ok(Method::Tiles),
        }
    }

    pub(crate) fn method_if_open(self, (rows, columns): (i64, i64)) -> Method {
        match self {
            Engine::Auto if rows.max(columns) > MAX_AUTO_SEARCH => Method::Formula,
            Engine::Auto | Engine::Bfs => Method::Band,
            Engine::BfsFull => Method::Tiles,
            Engine::Formula => Method::Formula,
            Engine::Queue => Method::Queue,
        }
    }
}
