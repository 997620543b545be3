//! Runs one file several times, and judges its answers.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::cli::catalog::Format;
use crate::cli::failure::input_name;
use crate::cli::time::compare;
use crate::cli::time::files::Input;
use crate::cli::time::progress::Progress;
use crate::judge::error::{Error, Fault};
use crate::judge::session::Options;
use crate::judge::utf16::Decoder;

pub struct Plan {
    pub options: Options,
    pub runs: u64,
    pub warmups: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// Bad input, or a file that cannot be read.
    RuntimeError,
    /// There is no expected file.
    Unchecked,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Absent if the file could not be answered.
    pub timing: Option<Timing>,
    /// What went wrong, and the first warning, each with the file's name.
    pub notes: Vec<String>,
}

pub struct Timing {
    pub cases: u64,
    pub runs: u64,
    pub median: Duration,
    pub min: Duration,
    pub max: Duration,
}

impl Plan {
    pub fn measure(&self, input: &Input, format: &Format, progress: &mut Progress) -> Outcome {
        self.try_measure(input, format, progress).unwrap_or_else(|error| Outcome {
            verdict: Verdict::RuntimeError,
            timing: None,
            notes: vec![error],
        })
    }

    fn try_measure(
        &self,
        input: &Input,
        format: &Format,
        progress: &mut Progress,
    ) -> Result<Outcome, String> {
        let name = &input.name;
        format.accept(self.options).map_err(|refusal| format!("{name}: {refusal}"))?;
        let bytes = input.read().map_err(|cause| Error::Read(cause).describe(name))?;
        let mut warning = None;
        let mut answer = |output: &mut dyn Write, progress: &mut Progress| {
            let mut warn = |fault: &Fault| {
                warning.get_or_insert_with(|| format!("warning: {name}:{fault}"));
            };
            progress.start_run(name);
            let start = Instant::now();
            match format.run(&mut &bytes[..], output, self.options, &mut warn) {
                Ok(cases) => Ok((cases, start.elapsed())),
                Err(error) => Err(format.explain(&error, name).message.unwrap_or_default()),
            }
        };

        let (mut cases, mut times) = (0, Vec::new());
        for run in 0..self.warmups + self.runs {
            let (answered, time) = answer(&mut io::sink(), progress)?;
            cases = answered;
            times.extend((run >= self.warmups).then_some(time));
        }

        // The checked run comes last, so that `--warmup 0` times a cold start.
        let (mut verdict, mut notes) = (Verdict::Unchecked, Vec::new());
        if let Some(path) = input.expected() {
            let (expected, mut found) = (read_expected(&path)?, Vec::new());
            answer(&mut found, progress)?;
            let difference = compare::first_difference(&expected, &found, format.is_map());
            verdict = if difference.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
            notes.extend(difference.map(|difference| format!("{name}: {difference}")));
        }
        notes.extend(warning);
        Ok(Outcome { verdict, timing: Some(Timing::new(cases, times)), notes })
    }
}

fn read_expected(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| Decoder::new(file).read_to_end(&mut bytes))
        .map_err(|cause| Error::Read(cause).describe(&input_name(path.as_os_str())))?;
    Ok(bytes)
}

impl Timing {
    fn new(cases: u64, mut times: Vec<Duration>) -> Timing {
        times.sort();
        let runs = times.len();
        let median = (times[(runs - 1) / 2] + times[runs / 2]) / 2;
        Timing { cases, runs: runs as u64, median, min: times[0], max: times[runs - 1] }
    }
}
