//! Cuts a table's line into cells.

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

    /// The cells of `line` before any comment, or nothing if a quote is still open at its end.
    pub fn cut(self, mut line: &str) -> Option<Vec<&str>> {
        let mut cells = Vec::new();
        loop {
            line = line.trim_start_matches(|c| is_blank(c) && !self.matches(c));
            let enclosed = enclosed_len(line)?;
            let len = line[enclosed..].find(|c| self.matches(c)).map(|len| enclosed + len);
            let cell = &line[..len.unwrap_or(line.len())];
            let comment = comment_start(&cell[enclosed..]).map(|start| enclosed + start);
            cells.push(&cell[..comment.unwrap_or(cell.len())]);
            let mut rest = line[cell.len()..].chars();
            if rest.next().is_none() || comment.is_some() {
                break;
            }
            line = rest.as_str();
        }
        if self == Separator::Blanks {
            cells.retain(|cell| !cell.is_empty());
        }
        Some(cells)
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

/// Where a `#` stands that a blank follows. `##` is Markdown's, and starts no comment.
pub fn comment_start(text: &str) -> Option<usize> {
    text.match_indices('#').map(|(at, _)| at).find(|&at| {
        text[at + 1..].chars().next().is_none_or(char::is_whitespace) && !text[..at].ends_with('#')
    })
}
