//! Refuses an empty cell that has lost its value, since the values after it would all move up.
//!
//! Other empty cells are harmless: spacer columns, a comma at the end of every line, or the padding
//! that a spreadsheet gives short rows. The examples here have five values to a case, or two.

use std::mem;

use crate::judge::error::{Error, Fault, Kind};
use crate::judge::read::buffer::MAX_PEEK;
use crate::judge::read::scanner::{ends_line, is_punctuation, Scanner, MAX_LINE};
use crate::judge::read::typed::position::{count_values, Position};

#[derive(Default)]
pub struct EmptyCells {
    this_case: Empties,
    last_case: Empties,
    /// The last line whose gaps were found harmless.
    checked_line: u64,
}

/// The empty cells of one case.
#[derive(Default)]
struct Empties {
    /// Those just before each value.
    before: Vec<usize>,
    /// Those at the ends of its lines.
    trailing: usize,
}

impl Empties {
    fn total(&self) -> usize {
        self.before.iter().sum::<usize>() + self.trailing
    }

    fn clear(&mut self) {
        self.before.clear();
        self.trailing = 0;
    }
}

impl EmptyCells {
    /// Takes it that the latest case had none.
    pub fn forget(&mut self) {
        self.this_case.clear();
    }

    /// Examines the cells round the value that is next, which is `len` long.
    pub fn check(
        &mut self,
        scanner: &mut Scanner<'_>,
        position: &Position,
        len: usize,
    ) -> Result<(), Error> {
        let line = scanner.line;
        // Between two values, one comma only separates.
        let before = scanner.commas.saturating_sub(usize::from(line == position.line));
        self.this_case.trailing += scanner.trailing_commas;
        if position.in_group == 0 {
            mem::swap(&mut self.last_case, &mut self.this_case);
            self.this_case.clear();
        }
        self.this_case.before.push(before);

        // A line that goes on with an earlier line's case cannot show that it lacks a value.
        let mut lost = None;
        if position.on_line == position.in_group {
            lost = self.lost_from_short_row(scanner, position, len)?;
        }
        if position.on_line >= position.in_group && before > 0 && self.checked_line != line {
            self.checked_line = line;
            lost = lost.or(lost_between_values(scanner.peek_values()?, position, before));
        }
        let Some(index) = lost else { return Ok(()) };
        let cause = format!("cell {} is empty; it needs a number", index + 1);
        Err(Fault::new(Kind::Unclear, line, cause).into())
    }

    /// For a line that starts with its case and ends too soon: the index of the value that it
    /// lacks, if the lines round it show that it is a row of a table.
    fn lost_from_short_row(
        &self,
        scanner: &mut Scanner<'_>,
        position: &Position,
        len: usize,
    ) -> Result<Option<usize>, Error> {
        let values = position.in_group + 1;
        let lacking = position.group.saturating_sub(values);
        // `2,,,, / 6,4,5,1,1 / 8,1,1,8,8`
        if lacking == 0 || position.may_be_the_count() {
            return Ok(None);
        }
        let Some(trailing) = trailing_commas(scanner, len)? else { return Ok(None) };
        let empty = self.this_case.total() + trailing;
        if empty < lacking {
            return Ok(None);
        }

        let next = next_line_with(scanner, 1)?;
        let next_overfills = count_values(next) > lacking;
        let next_is_as_wide = count_commas(next) + 1 == values + empty && !closes_a_list(next);
        // `5, / 1,2` and `5, / 7,` are rows, but `[5, / 7],` and `3,4,2,1, / 8,` are one case each.
        let next_is_a_row = next.is_empty() || next_overfills || next_is_as_wide;
        let is_lost = if position.follows_a_case {
            // `8,1,1,8,8 / 8,1,1,,`, but not `6,,,, / 4,5,,, / 1,1,,, / 8,,,,`
            empty == self.last_case.total() + lacking
        } else if next_overfills {
            // `8,1,1,, / 8,1,1,8,8`
            true
        } else {
            // `8,1,1,8,`, but not `6,,,, / 4,5,1,1,` or `6, / 4,5,1,1,`
            let lacks_one = lacking == 1 && self.last_case.total() == 0;
            // `5, / 7, / 1,2`, but not `5, / 7,` alone, which is a list with a value to a line.
            lacks_one && (values > 1 || !next_line_with(scanner, 2)?.is_empty())
        };
        if !(is_lost && next_is_a_row) {
            return Ok(None);
        }
        let usual = |index: usize| self.last_case.before.get(index).copied().unwrap_or(0);
        let mut gaps = self.this_case.before.iter().enumerate();
        Ok(Some(gaps.position(|(index, &gap)| gap > usual(index)).unwrap_or(values)))
    }
}

