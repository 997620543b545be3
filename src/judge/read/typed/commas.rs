//! A comma separates, except where reading it so would be a guess: it may be a thousands mark, or
//! stand beside a cell that lacks its number.

use crate::judge::layout::{Cases, Layout, Word};
use crate::judge::read::buffer::Buffer;
use crate::judge::read::scanner::{ends_line, Scanner, MAX_LINE, NO_BREAK_SPACES};
use crate::judge::{quote, Error, Fault, Kind};

pub struct CommaCheck {
    /// How many numbers come before the first case, and how many make a case.
    head: usize,
    case: usize,
    is_without_end: bool,
    has_list: bool,
    is_in_head: bool,
    /// Whether lines end with a comma as a matter of style, which leaves no cell empty.
    lines_trail: bool,
    /// The line of the last number, and how many were read on it. It is line 0 before the first.
    line: u64,
    on_line: usize,
}

impl CommaCheck {
    pub fn new(layout: &Layout) -> CommaCheck {
        let head = if layout.quirks.cases == Cases::OptionalCount { 0 } else { layout.head.len() };
        CommaCheck {
            head,
            case: layout.case.len(),
            is_without_end: layout.is_without_end(),
            has_list: layout.has(Word::Blocked),
            is_in_head: head > 0,
            lines_trail: false,
            line: 0,
            on_line: 0,
        }
    }

    pub fn start_cases(&mut self) {
        if self.is_in_head {
            (self.is_in_head, self.on_line) = (false, 0);
        }
    }

    /// The numbers on the last line of `text`, which starts on `line`.
    pub fn count_along(&self, line: u64, text: &[u8]) -> usize {
        match text.iter().rposition(|&byte| ends_line(byte)) {
            Some(end) => count_numbers(&text[end..]),
            None => self.taken_on(line) + count_numbers(text),
        }
    }

    pub fn note(&mut self, line: u64, on_line: usize) {
        (self.line, self.on_line) = (line, on_line);
    }

    /// Examines the commas round the number that is next, which is `len` long.
    pub fn check(&mut self, scanner: &mut Scanner<'_>, len: usize) -> Result<(), Error> {
        let taken = self.taken_on(scanner.line);
        if scanner.commas > taken.min(1) && !self.has_list {
            self.check_empty_cells(scanner, taken)?;
        }
        if may_be_marked(&mut scanner.buffer, len)? {
            self.check_thousands(scanner, len, taken)?;
        }
        if ends_line_with_comma(&mut scanner.buffer, len)? {
            if taken + 2 == self.group() && self.group() > 2 && !self.has_list && !self.lines_trail
            {
                return Err(empty_cell(scanner, taken + 2));
            }
            self.lines_trail = true;
        }
        self.note(scanner.line, taken + 1);
        Ok(())
    }

    fn taken_on(&self, line: u64) -> usize {
        if line == self.line {
            self.on_line
        } else {
            0
        }
    }

    /// How many numbers belong together where the reader is now.
    fn group(&self) -> usize {
        if self.is_in_head {
            self.head
        } else {
            self.case
        }
    }

    /// An empty cell is harmless padding, unless the line needs it to hold whole cases.
    fn check_empty_cells(&self, scanner: &mut Scanner<'_>, taken: usize) -> Result<(), Error> {
        let before = scanner.commas - taken.min(1);
        let line = scanner.peek_line()?;
        let filled = &line[..line.iter().rposition(u8::is_ascii_digit).unwrap_or(0)];
        let cells = filled.split(|byte| b",;".contains(byte)).rev().skip(1);
        let empty = before + cells.filter(|cell| count_numbers(cell) == 0).count();
        let numbers = taken + count_numbers(line);
        if line.len() < MAX_LINE
            && numbers % self.group() != 0
            && (numbers + empty) % self.group() == 0
        {
            return Err(empty_cell(scanner, taken + 1));
        }
        Ok(())
    }

    fn check_thousands(
        &self,
        scanner: &mut Scanner<'_>,
        len: usize,
        taken: usize,
    ) -> Result<(), Error> {
        let line = scanner.peek_line()?;
        let (mut rest, mut groups, mut has_zero) = (line.get(len..).unwrap_or(&[]), 1, false);
        while let Some(digits) = strip_mark(rest).filter(|it| count_digits(it) == 3) {
            has_zero |= digits[0] == b'0';
            (rest, groups) = (&digits[3..], groups + 1);
        }
        let is_lone = || (0..rest.len()).all(|at| strip_mark(&rest[at..]).is_none());
        let is_short = self.case == 1 || groups < self.head + self.case;
        let is_doubtful = groups > 1
            && (has_zero
                || self.line == 0 && len <= 3 && is_short && is_lone()
                || self.is_without_end && taken + count_numbers(line) > self.group());
        if !is_doubtful {
            return Ok(());
        }
        let found = quote(&line[..line.len() - rest.len()]);
        let remedy = match line[len] {
            b',' => "remove the comma or put a space after it",
            _ => "remove the no-break space or make it a plain one",
        };
        Err(unclear(
            scanner,
            format!("{found} may be one number with a thousands mark, or several; {remedy}"),
        ))
    }
}

fn unclear(scanner: &Scanner<'_>, cause: String) -> Error {
    Fault::new(Kind::Unclear, scanner.line, cause).into()
}

fn empty_cell(scanner: &Scanner<'_>, cell: usize) -> Error {
    unclear(scanner, format!("cell {cell} of the line is empty; it needs a number"))
}

fn ends_line_with_comma(buffer: &mut Buffer<'_>, len: usize) -> Result<bool, Error> {
    Ok(matches!(buffer.peek(len)?, Some(b',' | b';'))
        && buffer.peek(len + 1)?.is_none_or(ends_line))
}

/// A quick test that a number of `len` bytes fails unless a thousands mark may follow it.
fn may_be_marked(buffer: &mut Buffer<'_>, len: usize) -> Result<bool, Error> {
    if buffer.peek(len)? != Some(b',') {
        return Ok(buffer.peek(len)?.is_some_and(|byte| !byte.is_ascii()));
    }
    for offset in len + 1..len + 4 {
        if !buffer.peek(offset)?.is_some_and(|byte| byte.is_ascii_digit()) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn strip_mark(text: &[u8]) -> Option<&[u8]> {
    NO_BREAK_SPACES.iter().chain([&&b","[..]]).find_map(|mark| text.strip_prefix(*mark))
}

fn count_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

fn count_numbers(text: &[u8]) -> usize {
    text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}
