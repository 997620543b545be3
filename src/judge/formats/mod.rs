//! One file a format. Each has an `answer` that reads a session's cases and prints their answers.

pub mod ccc10j5;
pub mod cses3217;
pub mod cses3218;
pub mod gfg;
pub mod grasshopper;
pub mod knightjump;
pub mod knightstrip;
pub mod knightwalk;
pub mod luogu1443;
pub mod nakanj;
pub mod poj1915;
pub mod uva439;
