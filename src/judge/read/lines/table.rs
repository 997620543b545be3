//! Keeps the header that is in force, and reads each row by it (rule 4).

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::lines::comment;
use crate::judge::read::lines::header::{self, Header};
use crate::judge::read::lines::unread::refuse_unread_column;
use crate::judge::read::text::token::{self, Meaning};
use crate::judge::read::text::{Line, Text, MAX_LINE};
use crate::listing::Listed;
use crate::wording::spell_limit;

#[derive(Default)]
pub struct Table {
    /// Absent if rows need no help: there was no header, or it was just the layout.
    header: Option<Header>,
    /// The one that was just the layout.
    skipped: Option<Header>,
    /// A comment that may be only a sentence, as `# x and y` is. The next row tells, by its width.
    doubted: Option<Header>,
}

impl Table {
    pub fn is_active(&self) -> bool {
        self.header.is_some()
    }

    pub fn has_had_header(&self) -> bool {
        self.header.is_some() || self.skipped.is_some()
    }

    pub fn is_in_doubt(&self) -> bool {
        self.doubted.is_some()
    }

    /// Whether `line` is a row, whatever words it starts with.
    pub fn has_row(&self, line: &Line, layout: &Layout) -> bool {
        self.header.as_ref().is_some_and(|it| it.is_as_wide_as(&line.text))
            || self.has_case(line, layout)
    }

    /// Whether `line` is a row, or may be a damaged one, as `NaN 5` is below a skipped `x y`.
    pub fn rules_out_title(&self, line: &Line, layout: &Layout) -> bool {
        self.skipped.as_ref().is_some_and(|it| it.is_as_wide_as(&line.text))
            || self.has_row(line, layout)
    }

    pub fn has_case(&self, line: &Line, layout: &Layout) -> bool {
        self.header.as_ref().is_some_and(|it| it.finds_a_case_in(&line.text, layout))
    }

    /// Whether a line that starts with `#` and a letter may be a row, and so is no comment.
    pub fn could_have_row(&self, line: &Line, layout: &Layout) -> bool {
        // A tag in front adds a cell, and so may a comma in a table's quoted text.
        let widths = match &self.header {
            Some(header) => header.width()..=usize::MAX,
            None => layout.case.len()..=layout.case.len() + 1,
        };
        comment::could_be_row(&line.text, widths, layout)
            || comment::starts_with_error_cell(&line.text)
            || self.has_case(line, layout)
    }

    /// Whether `row` ends inside a quoted cell.
    pub fn is_in_quote(&self, row: &Line) -> bool {
        self.header.as_ref().is_some_and(|it| row.text.contains('"') && it.cut(&row.text).is_none())
    }

    /// Adds lines of `text` to `row` until its quotes are closed.
    pub fn finish_row(&self, mut row: Line, text: &mut Text<'_>) -> Result<Line, TextError> {
        while !is_too_long(&row) && self.is_in_quote(&row) {
            let Some(more) = text.read()? else { break };
            row.text += &format!("\n{}", more.text);
            row.is_cut = more.is_cut;
        }
        Ok(row)
    }

    /// Keeps a comment that may be a header, until the next line settles it.
    pub fn doubt(&mut self, comment: Header) {
        self.doubted = Some(comment);
    }

    pub fn end_doubt(&mut self) {
        self.doubted = None;
    }

    pub fn adopt(&mut self, header: Header, layout: &Layout) -> Result<(), TextError> {
        let needs_help = !header.is_in_order(layout) || !header.other_names.is_empty();
        if needs_help && layout.has_walls() {
            return Err(header::wrong_names(header.line, "this line", layout).into());
        }
        refuse_unread_column(&header, layout)?;
        *self = match needs_help {
            true => Table { header: Some(header), ..Table::default() },
            false => Table { skipped: Some(header), ..Table::default() },
        };
        Ok(())
    }

    /// Settles a doubted header, by the first `line` with text below it. It is returned if it is one.
    pub fn settle(&mut self, line: &Line, layout: &Layout) -> Result<Option<Header>, TextError> {
        let Some(header) = self.doubted.take() else { return Ok(None) };
        let values = comment::without(&line.text);
        let is_cases = is_whole_cases(values, layout);
        if !header.is_as_wide_as(if is_cases { values } else { &line.text }) {
            return Ok(None);
        }
        if is_cases {
            let cause = "this comment names the values of a case, and has a word for each value \
                         below it, so it may be a header; if it is, remove its #, and if not, remove the line";
            return Err(Fault::new(Kind::Unclear, header.line, cause).into());
        }
        Ok(Some(header))
    }

    /// Rewrites a row in the layout's order.
    pub fn arrange(&self, row: Line, is_first: bool, layout: &Layout) -> Result<Line, TextError> {
        let Some(header) = &self.header else { return Ok(row) };
        let number = row.number;
        let refuse = |cause: &str| TextError::from(Fault::new(Kind::Unclear, number, cause));
        if is_too_long(&row) {
            let most = spell_limit(MAX_LINE as i64 - 1);
            return Err(refuse(&format!("a row below a header is limited to {most} bytes")));
        }
        let cells =
            header.cut(&row.text).ok_or_else(|| refuse("a quote in this row is not closed"))?;
        // A count or an `END` stands alone, so a comment may start right after it.
        let alone = match cells.len() == header.width() {
            true => cells.join(";"),
            false => comment::without(&row.text).to_string(),
        };
        let mut meanings = token::meanings(&alone, layout);
        let is_no_case = match (meanings.next(), meanings.next()) {
            (None, _) | (Some(Meaning::End), None) => true,
            (Some(Meaning::Number(_)), None) => is_first && layout.has(Word::Count),
            _ => false,
        };
        drop(meanings);
        let text = match is_no_case {
            true => alone,
            false => header.arrange(&cells, layout).map_err(|cause| refuse(&cause))?,
        };
        Ok(Line { text, number, is_continued: false, is_cut: false })
    }
}

fn is_too_long(row: &Line) -> bool {
    row.is_cut || row.text.len() >= MAX_LINE
}

/// Whether `line` could be read with no header. A row holds one case at most (rule 3).
fn is_whole_cases(line: &str, layout: &Layout) -> bool {
    let meanings = token::meanings(line, layout).listed();
    let is_row = line.trim().contains([',', ';', '\t']);
    meanings.iter().all(|meaning| meaning.is_value())
        && meanings.len() % layout.case.len() == 0
        && (!is_row || meanings.len() == layout.case.len())
}
