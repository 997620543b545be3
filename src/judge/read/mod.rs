//! Turns bytes into questions, as a layout directs. It neither solves nor prints.
//!
//! The ordinary way in reads a case at a time, and has every check and message. `fast` is a short
//! cut for clean cases: it takes as many as it can straight from the buffer, and leaves the first
//! that it doubts to the ordinary way. `typed` hooks in where people's files differ from judges'.
//!
//! ```text
//!             the ordinary way                      typed/
//!
//!                  bytes  <------------------------ utf16
//!                    |
//!     +--------- buffer      a window on the input
//!     |              |
//!     |          scanner     cuts tokens  <-------- statement, header
//!     |              |
//!   fast/     tokens, grid   read their values  <-- commas, rows, count, labels
//!     |              |
//!     |       case, bounds   check a case
//!     |              |
//!   Batch        Question
//! ```

mod bounds;
mod buffer;
mod case;
mod fast;
mod grid;
mod scanner;
mod tokens;
mod typed;

use std::io::{ErrorKind, Read};

use crate::judge::error::{plural, Error, Fault, Kind, Warn};
use crate::judge::layout::{Cases, Layout};
use crate::judge::options::Options;
use crate::solver::Batch;
use buffer::Source;
use case::CaseReader;
pub use case::Question;
use fast::FastReader;
use scanner::ends_line;
use tokens::Tokens;
use typed::count::{self, Count};
use typed::labels;
pub use typed::taken::Taken;
pub use typed::utf16::Decoder;

/// The text of `input`, as a source for a reader.
pub fn decode(input: impl Read) -> impl FnMut(&mut [u8]) -> Result<usize, Error> {
    let mut input = Decoder::new(input);
    move |into| loop {
        match input.read(into) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome.map_err(Error::Read),
        }
    }
}

pub struct Reader<'a> {
    layout: &'a Layout,
    options: Options,
    warn: Warn<'a>,
    ordinary: CaseReader<'a>,
    fast: Option<FastReader<'a>>,
    /// Whether the fast path has seen a row that the ordinary way must judge.
    nears_a_bad_row: bool,
    is_labelled: bool,
    pub taken: Taken,
    /// The most cases that there may be.
    announced: Option<u64>,
    /// Faults up to this case may come of taking the first number as a count.
    count_is_doubted_to: u64,
}

