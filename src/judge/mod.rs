//! Judges' input and output. Nothing here knows the command line.
//!
//! Bytes flow one way: [`buffer`], [`scanner`], a file of [`formats`], the solver, [`printer`].
//! A [`session`] holds them together for one input. The formats are put together from the readers
//! [`numbers`], [`rectangle`], [`chess`] and [`grid`], and the writers [`answer`] and [`table`].
//! [`batch`] and [`plain`] are the fast path.
//!
//! Bundles are made of these files, so they keep to Rust 1.48, compile in every edition, and name
//! each other only in `use crate::` lines. [`pasted`], [`thousands`] and [`utf16`] serve people,
//! not judges, and no bundle reaches them.

pub mod answer;
pub mod batch;
pub mod buffer;
pub mod chess;
pub mod error;
pub mod formats;
pub mod grid;
pub mod numbers;
pub mod pasted;
pub mod plain;
pub mod printer;
pub mod rectangle;
pub mod scanner;
pub mod session;
#[allow(dead_code)] // Only bundles call it.
pub mod submission;
pub mod table;
pub mod thousands;
pub mod utf16;
