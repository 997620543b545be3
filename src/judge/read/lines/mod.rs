//! The second stage: lines of text in, lines of values out. It takes away comments (rule 2), titles
//! and headers (rule 4), and headings and outputs (rule 5).
//!
//! A judge's own file has none of those, and its lines go straight through.

mod cells;
mod comment;
mod header;
mod heading;
mod skipped;
mod table;
mod unread;

use std::collections::VecDeque;

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::text::token::{self, is_blank, Meaning};
use crate::judge::read::text::{Line, Source, Text};
use crate::listing::Listed;
use header::Header;
use heading::{Follows, Heading};
use skipped::Skipped;
use table::Table;

const MAX_TITLE_LINES: usize = 4;

/// A line may have several: `Input: 2 1 Output: 1` has four.
enum Part {
    Text(Line),
    Heading { follows: Follows, line: u64 },
    Header(Header),
}

pub struct Lines<'a> {
    text: Text<'a>,
    layout: &'a Layout,
    /// Those that have been cut from a line, and not yet taken.
    parts: VecDeque<Part>,
    table: Table,
    /// The heading that ended this input, if one has, and its line.
    end: Option<(Follows, u64)>,
    /// Whether this input has had a value.
    has_data: bool,
    /// Whether the rest of a long line is a comment.
    is_in_comment: bool,
}

