//! Breadth-first search of the whole board, 64 squares at a time. Start with [`search`].
//!
//! A [`bitboard`] is what one tile holds, and the [`tiling`] says where each tile lies. [`levels`]
//! records the search for a route, [`table`] and [`packed`] for a map, and [`visits`] for many
//! targets.

pub mod bitboard;
pub mod levels;
pub mod packed;
pub mod search;
pub mod table;
pub mod tiling;
pub mod visits;
