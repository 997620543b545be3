//! The fewest knight moves between two squares: exact, and fast.
//!
//! Make a [`Board`], and ask a [`Solver`] for the [`steps`](Solver::steps) between two
//! [`Square`]s, for a shortest [`route`](Solver::route), or for a [`map`](Solver::map) of the moves
//! to every square. An [`Engine`] chooses between breadth-first search and a closed form.
//!
//! ```
//! use knight_steps::{Board, Solver, Square};
//!
//! let mut solver = Solver::default();
//! let (from, to) = (Square::new(0, 0), Square::new(7, 7));
//! let mut board = Board::new(8, 8)?;
//! assert_eq!(solver.steps(&board, from, to)?, Some(6));
//!
//! // A corner has only two ways out.
//! board.block(Square::new(1, 2))?;
//! board.block(Square::new(2, 1))?;
//! assert_eq!(solver.steps(&board, from, to)?, None);
//!
//! let far = Square::new(3_000_000_000, -3_000_000_000);
//! assert_eq!(solver.steps(&Board::endless(), from, far)?, Some(2_000_000_000));
//! # Ok::<(), knight_steps::Error>(())
//! ```
//!
//! # The source
//!
//! | Folder | Holds | Imports |
//! |---|---|---|
//! | `search` | the algorithms, on plain values | nothing |
//! | `solver` | this API | `search` |
//! | `judge` | layouts and formats, the reader, the writer | `solver`, and `search::simd` |
//! | `submit` | what turns a layout into a submission | `judge`, and the text of `search` |
//! | `cli` | arguments, and the commands | all of them |

// The one exception is the check of the processor in `search::simd`.
#![deny(unsafe_code)]

mod cli;
mod generate;
mod judge;
#[clippy::msrv = "1.48"]
mod search;
mod solver;
mod submit;
mod trial;

pub use solver::{Board, DistanceMap, Engine, Error, Solver, Square};

/// What the binary, the benchmarks and the tests need. It is outside the promised API, and may
/// change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::main;
    pub use crate::cli::time::table::spell_time;
    pub use crate::judge::{answer, error, formats, layout, options, read, write};
    pub use crate::search::{band, queue, queue_route};
    pub use crate::solver::{Batch, Pair};
    pub use crate::trial::Timing;

    /// Answers a batch as the fast path does, with -1 for unreachable.
    pub fn steps_of_batch(solver: &mut crate::Solver, batch: Batch<'_>, answers: &mut [i64]) {
        solver.steps_of_batch(batch, answers);
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