impl<'a> Lines<'a> {
    pub fn new(layout: &'a Layout, source: Source<'a>) -> Lines<'a> {
        Lines {
            text: Text::new(source),
            layout,
            parts: VecDeque::new(),
            table: Table::default(),
            end: None,
            has_data: false,
            is_in_comment: false,
        }
    }

    /// The next line of this input, or nothing at its end.
    pub fn read(&mut self) -> Result<Option<Line>, TextError> {
        let mut title: Vec<Line> = Vec::new();
        while self.end.is_none() && title.len() <= MAX_TITLE_LINES {
            match self.next_part()? {
                None => break,
                Some(Part::Heading { follows: Follows::Input, .. }) => {}
                Some(Part::Heading { follows, line }) => self.end = Some((follows, line)),
                Some(Part::Header(header)) => {
                    title.clear();
                    self.table.adopt(header, self.layout)?;
                }
                Some(Part::Text(line)) if token::split(&line.text).next().is_none() => {
                    // The next stage needs its brackets.
                    if title.is_empty() && !self.table.is_active() {
                        return Ok(Some(line));
                    }
                }
                Some(Part::Text(line)) if self.may_be_title(&line) => title.push(line),
                Some(Part::Text(line)) => {
                    let above = title.last().filter(|_| !self.has_data);
                    match above.and_then(|it| header::refuse_lookalike(it, self.layout)) {
                        Some(fault) => return Err(fault.into()),
                        None if title.is_empty() => return self.as_data(line).map(Some),
                        None => break,
                    }
                }
            }
        }
        // With no header below it, a title is text where a value is due, and that ends the reading.
        title.into_iter().next().map(|line| self.as_data(line)).transpose()
    }

    /// Skips the output at which this input ended, and tells whether another input follows. That
    /// output may show so many `answers`.
    pub fn next_input(&mut self, answers: u64) -> Result<bool, TextError> {
        let Some((follows, line)) = self.end else { return Ok(false) };
        let mut skipped = Skipped::new(self.layout, answers, follows, line);
        while let Some(part) = self.next_part()? {
            match part {
                Part::Heading { follows: Follows::Input, .. } => {
                    self.end = None;
                    self.has_data = false;
                    return Ok(true);
                }
                Part::Heading { follows, line } => skipped.add_heading(follows, line),
                Part::Text(line) if self.table.has_case(&line, self.layout) => {
                    return Err(skipped::may_be_a_case(line.number))
                }
                Part::Text(line) => skipped.add(&line)?,
                Part::Header(_) => {}
            }
        }
        Ok(false)
    }

    /// The text, if nothing that has been read changes the meaning of what comes next.
    pub fn plain_text(&mut self) -> Option<&mut Text<'a>> {
        let is_plain = self.parts.is_empty() && self.end.is_none() && !self.is_in_comment;
        let has_header = self.table.is_active() || self.table.is_in_doubt();
        (is_plain && self.has_data && !has_header).then_some(&mut self.text)
    }

    fn as_data(&mut self, line: Line) -> Result<Line, TextError> {
        let is_first = !std::mem::replace(&mut self.has_data, true);
        self.table.arrange(line, is_first, self.layout)
    }

    fn may_be_title(&self, line: &Line) -> bool {
        // A title stands above a header, and a line of a grid may look like one.
        let is_at_top = !self.has_data && !self.table.has_had_header();
        let may_open_the_file = is_at_top && self.layout.words().next() != Some(Word::Grid);
        let may_open_a_joined_file = self.table.has_had_header() && !self.layout.has(Word::Grid);
        let has_place = may_open_the_file || may_open_a_joined_file;
        if line.is_cut || !has_place || comment::starts_with_error_cell(&line.text) {
            return false;
        }
        let meanings = token::meanings(&line.text, self.layout).listed();
        let looks_like_one = match meanings[..] {
            [Meaning::Label(_), Meaning::Equals, ..] => false,
            [Meaning::Number(_) | Meaning::Name(_) | Meaning::End, ..] => false,
            _ if is_at_top => true,
            // Where files were joined, a damaged row must not pass for a title.
            _ => {
                let is_one_cell =
                    !line.text.trim_end_matches(token::is_separator).contains([',', ';', '\t']);
                is_one_cell && meanings.iter().filter(|it| it.is_value()).count() < 2
            }
        };
        looks_like_one && !self.table.rules_out_title(line, self.layout)
    }

    fn next_part(&mut self) -> Result<Option<Part>, TextError> {
        while self.parts.is_empty() {
            let Some(line) = self.text.read()? else { return Ok(None) };
            if self.is_in_comment {
                self.is_in_comment = line.is_cut;
            } else if self.is_in_quote(&line) {
                return self.table.finish_row(line, &mut self.text).map(Part::Text).map(Some);
            } else if is_plain(&line.text, self.layout) && !self.table.is_in_doubt() {
                return Ok(Some(Part::Text(line)));
            } else {
                self.cut_up(line)?;
            }
        }
        Ok(self.parts.pop_front())
    }

    /// Whether `line` is a row that goes on in the next line.
    fn is_in_quote(&self, line: &Line) -> bool {
        self.end.is_none() && self.table.is_in_quote(line) && !self.is_comment(line)
    }

    fn is_comment(&self, line: &Line) -> bool {
        let is_row =
            comment::starts_with_tag(&line.text) && self.table.could_have_row(line, self.layout);
        comment::starts(&line.text) && !is_row && !self.layout.has(Word::Grid)
    }

    /// Adds the parts of a line that has more than numbers.
    fn cut_up(&mut self, mut line: Line) -> Result<(), TextError> {
        if !line.is_continued && self.take_start(&mut line)? {
            return Ok(());
        }
        let has_grid = self.layout.has(Word::Grid);
        if let Some(start) = (!has_grid).then(|| comment::start(&line.text)).flatten() {
            line.text.truncate(line.text[..start].trim_end().len());
            self.is_in_comment = std::mem::take(&mut line.is_cut);
        }
        while let Some((start, heading)) = Heading::within(&line.text) {
            let text = line.text.drain(..start).as_str().trim_end().to_string();
            self.parts.push_back(Part::Text(Line { text, is_cut: false, ..line }));
            self.add_heading(&heading, &mut line)?;
        }
        self.parts.push_back(Part::Text(line));
        Ok(())
    }

    /// Takes what only the start of a line can be, and tells whether that was all of `line`.
    fn take_start(&mut self, line: &mut Line) -> Result<bool, TextError> {
        let is_in_input = self.end.is_none();
        let header = (is_in_input && !line.is_cut).then(|| Header::parse(line, self.layout));
        match header.flatten() {
            Some(it) if it.is_comment && !it.other_names.is_empty() => self.table.doubt(it),
            Some(header) => self.parts.push_back(Part::Header(header)),
            None => return self.take_other_start(line),
        }
        Ok(true)
    }

    /// Takes a heading, a comment, a fence or a table's row, and tells whether that was all of `line`.
    fn take_other_start(&mut self, line: &mut Line) -> Result<bool, TextError> {
        let is_comment = self.is_comment(line);
        let is_in_input = self.end.is_none();
        let is_row = is_in_input && !is_comment && self.table.has_row(line, self.layout);
        let is_in_table = is_in_input && self.table.is_active();
        let is_alone = |it: &Heading| token::split(&line.text[it.len..]).next().is_none();
        let is_heading = |it: &Heading| {
            // A table's row may start with a name such as `Example 1`.
            let may_be_a_name = is_in_table && !it.has_colon;
            let may_have_text_after_it = !is_comment && !may_be_a_name;
            !is_row && (is_alone(it) || may_have_text_after_it)
        };
        if let Some(heading) = Heading::at_start(&line.text).filter(is_heading) {
            self.table.end_doubt();
            return self.add_heading(&heading, line).map(|()| false);
        }
        if is_comment {
            self.is_in_comment = line.is_cut;
            return Ok(true);
        }
        let text = line.text.trim_matches(is_blank);
        if !is_row && !line.is_cut && is_fence(text, self.layout.has(Word::Grid)) {
            return Ok(true);
        }
        let has_text = token::split(text).next().is_some();
        let settled = if has_text { self.table.settle(line, self.layout)? } else { None };
        let is_in_table = is_in_table || settled.is_some();
        self.parts.extend(settled.map(Part::Header));
        if is_in_table {
            self.parts
                .push_back(Part::Text(Line { text: std::mem::take(&mut line.text), ..*line }));
        }
        Ok(is_in_table)
    }

    /// Takes the heading from the start of `line`.
    fn add_heading(&mut self, heading: &Heading, line: &mut Line) -> Result<(), TextError> {
        if heading.follows == Follows::Both {
            let cause = "the headings of the input and the output are side by side, so nothing \
                         shows where the input ends; remove this line and the output";
            return Err(Fault::new(Kind::Unclear, line.number, cause).into());
        }
        line.text.drain(..heading.len);
        self.parts.push_back(Part::Heading { follows: heading.follows, line: line.number });
        Ok(())
    }
}

