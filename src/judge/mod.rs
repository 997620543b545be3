//! Judges' input and output. Nothing here knows the command line.
//!
//! A [`layout`] says what a file holds, and [`formats`] lists those of known judges. Values flow
//! one way: [`read`] turns bytes into questions, the solver answers them, and [`write`](mod@write)
//! prints the answers. [`answer`] joins the three.

pub mod answer;
pub mod chess;
pub mod error;
pub mod formats;
pub mod layout;
pub mod options;
pub mod read;
pub mod write;

pub use error::{plural, quote, spell_limit, Error, Fault, Kind};
pub use options::Options;

pub use formats::{Format, Function, Range, FORMATS};
pub use layout::{Axis, Cases, Layout, Marks, Outline, Piece, Quirks, Slot, Slots, Values, Word};
pub use layout::{AXES, COLUMNS, KX, KY, PIECES, ROWS, SLOTS, TX, TY};
