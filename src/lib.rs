pub mod judge;
pub mod solver;
pub use solver::board::Board;
pub use solver::engine::{Engine, Solver};
pub use solver::error::Error;
pub use solver::map::DistanceMap;
pub use solver::square::Square;
