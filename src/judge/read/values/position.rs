//! Where the last token stands in its line, its stretch and its case.

use crate::judge::read::text::token::Meaning;
use crate::judge::read::values::queue::Token;

#[derive(Default)]
pub struct Position {
    pub line: u64,
    pub stretch: u64,
    pub is_in_row: bool,
    /// How many tokens have been taken from its line, and from its stretch.
    pub on_line: u64,
    pub in_stretch: u64,
    /// The first mark in its row that may be a thousands mark, and the number after that.
    pub thousands: Option<(char, i64)>,
    /// The stretch of the count.
    pub count_stretch: Option<u64>,
    /// The line on which the last case ended.
    pub last_case_line: u64,
    /// The line on which this case starts, and how many tokens that has had.
    pub first_line: Option<u64>,
    pub on_first_line: u64,
}

impl Position {
    /// Passes so many `values` of a batch, which ends on `line`.
    pub fn skip(&mut self, line: u64, values: u64) {
        self.line = line;
        self.on_line += values;
        self.in_stretch += values;
    }

    #[inline(always)]
    pub fn move_to(&mut self, token: &Token) {
        if token.line != self.line {
            self.on_line = 0;
        }
        if token.stretch != self.stretch {
            self.in_stretch = 0;
            self.thousands = None;
        }
        self.line = token.line;
        self.stretch = token.stretch;
        self.is_in_row = token.is_in_row;
        self.on_line += 1;
        self.in_stretch += 1;
        if let (Some(mark), Meaning::Number(group)) = (token.thousands_mark, token.meaning) {
            self.thousands.get_or_insert((mark, group));
        }
        if *self.first_line.get_or_insert(token.line) == token.line {
            self.on_first_line = self.on_line;
        }
    }
}
