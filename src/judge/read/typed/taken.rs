//! Where pasted prose ends is a guess, so the user is told which cases were taken from round it.

use std::fmt;

use crate::judge::error::{plural, spell_list};

/// How many cases have their lines named.
const MAX_NAMED: usize = 5;

/// The cases that have been read.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub cases: u64,
    /// The line on which each of the first few starts.
    lines: [u64; MAX_NAMED],
}

impl Taken {
    /// Whether the next case's line is wanted. A batch does not tell the lines of its cases.
    pub fn needs_line(&self) -> bool {
        self.cases < MAX_NAMED as u64
    }

    pub fn add_case(&mut self, line: u64) {
        if self.needs_line() {
            self.lines[self.cases as usize] = line;
        }
        self.cases += 1;
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped an output or an explanation, and took {}", plural(self.cases, "case"))?;
        let named = self.cases.min(MAX_NAMED as u64);
        let mut lines = Vec::from_iter(self.lines[..named as usize].iter().map(u64::to_string));
        lines.dedup();
        let which = if named < self.cases { format!("the first {named} ") } else { String::new() };
        match &lines[..] {
            [] => Ok(()),
            [line] => write!(f, ", {which}from line {line}"),
            _ => write!(f, ", {which}from lines {}", spell_list(&lines)),
        }
    }
}
