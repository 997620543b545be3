//! One line on a terminal that says how far a long run has got.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Drawing more often would disturb the runs that are being timed.
const INTERVAL: Duration = Duration::from_millis(100);
/// A line that wrapped could not be erased.
const MAX_NAME: usize = 40;

pub struct Progress {
    on_terminal: bool,
    files: usize,
    file: usize,
    run: u64,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new(files: usize) -> Progress {
        Progress { on_terminal: io::stderr().is_terminal(), files, file: 1, run: 0, drawn: None }
    }

    pub fn start_run(&mut self, name: &str) {
        self.run += 1;
        if self.on_terminal && self.drawn.is_none_or(|drawn| drawn.elapsed() > INTERVAL) {
            let Progress { file, files, run, .. } = self;
            let hidden = name.chars().count().saturating_sub(MAX_NAME);
            let name: String = name.chars().skip(hidden).collect();
            draw(&format!("file {file} of {files}, run {run}: {name}"));
            self.drawn = Some(Instant::now());
        }
    }

    pub fn finish_file(&mut self) {
        (self.file, self.run) = (self.file + 1, 0);
        if self.drawn.take().is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    let _ = io::stderr().write_all(format!("\r\x1b[K{line}").as_bytes());
}
