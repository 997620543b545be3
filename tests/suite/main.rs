//! Every test but the doctests, as one program so that it builds quickly.
//!
//! The ignored ones are slow or need a tool. `.ci/run` runs them too, and the others in their full
//! [`breadth`].

mod breadth;
mod commands;
mod engines;
mod flags;
mod input;
mod layouts;
#[path = "../common/naive.rs"]
mod naive;
mod process;
#[path = "../common/random.rs"]
mod random;
mod samples;
mod solver;
mod submissions;
