//! Every test but the doctests, as one program so that it builds quickly.
//!
//! The ignored ones are slow or need a tool. `.ci/run` runs them too.

mod commands;
mod engines;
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

/// How many rounds a seeded test makes: `all` in the release build that `.ci/run` tests, and
/// otherwise the first third of them.
fn rounds(all: usize) -> usize {
    if cfg!(debug_assertions) {
        all / 3
    } else {
        all
    }
}
