//! Holds a case to its lines and rows (rule 3). Without it, one lost or extra value would shift
//! every value after it, and the answers would be to other questions.

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::Cases;
use crate::judge::read::text::token::Meaning;
use crate::judge::read::values::position::Position;
use crate::judge::read::values::queue::Token;
use crate::judge::read::values::reader::{describe_thousands, ValueReader};
use crate::wording::plural;

/// A way to break the rule, and how to mend it.
#[derive(Clone, Copy)]
struct Breach {
    cause: &'static str,
    advice: &'static str,
}

const LACKS_A_VALUE: Breach =
    Breach { cause: "lacks a value", advice: "add it, or move it up from the next line" };
const MIXES_CASES: Breach = Breach {
    cause: "ends one case and starts another",
    advice: "start each case on a new line, and remove any extra value",
};
const HAS_SEVERAL_CASES: Breach =
    Breach { cause: "has more than one case's values", ..MIXES_CASES };
const HAS_THE_COUNT: Breach = Breach {
    cause: "has more than the number of cases",
    advice: "if the first is that number, give it a line of its own",
};

impl ValueReader<'_> {
    /// Notes that the last token was the count.
    pub fn note_count(&mut self) {
        self.position.count_stretch = Some(self.position.stretch);
    }

    /// Refuses a row that has the count and goes on with a case.
    pub fn end_head(&mut self) -> Result<(), TextError> {
        self.position.first_line = None;
        if self.position.count_stretch != Some(self.position.stretch) || !self.has_more_in_row()? {
            return Ok(());
        }
        let values = self.finish_row()?;
        // `6,4,,1,1` only seems to start with a count.
        let may_be_a_case = self.layout.quirks.cases == Cases::OptionalCount
            && values < self.layout.case.len() as u64;
        let breach = if may_be_a_case { LACKS_A_VALUE } else { HAS_THE_COUNT };
        Err(self.row_error(breach, values))
    }

    pub fn is_in_row(&self) -> bool {
        self.position.is_in_row
    }

    /// Refuses a row that ends here, which is inside a square or between two names.
    pub fn stay_in_row(&mut self) -> Result<(), TextError> {
        let is_bound = self.position.is_in_row && !self.is_labelled;
        // Text that is no value has a better message of its own.
        if !is_bound || self.has_more_in_row()? || self.next_in_row()?.is_some() {
            return Ok(());
        }
        Err(self.row_error(LACKS_A_VALUE, self.position.in_stretch))
    }

    /// Refuses the case that has just been read, if it does not keep to its lines. A lenient reader
    /// gets the fault back in place of an error, unless it is a row's.
    pub fn end_case(&mut self, is_lenient: bool) -> Result<Option<Fault>, TextError> {
        if self.is_labelled {
            return Ok(None);
        }
        if self.has_more_in_row()? {
            let values = self.finish_row()?;
            let is_wide = self.case_width().is_some_and(|width| values > width);
            let breach = if is_wide { HAS_SEVERAL_CASES } else { MIXES_CASES };
            return Err(self.row_error(breach, values));
        }
        let is_forgiven = is_lenient && !self.position.is_in_row;
        let fault = self.line_fault(is_forgiven)?;
        self.position.last_case_line = self.position.line;
        self.position.first_line = None;
        match fault {
            Some(fault) if !is_forgiven => Err(fault.into()),
            fault => Ok(fault),
        }
    }

    fn line_fault(&mut self, is_forgiven: bool) -> Result<Option<Fault>, TextError> {
        let Position { line, on_line, last_case_line, first_line, on_first_line, .. } =
            self.position;
        let is_one_line = first_line == Some(line);
        let starts_in_a_used_line = first_line == Some(last_case_line);
        let is_first_on_its_line = is_one_line && !starts_in_a_used_line;
        // A case of several lines must have its first line to itself, and its last.
        let (line, values) = if !is_one_line && starts_in_a_used_line {
            (last_case_line, on_first_line)
        } else if !is_one_line && self.has_value_on_line()? {
            (line, on_line + self.values_ahead())
        } else if is_first_on_its_line && !is_forgiven && self.ends_mid_case() {
            // The case that starts last on this line would show it too, but only after wrong answers.
            (line, on_line + self.values_ahead())
        } else {
            return Ok(None);
        };
        let cause =
            self.describe_shape("line", MIXES_CASES.cause, values) + "; " + MIXES_CASES.advice;
        Ok(Some(Fault::new(Kind::Unexpected, line, cause)))
    }

    fn has_value_on_line(&mut self) -> Result<bool, TextError> {
        Ok(self.has_more_on_line()? && self.values_ahead() > 0)
    }

    /// Whether all of this line is at hand, and the rest of it is not whole cases.
    fn ends_mid_case(&self) -> bool {
        let is_broken = |width: u64| self.values_ahead() % width != 0;
        !self.queue.is_line_open(self.line()) && self.case_width().is_some_and(is_broken)
    }

    /// The values at hand that follow on this line.
    fn values_ahead(&self) -> u64 {
        let is_ahead = |token: &&Token| token.line == self.line() && token.meaning.is_value();
        self.queue.tokens.iter().take_while(is_ahead).count() as u64
    }

    /// A list or a grid has no set width.
    fn case_width(&self) -> Option<u64> {
        (!self.layout.has_walls()).then_some(self.layout.case.len() as u64)
    }

    /// Whether the last token is in a row, and another value follows it there.
    fn has_more_in_row(&mut self) -> Result<bool, TextError> {
        Ok(self.position.is_in_row && self.next_in_row()?.is_some_and(Meaning::is_value))
    }

    /// It waits for another line only within brackets.
    fn next_in_row(&mut self) -> Result<Option<Meaning>, TextError> {
        let stretch = self.position.stretch;
        while self.queue.tokens.is_empty() && self.queue.is_stretch_open(stretch) {
            if !self.queue.read_line()? {
                break;
            }
        }
        Ok(self
            .queue
            .tokens
            .front()
            .filter(|token| token.stretch == stretch)
            .map(|token| token.meaning))
    }

    /// Takes the rest of a refused row, and returns how many values it has in all.
    fn finish_row(&mut self) -> Result<u64, TextError> {
        while self.has_more_in_row()? {
            self.take();
        }
        Ok(self.position.in_stretch)
    }

    fn row_error(&self, breach: Breach, values: u64) -> TextError {
        let cause = self.describe_shape("row", breach.cause, values);
        let (kind, cause) = match self.position.thousands {
            Some((mark, group)) => {
                (Kind::Unclear, format!("{cause}; {}", describe_thousands(mark, group)))
            }
            None => (Kind::Unexpected, format!("{cause}; {}", breach.advice)),
        };
        Fault::new(kind, self.line(), cause).into()
    }

    fn describe_shape(&self, noun: &str, cause: &str, values: u64) -> String {
        let values = plural(values, "value");
        match self.case_width() {
            Some(width) => format!("the {noun} {cause}: it has {values}, and a case has {width}"),
            None => format!("the {noun} {cause}"),
        }
    }
}
