//! Runs an engine or another [`program`] on an input, and judges and times it. Nothing here prints.
//!
//! [`compile`] makes a program from a source. [`check`] tries one on a test set, by a judge's
//! [`rules`]. [`cut`] makes a failing file shorter. [`process`] runs every command when one of
//! the [`cores`] is free, and asks [`system`] to measure and stop it.

mod alias;
mod capture;
pub mod check;
pub mod compare;
pub mod compile;
pub mod cores;
pub mod crash;
pub mod cut;
pub mod files;
mod jvm;
pub mod kind;
pub mod leftovers;
pub mod naming;
pub mod process;
pub mod program;
pub mod rules;
mod scratch;
pub mod spacing;
pub mod system;
pub mod timing;
mod verdict;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::judge::answer::answer;
use crate::judge::error::{Fault, TextError};
use crate::judge::judges::Comparison;
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use compare::Difference;
use process::{Ending, Execution};
use program::{Program, Terms, SPARE_OUTPUT};

pub use verdict::Verdict;

/// What Java, Python and commands get beyond the judge's memory, since a runtime takes some itself.
pub const RUNTIME_BYTES: u64 = 64 << 20;

/// An input in memory, and any answers to judge by.
pub struct Trial<'a> {
    pub layout: &'a Layout,
    pub comparison: Comparison,
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

/// How another program fared.
pub struct Judgement {
    pub verdict: Verdict,
    pub difference: Option<Difference>,
    pub execution: Execution,
}

impl Trial<'_> {
    /// Answers in this process. Returns how long it took, and the number of cases.
    pub fn answer(
        &self,
        options: Options,
        output: &mut dyn Write,
        forgiven: &mut dyn FnMut(Fault),
    ) -> Result<(Duration, u64), TextError> {
        let start = Instant::now();
        let tally = answer(self.layout, options, &mut &self.input[..], output, forgiven)?;
        Ok((start.elapsed(), tally.cases))
    }

    /// Runs `program` once, and judges what it printed before how it ended.
    /// The error is that it could not be started.
    pub fn judge(&self, program: &Program, terms: Terms<'_>) -> io::Result<Judgement> {
        let most = SPARE_OUTPUT + 4 * self.expected.as_ref().map_or(0, Vec::len);
        let execution = program.run(&self.input, terms, most)?;
        let mut output = &execution.output[..];
        if execution.ending != Ending::Finished {
            // Its last line may be cut short.
            output = &output[..output.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)];
        }
        let (verdict, difference) = self.compare(output);
        let verdict = match execution.ending {
            _ if difference.as_ref().is_some_and(|it| it.found.is_some()) => Verdict::WrongAnswer,
            Ending::Finished => verdict,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::TimedOut(_) | Ending::OutOfProcessorTime(_) => Verdict::TimeLimit,
            Ending::OutOfMemory(_) | Ending::OutOfHeap(_) => Verdict::MemoryLimit,
            Ending::Flooded(_) => Verdict::WrongAnswer,
        };
        Ok(Judgement { verdict, difference, execution })
    }

    /// Judges a whole output.
    pub fn compare(&self, found: &[u8]) -> (Verdict, Option<Difference>) {
        let Some(expected) = &self.expected else { return (Verdict::Unchecked, None) };
        match Difference::first(self.layout, self.comparison, &self.input, expected, found) {
            None => (Verdict::Accepted, None),
            difference => (Verdict::WrongAnswer, difference),
        }
    }
}
