//! Cuts a table's line into cells.

use crate::judge::read::lines::comment;
use crate::judge::read::text::token::is_blank;

/// What stands between the cells of a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Mark(char),
    Blanks,
}

pub const SEPARATORS: [Separator; 4] =
    [Separator::Mark(','), Separator::Mark(';'), Separator::Mark('\t'), Separator::Blanks];

impl Separator {
    fn matches(self, c: char) -> bool {
        match self {
            Separator::Mark(mark) => c == mark,
            Separator::Blanks => is_blank(c),
        }
    }

    /// The cells of `line` before any comment, or nothing if a quote is still open at its end. A
    /// comment starts only in the line's last cell, or from the cell at index `last` on.
    pub fn cut(self, mut line: &str, last: usize) -> Option<Vec<&str>> {
        let mut cells = Vec::new();
        loop {
            line = line.trim_start_matches(|c| is_blank(c) && !self.matches(c));
            let enclosed = enclosed_len(line)?;
            let len = line[enclosed..].find(|c| self.matches(c)).map(|len| enclosed + len);
            let (cell, rest) = line.split_at(len.unwrap_or(line.len()));
            // The `#` of `C#` is part of a name, and a tab after one may only end its cell.
            let starts_comment = |&start: &usize| {
                let ends_cell = start + 1 == cell.len() && !rest.is_empty();
                !line[..start].ends_with(char::is_alphabetic)
                    && (!ends_cell || self == Separator::Blanks)
            };
            let comment = comment::start(&cell[enclosed..])
                .map(|start| enclosed + start)
                .filter(|start| (cells.len() >= last || rest.is_empty()) && starts_comment(start));
            let cell = &cell[..comment.unwrap_or(cell.len())];
            if self != Separator::Blanks || !cell.is_empty() {
                cells.push(cell);
            }
            let mut rest = rest.chars();
            if rest.next().is_none() || comment.is_some() {
                return Some(cells);
            }
            line = rest.as_str();
        }
    }
}

/// The length of the quoted or bracketed text that `cell` starts with, as in `"far, far"` or
/// `[4, 5]`. It is absent if the quote is not closed.
fn enclosed_len(cell: &str) -> Option<usize> {
    if cell.starts_with(['(', '[', '{']) {
        return Some(cell.find([')', ']', '}']).unwrap_or(0));
    }
    // A quote within quotes is doubled, so it looks like two quoted texts side by side.
    let mut len = 0;
    while let Some(rest) = cell[len..].strip_prefix('"') {
        len += rest.find('"')? + 2;
    }
    Some(len)
}
