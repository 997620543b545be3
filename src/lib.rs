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
//! # One case, from `main` to its answer
//!
//! For `echo "100  4 5  60 1" | knight-steps`:
//!
//! 1. `main.rs` hands the arguments to `cli/mod.rs`. They name no command, so that runs
//!    `cli/solve.rs`.
//! 2. That picks the layout, `T: N kx ky tx ty`, and calls `judge/answer.rs`.
//! 3. That asks `judge/read/` for a question, which `cases/mod.rs` reads and checks.
//! 4. [`Solver::steps`], in `solver/solve.rs`, asks `solver/engine.rs` what to run: here, the band.
//! 5. In `search/band/`, `strip.rs` turns the board and gives each square a bit, `repeating.rs`
//!    lays a band of those squares in a flat bitset, and `search.rs` searches it level by level.
//!    `halfway.rs` stops it in the middle, where it meets its own mirror image.
//! 6. `judge/write/` prints the count.
//!
//! In a longer file, steps 3 to 6 take up to 512 cases at a time: `judge/read/fast/` reads a batch,
//! `solver/batch.rs` makes the same choice for each case of it, and `band/lanes.rs` runs sixteen
//! searches at once.
//!
//! # Which search runs when
//!
//! Each name is a module of `search/`.
//!
//! | Engine | Board | Steps | Route | Map |
//! |---|---|---|---|---|
//! | `auto`, `bfs` | open, to 8 x 8 | `chessboard` | `band` | `tiles` |
//! | `auto`, `bfs` | open, larger | `band` | `band` | `tiles` |
//! | `auto` | open, past 1,000 a side | `formula` | `formula` | `formula` |
//! | `auto`, `bfs` | with blocked squares | `tiles` | `tiles` | `tiles` |
//! | `bfs-full` | any | `tiles`, or `chessboard` as above | `tiles` | `tiles` |
//! | `queue` | any | `queue` | `queue` | `queue` |
//! | `formula` | open | `formula` | `formula` | `formula` |
//!
//! # What to read first
//!
//! The core is about a thousand lines, and the rest is tuning and tools round it. In this order:
//!
//! 1. `submit/rust/parts/band.rs`: the whole default search as one function of some fifty lines,
//!    as submissions carry it. `search/band/` is the same search, tuned.
//! 2. `answer_cases` in `judge/answer.rs`, and only then `answer`, which puts the flushing round
//!    it. Then `solver/engine.rs` and `solver/solve.rs`: the rest of the way above.
//! 3. `search/band/mod.rs`, which says why the default search is exact, and the four files above.
//! 4. `search/chessboard.rs` and `search/tiles/search.rs`: those for small and walled boards.
//! 5. `search/formula.rs` and `search/rectangle.rs`: the closed form.
//! 6. `search/queue.rs`: the textbook search, for comparison. The default never runs it.
//!
//! | Folder | Holds | Imports |
//! |---|---|---|
//! | `search` | the algorithms, on tuples of numbers | nothing |
//! | `solver` | this API, and batches | `search` |
//! | `judge` | layouts and formats, the reader, the writer | `solver`, and `search::simd` |
//! | `generate` | valid inputs for a layout | `judge`, `solver` |
//! | `submit` | submissions for a layout | `judge`, `solver`, and the text of `search` |
//! | `trial` | building, running, judging and timing a solution | `judge`, `generate`, `solver` |
//! | `cli` | arguments, messages and tables | all of them |

// The two exceptions are `search::simd`, for the processor, and `trial::system`, for the system.
#![deny(unsafe_code)]

mod cli;
mod generate;
mod judge;
#[clippy::msrv = "1.48"]
mod search;
mod solver;
mod submit;
mod trial;
mod wording;

pub use solver::{Board, DistanceMap, Engine, Error, Solver, Square};

/// What the binary, the benchmarks and the tests need. It is outside the promised API, and may
/// change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::figures::spell_time;
    pub use crate::cli::main;
    pub use crate::generate::{test_set, Problem, STAGES};
    pub use crate::judge::{answer, error, formats, layout, options, read, write};
    pub use crate::search::{band, queue, queue_route};
    pub use crate::solver::{steps_of_batch, Batch, Pair};
    pub use crate::trial::system::status::Status;
    pub use crate::trial::timing::Timing;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
