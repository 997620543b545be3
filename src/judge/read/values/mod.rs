//! The third stage: lines in, numbers and squares out.
//!
//! [`queue`] cuts a line into tokens, and [`reader`] takes values from them. [`rows`] uses the
//! reader's [`position`] to hold a case to its lines (rule 3). [`count`] and [`labels`] serve the
//! formats that have an optional count, or labels.

pub mod count;
pub mod labels;
mod position;
mod queue;
mod reader;
mod rows;

pub use reader::ValueReader;
