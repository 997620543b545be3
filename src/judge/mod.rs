//! Judges' input and output. Nothing here knows the command line.
//!
//! A [`layout`] says what a file holds, and [`formats`] lists those of known judges. Values flow
//! one way: [`read`] turns bytes into questions, the solver answers them, and [`write`](mod@write)
//! prints the answers. [`answer`] joins the three.

pub mod answer;
pub mod chess;
pub mod error;
pub mod formats;
pub mod judges;
pub mod layout;
pub mod options;
pub mod read;
pub mod write;
