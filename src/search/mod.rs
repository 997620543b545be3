//! The algorithms, on tuples: a square is `(row, column)`, counted from 0, and a board's size
//! is `(rows, columns)`. They take it that the squares are on the board.
//!
//! | Module | Answers on | Cost |
//! |---|---|---|
//! | [`queue`] | any board | the squares reached |
//! | [`tiles`] | any board | the same, 64 at a time |
//! | [`band`] | open boards | the distance |
//! | [`chessboard`], [`chessboard_levels`] | boards up to 8 x 8 | the moves |
//! | [`formula`], [`rectangle`] | open boards of any size | constant |
//!
//! The searches and the closed form share no logic, so that each checks the other. [`route`] and
//! [`queue_route`] turn them into routes, and [`simd`] speeds up loops over many cases.
//!
//! For the closed form, only the lower bound is proved. That it is the answer is tested against a
//! search. [`band`] says what is proved of the band.
//!
//! Submissions with routes or `bfs-full` are made of whole files from here. So these keep to
//! Rust 1.48, compile in every edition, and name each other only in `use super::` lines.

pub mod band;
pub mod chessboard;
pub mod chessboard_levels;
pub mod formula;
pub mod queue;
pub mod queue_route;
pub mod rectangle;
pub mod route;
pub mod simd;
pub mod tiles;
