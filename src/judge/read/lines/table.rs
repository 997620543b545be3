//! Keeps the header that is in force, and reads each row by it (rule 4).

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::lines::header::{self, Header};
use crate::judge::read::text::token::{self, Meaning};
use crate::judge::read::text::{Line, Text, MAX_LINE};
use crate::wording::spell_limit;

#[derive(Default)]
pub struct Table {
    /// Absent if rows need no help: there was no header, or it was just the layout.
    header: Option<Header>,
    /// A comment that may be only a sentence, as `# x and y` is. The next row tells, by its width.
    doubted: Option<Header>,
    pub has_had_header: bool,
}

impl Table {
    pub fn is_active(&self) -> bool {
        self.header.is_some() || self.doubted.is_some()
    }

    pub fn adopt(&mut self, header: Header, layout: &Layout) -> Result<(), TextError> {
        match (header.is_in_order(layout), header.has_other_columns()) {
            (true, false) => *self = Table { has_had_header: true, ..Table::default() },
            (true, true) if header.is_comment => self.doubted = Some(header),
            _ if layout.has_walls() => {
                return Err(header::wrong_names(header.line, "this line", layout).into())
            }
            _ => *self = Table { header: Some(header), doubted: None, has_had_header: true },
        }
        Ok(())
    }

    /// Settles a doubted header, by the first line with text below it.
    pub fn settle(&mut self, line: &Line, layout: &Layout) -> Result<(), TextError> {
        let is_as_wide =
            |it: &Header| it.separator.cut(&line.text).is_some_and(|row| row.len() == it.width());
        match self.doubted.take().filter(is_as_wide) {
            Some(mut header) => {
                header.is_comment = false;
                self.adopt(header, layout)
            }
            None => Ok(()),
        }
    }

    /// Rewrites a row in the layout's order. `text` has the rest of a cell with a line break in it.
    pub fn arrange(
        &self,
        mut row: Line,
        is_first: bool,
        text: &mut Text<'_>,
        layout: &Layout,
    ) -> Result<Line, TextError> {
        let Some(header) = &self.header else { return Ok(row) };
        let number = row.number;
        let refuse = |cause: &str| TextError::from(Fault::new(Kind::Unclear, number, cause));
        let cells = loop {
            if row.is_cut || row.text.len() >= MAX_LINE {
                let most = spell_limit(MAX_LINE as i64 - 1);
                return Err(refuse(&format!("a row below a header is limited to {most} bytes")));
            } else if let Some(cells) = header.separator.cut(&row.text) {
                break cells;
            }
            let more = text.read()?.ok_or_else(|| refuse("a quote in this row is not closed"))?;
            row.text += &format!("\n{}", more.text);
            row.is_cut = more.is_cut;
        };
        let mut meanings = cells.iter().flat_map(|cell| token::meanings(cell, layout));
        let is_no_case = match (meanings.next(), meanings.next()) {
            (None, _) | (Some(Meaning::End), None) => true,
            (Some(Meaning::Number(_)), None) => is_first && layout.has(Word::Count),
            _ => false,
        };
        let text = match is_no_case {
            true => cells.join(";"),
            false => header.arrange(&cells, layout).map_err(|cause| refuse(&cause))?,
        };
        Ok(Line { text, number, is_continued: false, is_cut: false })
    }
}
