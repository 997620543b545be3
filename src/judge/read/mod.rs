//! Turns bytes into questions, as a layout directs. It neither solves nor prints.
//!
//! The ordinary way has four stages, and no stage imports a later one. It reads a case at a time,
//! and has every check and message. `fast` is a short cut for clean text, as judges write it. It
//! scans straight from the buffer, and leaves whatever it doubts to the ordinary way. A run of
//! cases, or of blocked squares, comes from it as a batch. Any other clean line comes as its
//! values, or as a row of a grid.
//!
//! ```text
//!     bytes --> text ------> lines ---------> values -----------> cases ------> Question
//!               UTF-16,      comments,        numbers, names,     the layout's
//!               line ends    headings,        where a line or     words, ranges
//!                 |          tables           a row may end            ^
//!                 |                                ^                   |
//!                 +--------> fast -----------------+-------------------+------> Batch
//! ```
//!
//! # The five rules
//!
//! A file is answered rightly, or refused with its cause. These rules hold in every format.
//!
//! **1. Text** is UTF-8, or UTF-16 with a byte-order mark. Any line ends and white space will do,
//! and so will more byte-order marks and a final Ctrl-Z. Commas, semicolons, brackets and double
//! quotes separate values. `+5`, `007` and `−2` are numbers. So is a decimal that is exactly whole,
//! such as `6.0` or `2.5e3`. But `1.000` may have a thousands mark, and `1.23457E+11` may be
//! rounded, so they are refused. `E2`, `e2-e4` and `e2e4` are squares.
//!
//! **2. Comments** start with `#` and a blank, or with `#` and a letter at the start of a line. But
//! that second kind of line is no comment if it could be a row, as `#A1,6,4,5,1,1` could, or if it
//! starts with a spreadsheet's error, such as `#N/A`. A line that is only a heading or a header is
//! no comment, and `##` never starts one. A layout with a grid has none.
//!
//! **3. A case keeps to its lines.** A line holds part of one case, or whole cases. A *row* is a
//! line with a comma or a semicolon, or with a tab or a no-break space after a value. A bracket
//! ends a row, and within brackets a line's end does not. A row holds one case at most, without the
//! count, and does not end inside a square or between two names. `1,000` is refused. Labelled
//! values (`n = 6`) are read by their labels, and are free of this rule.
//!
//! **4. A table is read by its header,** which names each word or label of a case once. `n` and `m`,
//! or `n` and `cols`, may stand for `rows` and `columns`. It may have up to four lines of title
//! above it, and may come again. One that is just the layout is skipped. Below any other, each line
//! is one case, of less than 32 KiB, and each value is taken from under its name. A layout with
//! walls takes only the first kind.
//!
//! - A column that would change the question is refused: a layout word that this layout does not
//!   read, other than `T`, or `m`, `cols`, `width` or `height`.
//! - A comment starts only at the start of a line, or in its last column. A line as wide as the
//!   header is a row, and never a heading.
//! - A comment that has only the names is a header. One with other words too is a header only if
//!   the next line is just as wide. If that line could also be whole cases, it is refused.
//!
//! **5. A statement's examples may be pasted whole.** An input ends at a heading such as `Output` or
//! `Explanation`, and a new one starts at the next `Input`, `Example` or `Sample`. In the middle of
//! a line, a heading needs its capital and its colon.
//!
//! What is skipped is counted. A *bare* value is one on a line that has only values and labels after
//! its last colon. An output may have one for each answer of its input. An explanation may have none,
//! except on its heading's line. The file is refused once there are enough further ones for a case.
//! So it is at a line below the heading that ends in a whole case, with only blanks in it.
//! And so it is when a further `Output` gives an answer that no case is left for.

mod cases;
mod fast;
mod lines;
mod text;
mod values;

use std::io::{ErrorKind, Read};

