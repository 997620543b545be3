//! Where a token stands in its case and on its line.

use crate::judge::layout::{Cases, Layout};

#[derive(Default)]
pub struct Position {
    /// How many tokens come before the first case, and how many make a case.
    pub head: usize,
    pub case: usize,
    /// Whether a count may come first, though `head` does not include it.
    has_optional_count: bool,
    /// Whichever of those is being read, and how many of its tokens have been.
    pub group: usize,
    pub in_group: usize,
    /// Whether a case came before this one.
    pub follows_a_case: bool,
    /// The line of the last token, or 0 before the first.
    pub line: u64,
    /// The tokens that have been read on this line. Earlier cases count as one, so that it makes no
    /// difference how many of them the fast path took.
    pub on_line: usize,
}

impl Position {
    pub fn new(layout: &Layout) -> Position {
        let has_optional_count = layout.quirks.cases == Cases::OptionalCount;
        let head = if has_optional_count { 0 } else { layout.head.len() };
        let case = layout.case.len();
        let group = if head > 0 { head } else { case };
        Position { head, case, has_optional_count, group, ..Position::default() }
    }

    pub fn may_be_the_count(&self) -> bool {
        self.has_optional_count && self.line == 0
    }

    pub fn start_case(&mut self, is_first: bool) {
        self.group = self.case;
        self.in_group = 0;
        self.follows_a_case = !is_first;
        self.on_line = if is_first { 0 } else { self.case };
    }

    /// Says that the next token is on `line`.
    pub fn move_to(&mut self, line: u64) {
        if line != self.line {
            self.on_line = 0;
        }
    }

    pub fn count(&mut self, line: u64) {
        self.move_to(line);
        self.line = line;
        self.on_line += 1;
        self.in_group += 1;
    }
}

/// How many numbers or squares' names `text` holds.
pub fn count_values(text: &[u8]) -> usize {
    text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}
