//! One run over one input: its state, and the ways that cases follow one another.

use std::collections::VecDeque;
use std::io::{Read, Write};

use crate::judge::buffer::Buffer;
use crate::judge::error::{plural, quote, Error, Fault};
use crate::judge::printer::Printer;
use crate::judge::scanner::Scanner;
use crate::solver::board::Board;
use crate::solver::engine::{Engine, Solver};
use crate::solver::error::Error as Refusal;
use crate::solver::square::Square;

/// A format: it reads every case of a session's input, and prints the answers.
pub type Format = fn(&mut Session<'_>) -> Result<(), Error>;

pub type Router = fn(&mut Solver, &Board, Square, Square) -> Result<Option<Vec<Square>>, Refusal>;

#[derive(Clone, Copy)]
pub struct Options {
    pub engine: Engine,
    /// How to find the route that follows each answer, if one does. With a plain switch here, every
    /// bundle would have to carry the code for routes.
    pub router: Option<Router>,
    /// Accept, with a warning, data that breaks its own statement.
    pub lenient: bool,
}

pub struct Session<'a> {
    pub scanner: Scanner<'a>,
    pub solver: Solver,
    pub options: Options,
    /// Numbers that were read ahead, with their lines. They come before the scanner's words.
    pub read_ahead: VecDeque<(i64, u64)>,
    /// The case being read, counted from 1.
    pub case: Option<u64>,
    /// The cases that have been started, and the most that may be.
    pub cases: u64,
    pub announced: u64,
    warn: &'a mut dyn FnMut(&Fault),
}

impl<'a> Session<'a> {
    pub fn new(
        input: &'a mut dyn Read,
        output: &'a mut dyn Write,
        options: Options,
        warn: &'a mut dyn FnMut(&Fault),
    ) -> Session<'a> {
        let buffer = Buffer::new(input, Printer::new(output));
        Session {
            scanner: Scanner { buffer, punctuated: false },
            solver: Solver::new(options.engine),
            options,
            read_ahead: VecDeque::new(),
            case: None,
            cases: 0,
            announced: u64::MAX,
            warn,
        }
    }

    /// Answers the whole input. Earlier answers are written even if a later case is bad.
    pub fn run(
        &mut self,
        format: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.scanner.skip_preamble()?;
        let outcome = if self.has_more()? { format(self) } else { Err(Error::Empty) };
        self.printer().flush().and(outcome)
    }

    pub fn printer(&mut self) -> &mut Printer<'a> {
        &mut self.scanner.buffer.tied
    }

    pub fn has_more(&mut self) -> Result<bool, Error> {
        Ok(!self.read_ahead.is_empty() || self.scanner.skip_to_word()?)
    }

    /// Answers one case.
    pub fn one_case(&mut self, case: impl Fn(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        self.cases += 1;
        self.case = Some(self.cases);
        case(self)?;
        self.case = None;
        Ok(())
    }

    /// Answers the `count` cases that the input announced, which must be all that it holds.
    pub fn counted_cases(
        &mut self,
        count: u64,
        case: impl Fn(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.announced = count;
        while self.cases < count {
            if !self.has_more()? {
                let found = self.cases;
                self.case = Some(found + 1);
                let verb = if count == 1 { "was" } else { "were" };
                let cause =
                    format!("{} {} announced and {} found", plural(count, "case"), verb, found);
                return self.tolerate(cause);
            }
            self.one_case(&case)?;
        }
        self.expect_end("the last announced case")
    }

    /// Answers cases for as long as there is input.
    pub fn cases_to_the_end(
        &mut self,
        case: impl Fn(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.has_more()? {
            self.one_case(&case)?;
        }
        if self.cases == 0 {
            return Err(Error::Empty);
        }
        Ok(())
    }

    /// Answers the case of a format that has one to a file.
    pub fn only_case(
        &mut self,
        case: impl Fn(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.one_case(case)?;
        self.expect_end("the one case that this format holds")
    }

    pub fn expect_end(&mut self, after: &str) -> Result<(), Error> {
        if !self.has_more()? {
            return Ok(());
        }
        let found = match self.read_ahead.front() {
            Some(&(number, line)) => {
                self.scanner.buffer.mark_line(line);
                quote(number.to_string().as_bytes())
            }
            None => quote(self.scanner.peek_word()?),
        };
        self.tolerate(format!("there is more after {}: {}", after, found))
    }

    /// Refuses a board that the engine cannot take, before any more of its case is read.
    pub fn admit(&mut self, board: &Board) -> Result<(), Error> {
        self.solver.method(board).map(|_| ()).map_err(|refusal| self.error(refusal))
    }

    /// An error at the word that was last read or peeked.
    pub fn error(&mut self, cause: impl ToString) -> Error {
        Error::Input(Box::new(self.fault(cause.to_string())))
    }

    /// An error for a next word that is not `wanted`, or is missing. `hint` may add advice.
    pub fn expected(&mut self, wanted: &str, hint: fn(&[u8]) -> &'static str) -> Error {
        let found = match self.scanner.peek_word() {
            Err(error) => return error,
            Ok([]) => "the end of the input".to_string(),
            Ok(word) => quote(word) + hint(word),
        };
        self.error(format!("expected {}, but found {}", wanted, found))
    }

    /// A warning if the run is lenient, and otherwise an error.
    pub fn tolerate(&mut self, cause: String) -> Result<(), Error> {
        if !self.options.lenient {
            return Err(self.error(cause + "; see --lenient"));
        }
        self.warn(cause)
    }

    pub fn warn(&mut self, cause: String) -> Result<(), Error> {
        self.printer().flush()?;
        let fault = self.fault(cause);
        (self.warn)(&fault);
        Ok(())
    }

    fn fault(&mut self, cause: String) -> Fault {
        Fault { line: self.scanner.buffer.marked_line(), case: self.case, cause }
    }
}
