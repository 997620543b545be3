//! One line on a terminal that says how far a long run has got. It needs no escape codes.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Drawing more often would disturb the runs that are being timed.
const INTERVAL: Duration = Duration::from_millis(100);
/// A line that wrapped could not be erased. It is kept to ASCII so that its width is known.
const WIDTH: usize = 72;

pub struct Progress {
    on_terminal: bool,
    inputs: usize,
    input: usize,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new(inputs: usize) -> Progress {
        Progress { on_terminal: io::stderr().is_terminal(), inputs, input: 1, drawn: None }
    }

    pub fn show(&mut self, run: u64, name: &str, solver: &str) {
        if self.on_terminal && (run == 1 || self.drawn.is_none_or(|it| it.elapsed() > INTERVAL)) {
            let line =
                format!("file {} of {}, run {run}: {solver} on {name}", self.input, self.inputs);
            draw(&line.replace(|c: char| !c.is_ascii(), "?"));
            self.drawn = Some(Instant::now());
        }
    }

    pub fn finish_input(&mut self) {
        self.input += 1;
        if self.drawn.take().is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    let _ = io::stderr().write_all(format!("\r{line:WIDTH$.WIDTH$}\r").as_bytes());
}
