//! Breadth-first search kept to a band. Start with [`search`], which has the argument.
//!
//! [`strip`] lays the band in a flat bitset. [`both_ends`] and [`lanes`] give the search a faster
//! start, for one case and for a batch. [`levels`] records it for a route.

pub mod both_ends;
pub mod lanes;
pub mod levels;
pub mod search;
pub mod strip;