use crate::judge::error::{Fault, Kind, TextError, Warn};
use crate::judge::layout::{Cases, Layout};
use crate::judge::options::Options;
use crate::wording::plural;
use cases::CaseReader;
pub use cases::Question;
pub use fast::batch::Questions;
pub use lines::has_ignored_column;
use text::token::{Meaning, BYTE_ORDER_MARK};
use text::utf16::Decoder;
use text::Source;
use values::{count, labels, ValueReader};

/// The text of `input`, as a source for a reader.
pub fn decode(input: impl Read) -> impl FnMut(&mut [u8]) -> Result<usize, TextError> {
    let mut input = Decoder::new(input);
    move |into| loop {
        match input.read(into) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome.map_err(TextError::Read),
        }
    }
}

/// A whole file as other programs expect it: UTF-8, with no byte-order mark and no final Ctrl-Z.
/// Bytes of any other encoding are replaced.
pub fn plain_text(file: &[u8]) -> String {
    let mut bytes = Vec::new();
    Decoder::new(file).read_to_end(&mut bytes).expect("memory can be read");
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_end().strip_suffix('\x1a').unwrap_or(&text);
    if text.is_ascii() {
        return text.to_string();
    }
    text.split_inclusive('\n').map(|line| line.trim_start_matches(BYTE_ORDER_MARK)).collect()
}

pub struct Reader<'a> {
    layout: &'a Layout,
    options: Options,
    warn: Warn<'a>,
    case_reader: CaseReader<'a>,
    /// The cases that have been read, in all inputs and in those before this one. A file is one
    /// input, unless it is a statement with several examples.
    pub cases: u64,
    earlier_cases: u64,
    /// The squares of all the maps of this input.
    map_squares: u64,
    /// How many cases this input says that it has.
    announced: Option<u64>,
}

/// What follows a case.
enum Next {
    Case,
    EndOfInput,
    /// Text that a lenient reader leaves unread.
    Excess,
}