/// The index of the value that is lacking, judged by one line alone. `rest` is that line from the
/// value that has its `first` empty cells before it.
fn lost_between_values(rest: &[u8], position: &Position, first: usize) -> Option<usize> {
    let Position { group, in_group, .. } = *position;
    let filled = &rest[rest.iter().position(u8::is_ascii_digit)?..];
    let filled = &filled[..filled.iter().rposition(u8::is_ascii_digit)?];
    let gaps = filled.split(u8::is_ascii_digit).filter(|gap| !gap.is_empty());
    let later: Vec<usize> = gaps.map(|gap| count_commas(gap).saturating_sub(1)).collect();
    let empty = first + later.iter().sum::<usize>();
    let values = in_group + count_values(rest);
    let lacking = values.next_multiple_of(group) - values;

    match later.iter().position(|&gap| gap > first) {
        // `6,,4,5,,1,1` holds a whole case. Of a line that is cut short, nothing can be told.
        _ if lacking == 0 || rest.len() == MAX_LINE => None,
        // `6,4,,1,1` would hold whole cases if every cell were filled.
        _ if empty % group == lacking => Some(in_group),
        // `8,,1,,,,8,,8` has spacer columns, and one gap that is wider than they are.
        Some(wider) if empty >= lacking => Some((in_group + wider + 1) % group),
        // `6,,4,,5` has only spacers, and its case goes on in the next line.
        _ => None,
    }
}

/// The commas after the value that is next, which is `len` long, if it is the last of its line.
fn trailing_commas(scanner: &mut Scanner<'_>, len: usize) -> Result<Option<usize>, Error> {
    let is_gap = |byte: u8| is_punctuation(byte) || !byte.is_ascii_graphic() && !ends_line(byte);
    let gap = scanner.buffer.peek_while(len..len + MAX_LINE, is_gap)?;
    let commas = count_commas(gap);
    let end = len + gap.len();
    let is_last = scanner.buffer.peek(end)?.is_none_or(ends_line) || scanner.has_comment_at(end)?;
    Ok(is_last.then_some(commas))
}

/// The next line that has so many `values` or more, without its comment, if one is near.
fn next_line_with<'a>(scanner: &'a mut Scanner<'_>, values: usize) -> Result<&'a [u8], Error> {
    let mut start = 0;
    loop {
        start += scanner.buffer.peek_while(start..MAX_PEEK, |byte| !ends_line(byte))?.len() + 1;
        if start + MAX_LINE > MAX_PEEK || scanner.buffer.peek(start)?.is_none() {
            return Ok(&[]);
        }
        if count_values(scanner.peek_uncommented(start..start + MAX_LINE)?) >= values {
            return scanner.peek_uncommented(start..start + MAX_LINE);
        }
    }
}

/// Whether `line` closes a bracket that an earlier line opened.
fn closes_a_list(line: &[u8]) -> bool {
    let count = |brackets: &[u8]| line.iter().filter(|byte| brackets.contains(byte)).count();
    count(b")]}") > count(b"([{")
}

fn count_commas(text: &[u8]) -> usize {
    text.iter().filter(|byte| b",;".contains(byte)).count()
}
