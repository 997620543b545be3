//! Where the last token stands in its line, its row and its case.

use crate::judge::read::text::token::Meaning;
use crate::judge::read::values::queue::Token;

#[derive(Default)]
pub struct Position {
    pub line: u64,
    pub row: u64,
    pub is_in_row: bool,
    /// How many tokens have been taken from its line, and from its row.
    pub on_line: u64,
    pub in_row: u64,
    /// The first mark in its row that may be a thousands mark, and the number after that.
    pub thousands: Option<(char, i64)>,
    /// The row of the count.
    pub count_row: Option<u64>,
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
        self.in_row += values;
    }

    #[inline(always)]
    pub fn move_to(&mut self, token: &Token) {
        if token.line != self.line {
            self.on_line = 0;
        }
        if token.row != self.row {
            self.in_row = 0;
            self.thousands = None;
        }
        self.line = token.line;
        self.row = token.row;
        self.is_in_row = token.is_in_row;
        self.on_line += 1;
        self.in_row += 1;
        if let (Some(mark), Meaning::Number(group)) = (token.thousands_mark, token.meaning) {
            self.thousands.get_or_insert((mark, group));
        }
        if *self.first_line.get_or_insert(token.line) == token.line {
            self.on_first_line = self.on_line;
        }
    }
}