impl<'a> Reader<'a> {
    /// Reads what comes before the first case.
    pub fn new(
        layout: &'a Layout,
        options: Options,
        source: Source<'a>,
        warn: Warn<'a>,
    ) -> Result<Reader<'a>, TextError> {
        let mut reader = Reader {
            layout,
            options,
            warn,
            case_reader: CaseReader::new(layout, options, ValueReader::new(layout, source)),
            cases: 0,
            earlier_cases: 0,
            map_squares: 0,
            announced: None,
        };
        if !reader.start_input()? {
            return Err(TextError::Empty);
        }
        Ok(reader)
    }

    /// Offers `take` the next cases, for as far as they are at hand, cleanly written and on their
    /// boards. It says how many it has taken, and that is returned. The rest stay to be read.
    pub fn batch(
        &mut self,
        take: &mut dyn FnMut(Questions<'_>) -> Result<usize, TextError>,
    ) -> Result<usize, TextError> {
        let most = self.cases_left().unwrap_or(u64::MAX);
        let taken = self.case_reader.batch(most, take)?;
        self.cases += taken as u64;
        Ok(taken)
    }

    /// The next case, however it is written, or nothing after the last.
    pub fn question(&mut self) -> Result<Option<Question<'_>>, TextError> {
        let case = self.cases + 1;
        loop {
            let follows_count = self.follows_optional_count();
            match self.what_follows().map_err(|error| blame_the_count(error, follows_count))? {
                Next::Case => break,
                Next::EndOfInput if self.next_input()? => {}
                Next::EndOfInput | Next::Excess => return Ok(None),
            }
        }
        let follows_count = self.follows_optional_count();
        let place = |error: TextError| blame_the_count(error.in_case(case), follows_count);
        if self.case_reader.input.is_labelled {
            labels::arrange(&mut self.case_reader.input).map_err(place)?;
        }
        self.cases = case;
        let question = self.case_reader.read_case(case, self.warn).map_err(place)?;
        if self.layout.is_map {
            let (rows, columns) = question.board.sides();
            self.map_squares = self.map_squares.saturating_add(rows.saturating_mul(columns) as u64);
        }
        Ok(Some(question))
    }

    /// Skips the output of this input, and starts the next if there is one.
    fn next_input(&mut self) -> Result<bool, TextError> {
        let answers = match self.layout.is_map {
            true => std::mem::take(&mut self.map_squares),
            false => self.cases - self.earlier_cases,
        };
        Ok(self.case_reader.input.next_input(answers)? && self.start_input()?)
    }

    /// Reads the head of the next input that is not empty, and tells whether there is one.
    fn start_input(&mut self) -> Result<bool, TextError> {
        let Reader { layout, cases, .. } = *self;
        let input = &mut self.case_reader.input;
        while !input.has_more()? {
            if !input.next_input(0)? {
                return Ok(false);
            }
        }
        let is_labelled = labels::is_next(input)?;
        input.is_labelled = is_labelled;
        let lacks_count = layout.quirks.cases == Cases::OptionalCount
            && (is_labelled || !count::is_present(input, cases)?);
        let head = if lacks_count { &[] } else { &layout.head[..] };
        let count = self.case_reader.read_head(head, self.warn)?;
        self.announced = if layout.quirks.cases == Cases::One { Some(1) } else { count };
        self.earlier_cases = cases;
        Ok(true)
    }

    /// Whether the next case is the first after a number that was taken as a count.
    fn follows_optional_count(&self) -> bool {
        let is_first = self.cases == self.earlier_cases;
        is_first && self.announced.is_some() && self.layout.quirks.cases == Cases::OptionalCount
    }

    fn cases_left(&self) -> Option<u64> {
        Some(self.announced? - (self.cases - self.earlier_cases))
    }

    fn what_follows(&mut self) -> Result<Next, TextError> {
        let case = self.cases + 1;
        let cases = self.layout.quirks.cases;
        let is_complete = self.cases_left() == Some(0);
        let input = &mut self.case_reader.input;
        let has_more = input.has_more().map_err(|error| error.in_case(case))?;
        let line = input.line();
        let ends_early = |cause: &str| Fault::new(Kind::Forgivable, line, cause);
        let fault = match self.announced {
            _ if is_complete && cases == Cases::One => {
                return self.end_input("the one case that this format holds")
            }
            _ if is_complete => return self.end_input("the last announced case"),
            _ if has_more && input.take_if(Meaning::End)? => return self.end_input("END"),
            _ if has_more => return Ok(Next::Case),
            Some(count) => {
                let verb = if count == 1 { "was" } else { "were" };
                let found = self.cases - self.earlier_cases;
                let cause = format!("{} {verb} announced and {found} found", plural(count, "case"));
                Fault { case: Some(case), ..ends_early(&cause) }
            }
            None if cases == Cases::UntilEnd => {
                ends_early("expected END, but found the end of the input")
            }
            None => return Ok(Next::EndOfInput),
        };
        self.forgive(fault).map(|()| Next::EndOfInput)
    }

    /// Checks that nothing is left `after` the end.
    fn end_input(&mut self, after: &str) -> Result<Next, TextError> {
        let input = &mut self.case_reader.input;
        if !input.has_more()? {
            return Ok(Next::EndOfInput);
        }
        let (found, line) = input.describe_next()?;
        // What is left over may be the rest of a misread case, unless it starts on its own line.
        let kind = if line > input.line() { Kind::Forgivable } else { Kind::Unexpected };
        self.forgive(Fault::new(kind, line, format!("there is more after {after}: {found}")))?;
        Ok(Next::Excess)
    }

    fn forgive(&mut self, fault: Fault) -> Result<(), TextError> {
        if !self.options.lenient {
            return Err(fault.into());
        }
        (self.warn)(fault)
    }
}

/// Says so, if the error may come of taking the first number as a count.
fn blame_the_count(mut error: TextError, follows_count: bool) -> TextError {
    if let TextError::Input(fault) = &mut error {
        if follows_count && matches!(fault.kind, Kind::Unexpected | Kind::Forgivable) {
            fault.cause += "; the first number was taken as a count";
        }
    }
    error
}
