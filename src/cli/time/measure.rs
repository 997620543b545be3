//! Makes the rows of one input: it tries each solver, and says what went wrong.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use crate::cli::advice::{self, MAX_TRIED};
use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::cli::progress::Progress;
use crate::cli::time::input::{Bounded, Input};
use crate::cli::time::rival::Rival;
use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::options::Options;
use crate::judge::read::plain_text;
use crate::solver::Engine;
use crate::trial::compare::Difference;
use crate::trial::process::{Ending, Execution, Limits};
use crate::trial::program::Program;
use crate::trial::timing::{Repeats, Timing};
use crate::trial::{Judgement, Trial, Verdict};
use crate::wording::{on_one_line, quote};

/// Which solvers are timed, and how.
pub struct Setup {
    pub engines: Vec<Entrant>,
    /// Since these are timed as whole processes, so then are the engines.
    pub rivals: Vec<Rival>,
    /// What one run of a rival may take.
    pub limits: Limits,
    pub lenient: bool,
    pub repeats: Repeats,
}

pub struct Entrant {
    pub engine: Engine,
    /// Whether it is left out for an input that it cannot take.
    pub is_optional: bool,
}

/// What was found about one solver on one input.
pub struct Row {
    pub solver: String,
    pub verdict: Verdict,
    /// Absent if the input could not be read.
    pub cases: Option<u64>,
    /// Absent if the runs did not finish.
    pub timing: Option<Timing>,
    /// What went wrong, and the first warning.
    pub notes: Vec<String>,
    /// Whether it failed because an optional engine cannot take the input.
    is_refused: bool,
}

impl Row {
    fn new(solver: String) -> Row {
        Row {
            solver,
            verdict: Verdict::Unchecked,
            cases: None,
            timing: None,
            notes: Vec::new(),
            is_refused: false,
        }
    }

    fn fail(&mut self, verdict: Verdict, note: String) {
        self.verdict = verdict;
        self.notes.push(note);
    }
}

impl Setup {
    pub fn times_processes(&self) -> bool {
        !self.rivals.is_empty()
    }

    /// The name of each solver.
    pub fn solvers(&self) -> impl Iterator<Item = String> + '_ {
        let engines = self.engines.iter().map(|entrant| entrant.engine.name().to_string());
        engines.chain(self.rivals.iter().map(|rival| rival.solution.name()))
    }

    /// A row for each solver.
    pub fn measure(&self, input: &Input<'_>, progress: Progress) -> Result<Vec<Row>, Failure> {
        let mut rows: Vec<Row> = self.solvers().map(Row::new).collect();
        let (trial, judged_by) = match input.load() {
            Ok(loaded) => loaded,
            Err(cause) => {
                rows.iter_mut().for_each(|row| row.fail(Verdict::RuntimeError, cause.clone()));
                return Ok(rows);
            }
        };
        let has_expected_file = judged_by.is_some();
        let mut measurer =
            Measurer { setup: self, input, trial, judged_by, cases: None, warning: None, progress };
        let (engine_rows, rival_rows) = rows.split_at_mut(self.engines.len());
        for (entrant, row) in self.engines.iter().zip(&mut *engine_rows) {
            let options = Options { lenient: self.lenient, ..Options::new(entrant.engine) };
            measurer.engine(options, row)?;
            row.is_refused &= entrant.is_optional;
            if row.verdict == Verdict::Accepted && !has_expected_file {
                row.verdict = Verdict::Unchecked;
            }
        }
        if self.times_processes() {
            // A judge's files have no byte-order mark, and are never UTF-16.
            measurer.trial.input = plain_text(&measurer.trial.input).into_bytes();
        }
        for (rival, row) in self.rivals.iter().zip(rival_rows) {
            measurer.rival(rival, row)?;
        }
        if !engine_rows.iter().all(|row| row.is_refused) {
            rows.retain(|row| !row.is_refused);
        }
        rows.iter_mut().for_each(|row| row.cases = measurer.cases);
        rows[0].notes.extend(measurer.warning);
        Ok(rows)
    }
}

/// Why a process was not timed to the end.
enum Stop {
    NotStarted(io::Error),
    /// Its row says how it ended.
    Unfinished,
}

/// One input while it is being measured.
struct Measurer<'a> {
    setup: &'a Setup,
    input: &'a Input<'a>,
    trial: Trial<'a>,
    /// The expected file, or else the first engine that answered.
    judged_by: Option<String>,
    cases: Option<u64>,
    /// The reader's first warning.
    warning: Option<String>,
    progress: Progress,
}

