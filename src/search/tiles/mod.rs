//! Breadth-first search of the whole board, 64 squares at a time. Start with [`search`].
//!
//! A [`bitboard`] is what one tile holds, and the [`tiling`] says where each tile lies. [`levels`]
//! records the search for a route, and [`table`] and [`packed`] for a map.

pub mod bitboard;
pub mod levels;
pub mod packed;
pub mod search;
pub mod table;
pub mod tiling;
