//! The public API. It checks a question, and picks one of [`crate::search`] to answer it.

pub mod board;
pub mod engine;
pub mod error;
pub mod map;
pub mod run;
pub mod solve;
pub mod square;
