//! Breadth-first search kept to a band. Start with [`search`], which has the argument.
//!
//! A band lies round a line from the start to the target, in the flat bitset that [`strip`]
//! describes. There are two lines. One search runs on both, and the exhaustive test covers both.
//!
//! | Line | Laid by | Used for |
//! |---|---|---|
//! | straight | [`strip`], a row at a time | routes, which [`levels`] records, and submissions |
//! | bent | [`repeating`], 16 bytes at a time | step counts; for a batch, in SIMD [`lanes`] |

pub mod lanes;
pub mod levels;
pub mod repeating;
pub mod search;
pub mod strip;
