//! Runs each solver several times on one input, and judges its answers.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::cli::advice::{self, MAX_TRIED};
use crate::cli::failure::Failure;
use crate::cli::time::compare;
use crate::cli::time::input::{Held, Input, Reference};
use crate::cli::time::program::{Program, Stop};
use crate::cli::time::progress::Progress;
use crate::cli::time::row::{Row, Timing, Verdict};
use crate::judge::answer::answer;
use crate::judge::{Error, Fault, Kind, Options};
use crate::solver::Engine;

/// A program may print this much, and four times the right answers besides.
const SPARE_OUTPUT: usize = 16 << 20;

pub struct Plan {
    pub engines: Vec<Engine>,
    /// Whether an engine that cannot take an input is left out for it.
    pub skips_refusals: bool,
    /// The user's own program. Since it is timed as a whole process, so then are the engines.
    pub rival: Option<Program>,
    pub lenient: bool,
    pub runs: u64,
    pub warmups: u64,
}

/// One input while it is being measured.
struct Trial<'a> {
    plan: &'a Plan,
    input: &'a Input<'a>,
    bytes: Arc<Vec<u8>>,
    /// The expected file, or else the first engine's answers.
    reference: Option<Reference>,
    has_expected_file: bool,
    cases: Option<u64>,
    warning: Option<String>,
    progress: &'a mut Progress,
}

/// Why a solver has no times.
enum Setback {
    /// The engine cannot take this input.
    Refused(String),
    Failed(Verdict, String),
    /// No input would fare better.
    Fatal(String),
}

impl Plan {
    /// The name of each solver.
    pub fn solvers(&self) -> impl Iterator<Item = String> + '_ {
        let engines = self.engines.iter().map(|engine| engine.name().to_string());
        engines.chain(self.rival.iter().map(Program::name))
    }

    /// A row for each solver.
    pub fn measure(&self, input: &Input<'_>, progress: &mut Progress) -> Result<Vec<Row>, Failure> {
        let (bytes, reference) = match input.read().and_then(|it| Ok((it, input.expected()?))) {
            Ok((bytes, reference)) => (Arc::new(bytes), reference),
            Err(cause) => {
                let row =
                    |solver: String| Row::failed(&solver, Verdict::RuntimeError, cause.clone());
                return Ok(self.solvers().map(row).collect());
            }
        };
        let (has_expected_file, cases, warning) = (reference.is_some(), None, None);
        let mut trial = Trial {
            plan: self,
            input,
            bytes,
            reference,
            has_expected_file,
            cases,
            warning,
            progress,
        };
        let mut outcomes: Vec<_> =
            self.engines.iter().map(|&engine| trial.engine(engine)).collect();
        let may_skip = self.skips_refusals
            && outcomes.iter().any(|it| !matches!(it, Err(Setback::Refused(_))));
        outcomes.extend(self.rival.iter().map(|rival| trial.rival(rival)));

        let mut rows = Vec::new();
        for (solver, outcome) in self.solvers().zip(outcomes) {
            let mut row = match outcome {
                Ok((verdict, timing, notes)) => {
                    Row { solver, verdict, cases: None, timing: Some(timing), notes }
                }
                Err(Setback::Refused(_)) if may_skip => continue,
                Err(Setback::Refused(note)) => Row::failed(&solver, Verdict::RuntimeError, note),
                Err(Setback::Failed(verdict, note)) => Row::failed(&solver, verdict, note),
                Err(Setback::Fatal(message)) => return Err(Failure::usage(message)),
            };
            row.cases = trial.cases;
            row.notes.extend(trial.warning.take());
            rows.push(row);
        }
        Ok(rows)
    }
}

type Outcome = Result<(Verdict, Timing, Vec<String>), Setback>;

