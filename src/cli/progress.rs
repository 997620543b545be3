//! One line on a terminal that says how far a long job has got, until it is dropped. It needs no
//! escape codes.

use std::fmt;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::cli::failure::tell;

/// Drawing more often would disturb the runs that are being timed.
const INTERVAL: Duration = Duration::from_millis(100);
/// A line that wrapped could not be erased. It is kept to ASCII so that its width is known.
const WIDTH: usize = 72;

pub struct Progress {
    /// What every line starts with.
    prefix: String,
    on_terminal: bool,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new(prefix: String) -> Progress {
        Progress { prefix, on_terminal: io::stderr().is_terminal(), drawn: None }
    }

    /// For a part of a job whose progress is shown already.
    pub fn hidden() -> Progress {
        Progress { prefix: String::new(), on_terminal: false, drawn: None }
    }

    /// News of a long step is drawn at once, and any other only now and then.
    pub fn show(&mut self, is_urgent: bool, line: fmt::Arguments<'_>) {
        if self.on_terminal && (is_urgent || self.drawn.is_none_or(|it| it.elapsed() > INTERVAL)) {
            draw(&format!("{}{line}", self.prefix).replace(|c: char| !c.is_ascii(), "?"));
            self.drawn = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    tell(&format!("\r{line:WIDTH$.WIDTH$}\r"));
}