impl<'a> Reader<'a> {
    /// Reads what comes before the first case.
    pub fn new(
        layout: &'a Layout,
        options: Options,
        source: Source<'a>,
        warn: Warn<'a>,
    ) -> Result<Reader<'a>, Error> {
        let mut ordinary = CaseReader::new(layout, options, source);
        let tokens = &mut ordinary.tokens;
        tokens.skip_header(layout.words().next())?;
        if !tokens.has_more()? {
            return Err(Error::Empty);
        }
        let is_labelled = labels::is_next(&mut tokens.scanner, layout.quirks.labels)?;
        if is_labelled {
            tokens.commas.expect_labels();
        }
        let (head, count_is_doubted_to) = match layout.quirks.cases {
            Cases::OptionalCount if is_labelled => (&[][..], 0),
            Cases::OptionalCount => match count::decide(tokens)? {
                Count::Absent => (&[][..], 0),
                Count::Present => (&layout.head[..], 1),
                Count::Assumed => (&layout.head[..], u64::MAX),
            },
            _ => (&layout.head[..], 0),
        };
        let announced = ordinary.read_head(head, warn)?;
        if !head.is_empty() && layout.quirks.cases != Cases::OptionalCount {
            ordinary.tokens.skip_header(layout.case.first().copied())?;
        }
        let announced = if layout.quirks.cases == Cases::One { Some(1) } else { announced };
        let fast =
            FastReader::new(layout, options.engine, ordinary.values).filter(|_| !is_labelled);
        Ok(Reader {
            layout,
            options,
            warn,
            ordinary,
            fast,
            nears_a_bad_row: false,
            is_labelled,
            taken: Taken::default(),
            announced,
            count_is_doubted_to,
        })
    }

    /// The next cases, for as far as they are at hand, cleanly written and valid. It never waits.
    pub fn batch(&mut self) -> Batch<'_> {
        let Tokens { scanner, commas, rows, ahead, .. } = &mut self.ordinary.tokens;
        let Some(fast) = &mut self.fast else { return Batch::default() };
        if !ahead.is_empty() || self.nears_a_bad_row || self.taken.needs_line() {
            return Batch::default();
        }
        let most = self.announced.map_or(u64::MAX, |announced| announced - self.taken.cases);
        let text = scanner.buffer.ready();
        // A row can be checked only once all of it is at hand.
        let text = if rows.is_some() { whole_lines(text) } else { text };
        let (batch, len) = fast.read(text, most);
        if len == 0 {
            return Batch::default();
        }
        if rows.as_ref().is_some_and(|rows| !rows.passes(text, len)) {
            self.nears_a_bad_row = true;
            return Batch::default();
        }
        scanner.consume_lines(len);
        commas.count_batch(scanner.line);
        self.taken.cases += batch.len() as u64;
        batch
    }

    /// The next case, however it is written, or nothing after the last.
    pub fn question(&mut self) -> Result<Option<Question<'_>>, Error> {
        let case = self.taken.cases + 1;
        let is_doubted = case <= self.count_is_doubted_to;
        let doubt = |error: Error| if is_doubted { blame_the_count(error) } else { error };
        if !self.has_case().map_err(doubt)? {
            return Ok(None);
        }
        let place = |error: Error| doubt(error.in_case(case));
        let tokens = &mut self.ordinary.tokens;
        let line = tokens.next_line();
        tokens.commas.start_case(case == 1);
        if self.is_labelled {
            labels::read_ahead(tokens, self.layout.quirks.labels).map_err(place)?;
        }
        let question = self.ordinary.read_case(case, self.warn).map_err(place)?;
        self.taken.add_case(line);
        Ok(Some(question))
    }

    /// Whether an output or an explanation has been passed over.
    pub fn has_skipped_prose(&self) -> bool {
        self.ordinary.tokens.scanner.has_skipped_prose
    }

    fn has_case(&mut self) -> Result<bool, Error> {
        let last_line = self.ordinary.tokens.scanner.line;
        let cases = self.layout.quirks.cases;
        let has_more = self.ordinary.tokens.has_more()?;
        let ends_early = |cause: String| Fault::new(Kind::Forgivable, last_line, cause);
        let fault = match self.announced {
            Some(count) if self.taken.cases == count && !has_more => return Ok(false),
            Some(1) if self.taken.cases == 1 && cases == Cases::One => {
                self.excess("the one case that this format holds")?
            }
            Some(count) if self.taken.cases == count => self.excess("the last announced case")?,
            Some(count) if !has_more => {
                let verb = if count == 1 { "was" } else { "were" };
                let found = self.taken.cases;
                let cause = format!("{} {verb} announced and {found} found", plural(count, "case"));
                Fault { case: Some(found + 1), ..ends_early(cause) }
            }
            None if cases == Cases::UntilEnd && !has_more => {
                ends_early("expected END, but found the end of the input".to_string())
            }
            None if cases == Cases::UntilEnd && self.ordinary.tokens.take_end()? => {
                if !self.ordinary.tokens.has_more()? {
                    return Ok(false);
                }
                self.excess("END")?
            }
            _ => return Ok(has_more),
        };
        if !self.options.lenient {
            return Err(fault.into());
        }
        (self.warn)(fault).map(|()| false)
    }

    /// What is left over may be the rest of a misread case, unless it starts on a line of its own.
    fn excess(&mut self, after: &str) -> Result<Fault, Error> {
        let last_line = self.ordinary.tokens.scanner.line;
        let cause = format!("there is more after {after}: {}", self.ordinary.tokens.quote_next()?);
        let line = self.ordinary.tokens.scanner.line;
        let kind = if line > last_line { Kind::Forgivable } else { Kind::Unexpected };
        Ok(Fault::new(kind, line, cause))
    }
}

/// Says so, if the error may come of taking the first number as a count.
fn blame_the_count(mut error: Error) -> Error {
    if let Error::Input(fault) = &mut error {
        if matches!(fault.kind, Kind::Unexpected | Kind::Forgivable) {
            fault.cause += "; the first number was taken as a count";
        }
    }
    error
}

fn whole_lines(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| ends_line(byte)).map_or(0, |last| last + 1)]
}
