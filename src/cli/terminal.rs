//! Whether the terminal takes escape codes. Colour is the only thing that uses them.

use std::env;
use std::io::{self, IsTerminal};

/// One of these is set by each Windows terminal that obeys escape codes. The classic console prints
/// them raw.
const WINDOWS_SIGNS: [&str; 4] = ["WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON"];

pub fn takes_colour() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal()
        && !is_set("NO_COLOR")
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
        && (!cfg!(windows) || WINDOWS_SIGNS.into_iter().any(is_set))
}