impl Trial<'_> {
    fn engine(&mut self, engine: Engine) -> Outcome {
        let options = Options { lenient: self.plan.lenient, ..Options::new(engine) };
        let refused = |refusal: String| Setback::Refused(format!("{}: {refusal}", self.input.name));
        self.input.dialect.accept(options).map_err(refused)?;

        // In memory the checked run comes last, so that `--warmup 0` times a cold start.
        let mut timing = None;
        if self.plan.rival.is_none() {
            timing = Some(self.repeat(engine.name(), |it| it.answer(options, &mut io::sink()))?);
        }
        let mut notes = Vec::new();
        if self.reference.is_some() || self.plan.solvers().count() > 1 {
            let mut found = Held(Vec::new());
            self.answer(options, &mut found)?;
            notes = self.faults(&found.0);
            let source = format!("the engine {}", engine.name());
            self.reference.get_or_insert(Reference { text: found.0, source });
        }
        let timing = match timing {
            Some(timing) => timing,
            None => {
                let ourselves = self.ourselves(options)?;
                self.repeat(engine.name(), |it| it.run(&ourselves).map(|(time, _)| time))?
            }
        };
        Ok((verdict(&notes, self.has_expected_file), timing, notes))
    }

    fn rival(&mut self, rival: &Program) -> Outcome {
        let mut notes = Vec::new();
        let timing = self.repeat(&rival.name(), |trial| {
            let (time, found) = trial.run(rival)?;
            if notes.is_empty() {
                notes = trial.faults(&found);
            }
            Ok(time)
        })?;
        Ok((verdict(&notes, self.reference.is_some()), timing, notes))
    }

    fn repeat(
        &mut self,
        solver: &str,
        mut run: impl FnMut(&mut Self) -> Result<Duration, Setback>,
    ) -> Result<Timing, Setback> {
        let mut times = Vec::new();
        for number in 1..=self.plan.warmups + self.plan.runs {
            self.progress.show(number, &self.input.name, solver);
            times.extend(Some(run(self)?).filter(|_| number > self.plan.warmups));
        }
        Ok(Timing::new(times))
    }

    /// Answers in this process.
    fn answer(&mut self, options: Options, output: &mut dyn Write) -> Result<Duration, Setback> {
        let (Input { name, dialect, .. }, bytes) = (self.input, &self.bytes[..]);
        let mut warn = |fault: &Fault| {
            self.warning.get_or_insert_with(|| format!("warning: {name}:{fault}"));
        };
        let start = Instant::now();
        let outcome = answer(&dialect.layout, options, &mut { bytes }, output, &mut warn);
        let time = start.elapsed();
        self.cases = Some(outcome.map(|tally| tally.cases).map_err(|error| {
            let start = || Some(bytes[..bytes.len().min(MAX_TRIED)].to_vec());
            let note = advice::explain(&error, name, (dialect, options), start)
                .message
                .unwrap_or_default();
            match error {
                Error::Input(fault) if fault.kind == Kind::Refused => Setback::Refused(note),
                _ => Setback::Failed(Verdict::RuntimeError, note),
            }
        })?);
        Ok(time)
    }

    /// Answers in another process.
    fn run(&self, program: &Program) -> Result<(Duration, Vec<u8>), Setback> {
        let most = SPARE_OUTPUT + 4 * self.reference.as_ref().map_or(0, |it| it.text.len());
        program.run(&self.bytes, most).map_err(|stop| {
            let (name, solver) = (&self.input.name, program.name());
            let failed = |verdict: Verdict, what: String| {
                Setback::Failed(verdict, format!("{name}: {solver} {what}"))
            };
            match stop {
                Stop::NotStarted(cause) => Setback::Fatal(format!("cannot run {solver}: {cause}")),
                Stop::Crashed(how) => failed(Verdict::RuntimeError, format!("ended with {how}")),
                Stop::TimedOut(limit) => {
                    failed(Verdict::TimeLimit, format!("was killed after {limit:?}"))
                }
                Stop::Flooded => failed(
                    Verdict::WrongAnswer,
                    format!("was killed after printing {} MiB", most >> 20),
                ),
            }
        })
    }

    fn ourselves(&self, options: Options) -> Result<Program, Setback> {
        let lost = |cause: io::Error| Setback::Fatal(format!("cannot find this program: {cause}"));
        let mut words = vec![env::current_exe().map_err(lost)?.into_os_string()];
        words.extend(self.input.dialect.arguments().map(OsString::from));
        words.extend(["--engine", options.engine.name()].map(OsString::from));
        words.extend(options.lenient.then(|| "--lenient".into()));
        Ok(Program::new(words, Duration::MAX))
    }

    /// The lines that say where `found` is wrong, if it is.
    fn faults(&self, found: &[u8]) -> Vec<String> {
        let Some(reference) = &self.reference else { return Vec::new() };
        compare::describe(self.input, &self.bytes, reference, found)
    }
}

fn verdict(faults: &[String], is_checked: bool) -> Verdict {
    match (faults, is_checked) {
        ([], true) => Verdict::Accepted,
        ([], false) => Verdict::Unchecked,
        _ => Verdict::WrongAnswer,
    }
}
