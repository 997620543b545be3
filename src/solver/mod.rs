//! The public API. It checks a question, and [`Engine::algorithm`] picks one of [`crate::search`]
//! to answer it: in [`solve`] for one case, and in [`batch`] for many. Cases with a [`shared`] end
//! may need only one search.

mod batch;
mod board;
mod engine;
mod error;
mod map;
mod shared;
mod simd_forms;
mod solve;
mod square;

pub use batch::{steps_of_batch, Batch};
pub use board::Board;
pub use engine::{Engine, MAX_AUTO_SEARCH};
pub use error::{Error, MAX_SIDE, MAX_STORED_SIDE};
pub use map::DistanceMap;
pub use shared::{End, SharedSearch};
pub use solve::Solver;
pub use square::{Pair, Place, Size, Square};
