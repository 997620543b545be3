//! A comma separates, except where reading it so would be a guess: it may be a thousands mark, or
//! stand beside a cell that lacks its number.

use std::mem;

use crate::judge::read::buffer::Buffer;
use crate::judge::read::scanner::{ends_line, Scanner, MAX_LINE, NO_BREAK_SPACES};
use crate::judge::{quote, Cases, Error, Fault, Kind, Layout};

#[derive(Default)]
pub struct CommaCheck {
    /// How many tokens come before the first case, and how many make a case.
    head: usize,
    case: usize,
    /// Whichever of those is being read, and how many of its tokens have been.
    group: usize,
    in_group: usize,
    is_without_end: bool,
    has_walls: bool,
    /// Whether lines end with a comma as a matter of style, which leaves no cell empty.
    lines_trail: bool,
    /// The line of the last token, or 0. Earlier cases on it count as one in `on_line`, so that it
    /// makes no difference how many of them the fast path took.
    pub line: u64,
    on_line: usize,
    /// The last line whose empty cells were found harmless.
    checked_line: u64,
}

impl CommaCheck {
    pub fn new(layout: &Layout) -> CommaCheck {
        let head = if layout.quirks.cases == Cases::OptionalCount { 0 } else { layout.head.len() };
        let (case, has_walls) = (layout.case.len(), layout.has_walls());
        let (group, is_without_end) = (if head > 0 { head } else { case }, layout.is_without_end());
        CommaCheck { head, case, group, is_without_end, has_walls, ..CommaCheck::default() }
    }

    pub fn start_case(&mut self, is_first: bool) {
        (self.group, self.in_group) = (self.case, 0);
        self.on_line = if is_first { 0 } else { self.case };
    }

    /// Counts a token that was read on `line`.
    pub fn count(&mut self, line: u64) {
        self.on_line = if line == self.line { self.on_line + 1 } else { 1 };
        (self.line, self.in_group) = (line, self.in_group + 1);
    }

    /// Examines the commas round the number that is next, which is `len` long.
    pub fn check(&mut self, scanner: &mut Scanner<'_>, len: usize) -> Result<(), Error> {
        let (line, follows_token) = (scanner.line, scanner.line == self.line);
        if !follows_token {
            self.on_line = 0;
        }
        // Only a line that starts a case can show that it lacks a number.
        let may_lack = self.on_line >= self.in_group && !self.has_walls;
        let empty_before = scanner.commas.saturating_sub(usize::from(follows_token));
        if may_lack && empty_before > 0 && mem::replace(&mut self.checked_line, line) != line {
            self.check_empty_cells(scanner, empty_before)?;
        }
        // A quick test, which fails unless a thousands mark may follow.
        let after = scanner.buffer.peek_while(len..len + 4, |byte| {
            byte == b',' || byte.is_ascii_digit() || !byte.is_ascii()
        })?;
        if after.len() == 4 && !after[1..].contains(&b',') {
            self.check_thousands(scanner, len)?;
        }
        if ends_line_with_comma(&mut scanner.buffer, len)? {
            if may_lack && self.on_line + 2 == self.group && self.group > 2 && !self.lines_trail {
                return Err(empty_cell(scanner, self.group));
            }
            self.lines_trail = true;
        }
        Ok(())
    }

    /// A line's empty cells are spacers, unless it needs them to hold whole cases: all of them, or
    /// those of a gap that is wider than the first, which has `first` of them.
    fn check_empty_cells(&self, scanner: &mut Scanner<'_>, first: usize) -> Result<(), Error> {
        let line = scanner.peek_line()?;
        let filled = &line[..line.iter().rposition(u8::is_ascii_digit).unwrap_or(0)];
        let empty_in = |gap: &[u8]| gap.iter().filter(|it| b",;".contains(it)).skip(1).count();
        let gaps = filled.split(u8::is_ascii_digit).filter(|gap| !gap.is_empty()).map(empty_in);
        let (numbers, empty) =
            (self.in_group + count_numbers(line), first + gaps.clone().sum::<usize>());
        let lacking = numbers.next_multiple_of(self.group) - numbers;
        let cell = match gaps.clone().position(|gap| gap > first) {
            _ if lacking == 0 || line.len() == MAX_LINE => return Ok(()),
            _ if empty % self.group == lacking => self.in_group,
            Some(gap) if empty >= lacking => (self.in_group + gap + 1) % self.group,
            _ => return Ok(()),
        };
        Err(empty_cell(scanner, cell + 1))
    }

    fn check_thousands(&self, scanner: &mut Scanner<'_>, len: usize) -> Result<(), Error> {
        let opens_quote = scanner.before == b'"';
        let line = scanner.peek_line()?;
        let (mut rest, mut groups, mut has_zero) = (line.get(len..).unwrap_or(&[]), 1, false);
        while let Some(digits) = strip_mark(rest).filter(|it| count_digits(it) == 3) {
            has_zero |= digits[0] == b'0';
            (rest, groups) = (&digits[3..], groups + 1);
        }
        let is_lone = || (0..rest.len()).all(|at| strip_mark(&rest[at..]).is_none());
        let is_short_of = |tokens: usize| len <= 3 && (self.case == 1 || groups < tokens);
        let is_doubtful = groups > 1
            && (has_zero
                || self.line == 0 && is_short_of(self.head + self.case) && is_lone()
                || opens_quote && rest.starts_with(b"\"") && is_short_of(self.case)
                || self.is_without_end && self.on_line + count_numbers(line) > self.group);
        if !is_doubtful {
            return Ok(());
        }
        let found = quote(&line[..line.len() - rest.len()]);
        let remedy = match line[len] {
            b',' => "remove the comma or put a space after it",
            _ => "remove the no-break space or make it a plain one",
        };
        let cause = format!("{found} may be one number with a thousands mark, or several");
        Err(Fault::new(Kind::Unclear, scanner.line, format!("{cause}; {remedy}")).into())
    }
}

fn empty_cell(scanner: &Scanner<'_>, cell: usize) -> Error {
    let cause = format!("cell {cell} is empty; it needs a number");
    Fault::new(Kind::Unclear, scanner.line, cause).into()
}

fn ends_line_with_comma(buffer: &mut Buffer<'_>, len: usize) -> Result<bool, Error> {
    // The number may be in quotes, and so may the empty cell.
    let comma = len + usize::from(buffer.has_at(len, b"\"")?);
    if !matches!(buffer.peek(comma)?, Some(b',' | b';')) {
        return Ok(false);
    }
    let end = comma + if buffer.has_at(comma + 1, b"\"\"")? { 3 } else { 1 };
    Ok(buffer.peek(end)?.is_none_or(ends_line))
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
