//! The limits, and what is wrong with a question that gets no answer.

use std::{error, fmt};

use crate::solver::square::Square;

/// The largest side or coordinate. Sums of eight of them still fit an `i64`.
pub const MAX_SIDE: i64 = 1_000_000_000_000_000_000;
/// The largest side of a board that is searched, mapped or given blocked squares.
pub const MAX_STORED_SIDE: i64 = 10_000;
/// The most moves in a route.
pub const MAX_ROUTE: u64 = 1_000_000;

/// Why a question was refused. An unreachable target is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// This side is not between 1 and 10^18.
    BadSide(i64),
    /// This square is off the board, or has a coordinate past 10^18.
    OffBoard(Square),
    /// The knight was to start on this blocked square.
    BlockedStart(Square),
    /// A search engine was given an endless board, or a side past 10,000.
    TooLargeToSearch,
    /// A map was asked of an endless board, or one with a side past 10,000.
    TooLargeToMap,
    /// A square was blocked on an endless board, or one with a side past 10,000.
    TooLargeToBlock,
    /// The closed form was given a board with a blocked square.
    FormulaNeedsOpenBoard,
    /// The route has this many moves, which is more than 1,000,000.
    RouteTooLong(u64),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Error::BadSide(side) => write!(f, "a side is {side}, but sides run from 1 to 10^18"),
            Error::OffBoard(at) => {
                write!(f, "row {}, column {} is off the board", at.row, at.column)
            }
            Error::BlockedStart(at) => {
                write!(f, "the start, row {}, column {}, is blocked", at.row, at.column)
            }
            Error::TooLargeToSearch => {
                f.write_str("a search is limited to 10,000 a side; the formula engine takes larger boards")
            }
            Error::TooLargeToMap => f.write_str("a distance map is limited to 10,000 a side"),
            Error::TooLargeToBlock => {
                f.write_str("a board with blocked squares is limited to 10,000 a side")
            }
            Error::FormulaNeedsOpenBoard => f.write_str(
                "the formula engine is limited to boards with no blocked square; use the bfs engine",
            ),
            Error::RouteTooLong(steps) => {
                write!(f, "the route has {steps} moves, but routes are limited to 1,000,000")
            }
        }
    }
}

impl error::Error for Error {}

pub fn limit_route(steps: u64) -> Result<(), Error> {
    if steps > MAX_ROUTE {
        return Err(Error::RouteTooLong(steps));
    }
    Ok(())
}