/// Whether `line` is a header that has a column which `layout` does not read.
pub fn has_ignored_column(line: &str, layout: &Layout) -> bool {
    let line = Line { text: line.to_string(), number: 0, is_continued: false, is_cut: false };
    Header::parse(&line, layout).is_some_and(|header| !header.other_names.is_empty())
}

/// Whether `token` would be a heading on a line of its own.
pub fn is_heading_word(token: &str) -> bool {
    Heading::at_start(token).is_some()
}

/// Whether `text` has nothing of a comment, a header, a heading or a fence.
fn is_plain(text: &str, layout: &Layout) -> bool {
    // Without an early exit, the compiler tests many bytes of a grid's row at once.
    let has = |test: fn(u8) -> bool| text.bytes().fold(false, |any, byte| any | test(byte));
    !has(|byte| byte.is_ascii_alphabetic() | (byte == b'`') | (byte == b'~'))
        && (layout.has(Word::Grid) || !has(|byte| byte == b'#'))
}

/// Whether `text` is Markdown's fence. One with a digit may hold a case, and `~~~` may be a grid.
fn is_fence(text: &str, has_grid: bool) -> bool {
    let starts_well = text.starts_with("```") || text.starts_with("~~~") && !has_grid;
    starts_well && !text.contains(|c: char| c.is_ascii_digit())
}
