//! The fewest knight moves between two squares: exact, and fast.
//!
//! # How to use it
//!
//! Make a [`Board`] and a [`Solver`]. Then ask for the [`steps`](Solver::steps) between two
//! [`Square`]s. Rows and columns count from 0.
//!
//! ```
//! use knight_steps::{Board, Solver, Square};
//!
//! let mut solver = Solver::default();
//! let board = Board::new(8, 8)?;
//! let (from, to) = (Square::new(0, 0), Square::new(7, 7));
//! assert_eq!(solver.steps(&board, from, to)?, Some(6));
//! # Ok::<(), knight_steps::Error>(())
//! ```
//!
//! You can also ask for a shortest [`route`](Solver::route), or for a [`map`](Solver::map) of the
//! moves to every square.
//!
//! ```
//! # use knight_steps::{Board, Solver, Square};
//! # let (mut solver, board) = (Solver::default(), Board::new(8, 8)?);
//! let route = solver.route(&board, (0, 0).into(), (4, 2).into())?.unwrap();
//! assert_eq!(route[1].to_string(), "(2, 1)");
//!
//! let map = solver.map(&board, (0, 0).into())?;
//! assert_eq!(map.steps((1, 1).into())?, Some(4));
//! # Ok::<(), knight_steps::Error>(())
//! ```
//!
//! A board can have blocked squares, or no edges. `None` means that there is no route.
//!
//! ```
//! # use knight_steps::{Board, Solver, Square};
//! # let mut solver = Solver::default();
//! // A corner has only two ways out.
//! let corner = Square::new(0, 0);
//! let mut board = Board::new(8, 8)?;
//! board.block(Square::new(1, 2))?;
//! board.block(Square::new(2, 1))?;
//! assert_eq!(solver.steps(&board, corner, Square::new(7, 7))?, None);
//!
//! let far = Square::new(3_000_000_000, -3_000_000_000);
//! assert_eq!(solver.steps(&Board::endless(), corner, far)?, Some(2_000_000_000));
//! # Ok::<(), knight_steps::Error>(())
//! ```
//!
//! Use one solver for many cases, because it keeps its buffers. To choose the algorithm, give it an
//! [`Engine`]. A bad question, such as a square off the board, gets an [`Error`].
//!
//! The rest of this page is a tour of the source. You do not need it to use the library.
//!
//! # One case, from `main` to its answer
//!
//! For `echo "100  4 5  60 1" | knight-steps`:
//!
//! 1. `main.rs` gives the arguments to `cli/mod.rs`. They name no command, so `cli/solve.rs` runs.
//! 2. That picks the layout, `T: N kx ky tx ty`, and calls `judge/answer.rs`.
//! 3. That asks `judge/read/` for a question. `cases/mod.rs` reads it and checks it.
//! 4. [`Solver::steps`] asks `solver/engine.rs` which search to run. Here it is the band.
//! 5. `search/band/` finds the answer in four steps:
//!    - `strip.rs` turns the board, and gives each square a bit.
//!    - `repeating.rs` lays a band of those squares in a flat bitset.
//!    - `search.rs` searches the band, level by level.
//!    - `halfway.rs` stops the search in the middle, where it meets its own mirror image.
//! 6. `judge/write/` prints the count.
//!
//! In a longer file, steps 3 to 6 take up to 1,024 cases at a time. `judge/read/fast/` reads such a
//! batch. `solver/batch.rs` picks the search for each case, and `band/lanes.rs` runs sixteen
//! searches at once.
//!
//! # Which search runs when
//!
//! Each name is a module of `search/`.
//!
//! | Engine | Board | Steps | Route | Map |
//! |---|---|---|---|---|
//! | `auto`, `bfs`, `bfs-full` | up to 8 x 8 | `chessboard` | `chessboard_levels` | `chessboard_levels` |
//! | `auto`, `bfs` | open, larger | `band` | `band` | `tiles` |
//! | `auto` | open, past 1,000 a side | `formula` | `formula` | `formula` |
//! | `auto`, `bfs` | larger, with blocked squares | `tiles` | `tiles` | `tiles` |
//! | `auto`, `bfs` | blocked squares, and one end that all cases share | `tiles::visits` | `tiles::visits` | |
//! | `bfs-full` | larger than 8 x 8 | `tiles` | `tiles` | `tiles` |
//! | `queue` | any | `queue` | `queue` | `queue` |
//! | `formula` | open | `formula` | `formula` | `formula` |
//!
//! # What to read first
//!
//! The core is about a thousand lines. The rest is tuning and tools. Read in this order:
//!
//! 1. `search/queue.rs`: the search that everyone knows, with a queue, a flat array and a bitset.
//!    It runs for `--engine queue`.
//! 2. `search/band/mod.rs`, and the four files of step 5 above: the search that runs by default. It
//!    moves a whole level at once, and looks only at a band of the board.
//! 3. `answer_cases` in `judge/answer.rs`, then `solver/engine.rs` and `solver/solve.rs`.
//! 4. `search/chessboard.rs` for small boards, and `search/tiles/search.rs` for blocked squares.
//! 5. `search/formula.rs` and `search/rectangle.rs`: the closed form.
//!
//! `submit/rust/parts/band.rs` has the band's idea as one plain function. `bundle` puts it into a
//! submission, and the binary itself never runs it.
//!
//! | Folder | Holds | Imports |
//! |---|---|---|
//! | `search` | the algorithms, on tuples of numbers | nothing |
//! | `solver` | this API, and batches | `search` |
//! | `listing` | lists that are quick to compile, for any folder but `search` | nothing |
//! | `wording` | small pieces of messages | `solver` |
//! | `judge` | layouts and formats, the reader, the writer | `solver`, `wording`, `search::simd` |
//! | `generate` | valid inputs for a layout | `judge`, `solver` |
//! | `submit` | submissions for a layout | `judge`, `solver`, `wording`, and the text of `search` |
//! | `trial` | building, running, judging and timing a solution | `judge`, `generate`, `solver`, `wording` |
//! | `cli` | arguments, messages and tables | all of them |

// The two exceptions are `search::simd`, for the processor, and `trial::system`, for the system.
#![deny(unsafe_code)]

mod cli;
mod generate;
mod judge;
mod listing;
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
    pub use crate::cli::figures::{log10, spell_ratio, spell_time};
    pub use crate::cli::main;
    pub use crate::generate::{test_set, Problem, Purpose, STAGES};
    pub use crate::judge::{answer, error, formats, judges, layout, options, read, write};
    pub use crate::search::{band, queue, queue_route, simd};
    pub use crate::solver::{steps_of_batch, Batch, Pair};
    pub use crate::trial::rules::{Allowance, Rules};
    pub use crate::trial::system::status::Status;
    pub use crate::trial::timing::Timing;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
