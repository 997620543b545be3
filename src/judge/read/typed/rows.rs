//! Below a header, refuses a row that has a column with no name, such as a row number.

use crate::judge::error::{plural, Error, Fault, Kind};
use crate::judge::layout::Layout;
use crate::judge::read::scanner::{ends_line, is_punctuation, Scanner, MAX_TOKEN};

pub struct RowCheck {
    names: usize,
    /// What comes before the cases may be a wider row than theirs.
    most_values: usize,
    checked_line: u64,
}

impl RowCheck {
    /// A list or a grid has no set width, so with one there is nothing to check.
    pub fn new(layout: &Layout) -> Option<RowCheck> {
        let names = layout.case.len();
        let most_values = names.max(layout.head.len());
        (!layout.has_walls()).then_some(RowCheck { names, most_values, checked_line: 0 })
    }

    /// Examines the line of the value that is next, before any of it is read.
    pub fn check(&mut self, scanner: &mut Scanner<'_>) -> Result<(), Error> {
        if self.checked_line == scanner.line {
            return Ok(());
        }
        self.checked_line = scanner.line;
        let values = count_cells(scanner.peek_uncommented(0..MAX_TOKEN)?);
        if values <= self.most_values {
            return Ok(());
        }
        let cause = format!(
            "the row has more numbers than the header has names: {values} numbers and {}; \
             remove the unnamed column",
            plural(self.names as u64, "name")
        );
        Err(Fault::new(Kind::Unclear, scanner.line, cause).into())
    }

    /// Whether each line that starts in the first `len` bytes of `text` is sure to pass. It counts
    /// every run of digits, which is quick and never too few.
    pub fn passes(&self, text: &[u8], len: usize) -> bool {
        let end = len + text[len..].iter().take_while(|&&byte| !ends_line(byte)).count();
        let mut runs = 0;
        let mut most_runs = 0;
        for (before, &byte) in text.iter().zip(&text[1..end]) {
            let starts_run = byte.is_ascii_digit() & !before.is_ascii_digit();
            runs = if ends_line(byte) { 0 } else { runs + usize::from(starts_run) };
            most_runs = most_runs.max(runs);
        }
        most_runs <= self.most_values
    }
}

/// The cells that are not empty, up to any that has no digit, such as `Output:`.
fn count_cells(row: &[u8]) -> usize {
    let cells = row.split(|&byte| !byte.is_ascii_graphic() || is_punctuation(byte));
    cells.filter(|it| !it.is_empty()).take_while(|it| it.iter().any(u8::is_ascii_digit)).count()
}
