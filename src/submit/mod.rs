//! Submissions: a `main` that is written for the layout, a few lines of I/O, and an algorithm.
//!
//! They read what judges write, and no more. They have no diagnostics, and are always lenient,
//! since their users cannot see the hidden tests.

mod code;
pub mod cpp;
pub mod rust;