impl Measurer<'_> {
    fn engine(&mut self, options: Options, row: &mut Row) -> Result<(), Failure> {
        let Input { name, dialect, .. } = self.input;
        if let Err(refusal) = dialect.accept(options) {
            row.is_refused = true;
            row.fail(Verdict::RuntimeError, format!("{name}: {refusal}"));
        } else if let Err(error) = self.in_memory(options, row) {
            let start = || Some(self.trial.input.iter().copied().take(MAX_TRIED).collect());
            let failure = advice::explain(&error, name, dialect, options, start);
            row.is_refused =
                matches!(error, TextError::Input(fault) if fault.kind == Kind::Refused);
            row.fail(Verdict::RuntimeError, failure.message.unwrap_or_default());
        } else if self.setup.times_processes() {
            let lost = |cause| Failure::usage(format!("cannot run this program again: {cause}"));
            self.engine_as_process(options, row).map_err(lost)?;
        }
        Ok(())
    }

    fn rival(&mut self, rival: &Rival, row: &mut Row) -> Result<(), Failure> {
        match rival.built_for(&self.input.dialect).expect("it was built for every input") {
            Ok(ready) => self
                .process(&ready.program, Some(self.setup.limits), row)
                .map_err(|cause| rival.solution.not_started(&cause))?,
            Err(unbuilt) => row.fail(unbuilt.verdict, unbuilt.summary.clone()),
        }
        Ok(())
    }

    fn engine_as_process(&mut self, options: Options, row: &mut Row) -> io::Result<()> {
        let mut command = vec![env::current_exe()?.into_os_string()];
        command.extend(self.input.dialect.arguments().map(OsString::from));
        command.extend([Flag::Engine.name(), options.engine.name()].map(OsString::from));
        command.extend(options.lenient.then(|| Flag::Lenient.name().into()));
        self.process(&Program::new(command)?, None, row)
    }

    /// The run that is judged comes last, so that `--warmup 0` times a cold start.
    fn in_memory(&mut self, options: Options, row: &mut Row) -> Result<(), TextError> {
        if !self.setup.times_processes() {
            row.timing = Some(self.setup.repeats.time(|run| {
                self.show_progress(run, row);
                self.answer(options, &mut io::sink())
            })?);
        }
        if self.judged_by.is_some() || self.setup.solvers().count() > 1 {
            let mut found = Bounded::default();
            self.answer(options, &mut found)?;
            let (verdict, difference) = self.trial.compare(&found.bytes);
            row.verdict = verdict;
            row.notes = self.notes(difference);
            self.judged_by.get_or_insert(format!("the engine {}", row.solver));
            self.trial.expected.get_or_insert(found.bytes);
        }
        Ok(())
    }

    fn answer(&mut self, options: Options, output: &mut dyn Write) -> Result<Duration, TextError> {
        let mut keep = |fault: Fault| {
            self.warning.get_or_insert_with(|| fault.as_warning(&self.input.name));
        };
        let (time, cases) = self.trial.answer(options, output, &mut keep)?;
        self.cases = Some(cases);
        Ok(time)
    }

    /// Times a whole process. Only a rival has limits, and is judged here: an engine is already.
    fn process(
        &mut self,
        program: &Program,
        rivals_limits: Option<Limits>,
        row: &mut Row,
    ) -> io::Result<()> {
        let timing = self.setup.repeats.time(|run| {
            self.show_progress(run, row);
            let limits = rivals_limits.unwrap_or(Limits::by_the_clock(Duration::MAX, None));
            let Judgement { verdict, difference, execution } =
                self.trial.judge(program, limits).map_err(Stop::NotStarted)?;
            if rivals_limits.is_some() && !row.verdict.is_failure() {
                self.note_verdict(verdict, difference, row);
            }
            if execution.ending != Ending::Finished {
                self.note_ending(verdict, &execution, row);
                return Err(Stop::Unfinished);
            }
            Ok(execution.time)
        });
        match timing {
            Ok(timing) => row.timing = Some(timing),
            Err(Stop::NotStarted(cause)) => return Err(cause),
            Err(Stop::Unfinished) => {}
        }
        Ok(())
    }

    fn show_progress(&mut self, run: u64, row: &Row) {
        let name = &self.input.name;
        self.progress.show(run == 1, format_args!("run {run}: {} on {name}", row.solver));
    }

    fn note_verdict(&self, verdict: Verdict, difference: Option<Difference>, row: &mut Row) {
        row.verdict = verdict;
        row.notes = self.notes(difference.filter(|_| verdict == Verdict::WrongAnswer));
        if verdict.is_failure() {
            row.notes.push("`knight-steps check` finds a small input that fails by itself".into());
        }
    }

    fn note_ending(&self, verdict: Verdict, execution: &Execution, row: &mut Row) {
        let mut note = format!("{}: {} {}", self.input.name, row.solver, execution.ending);
        match execution.ending {
            Ending::Crashed(_) => {
                let last_words = execution.stderr.lines().rfind(|line| !line.trim().is_empty());
                note.extend(last_words.map(|line| format!(", after {}", quote(line))));
            }
            Ending::TimedOut(_) if self.input.size.is_some() => {
                note += "; try a higher --limit, or fewer --cases"
            }
            Ending::TimedOut(_) => note += "; try a higher --limit, or --sizes with fewer --cases",
            Ending::OutOfMemory(_) | Ending::OutOfHeap(_) => note += "; try a higher --memory",
            Ending::Finished | Ending::OutOfProcessorTime(_) | Ending::Flooded(_) => {}
        }
        row.notes.insert(0, note);
        if !row.verdict.is_failure() {
            row.verdict = verdict;
        }
    }

    fn notes(&self, difference: Option<Difference>) -> Vec<String> {
        let (Some(difference), Some(source)) = (difference, &self.judged_by) else {
            return Vec::new();
        };
        let mut notes = vec![format!("{}: {difference}", self.input.name)];
        notes.extend(difference.input.map(|it| format!("that case: {}", on_one_line(&it))));
        notes.push(format!("judged by {source}, with {}", self.input.dialect.flag()));
        notes
    }
}
