//! Judges and times every solver on one input.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use crate::cli::advice::{self, MAX_TRIED};
use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::cli::held::Held;
use crate::cli::progress::Progress;
use crate::cli::time::entrant::{Entrant, Rival};
use crate::cli::time::input::Input;
use crate::cli::time::results::{Cell, Heat};
use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::options::Options;
use crate::judge::read::plain_text;
use crate::listing::Listed;
use crate::solver::Engine;
use crate::trial::compare::Difference;
use crate::trial::cores::Turn;
use crate::trial::process::{Ending, Execution, Limits};
use crate::trial::program::{Program, Terms};
use crate::trial::timing::{Repeats, Timing};
use crate::trial::{crash, Judgement, Trial, Verdict};
use crate::wording::{on_one_line, printable};

/// A run in memory that is shorter than this would mostly measure the caches, which the solver
/// before it has emptied.
const SHORT_RUN: Duration = Duration::from_millis(1);
/// The most characters of an exception that are quoted.
const MAX_QUOTED: usize = 200;

/// Which solvers are timed, and how.
pub struct Race {
    /// The engines come first.
    pub entrants: Vec<Entrant>,
    /// What one run of a rival may take.
    pub limits: Limits,
    pub lenient: bool,
    pub repeats: Repeats,
}

impl Race {
    /// Rivals can be timed only so, and then the engines are too.
    pub fn times_processes(&self) -> bool {
        self.entrants.iter().any(Entrant::is_rival)
    }

    pub fn method(&self) -> &'static str {
        if self.times_processes() {
            "as whole processes"
        } else {
            "in memory"
        }
    }

    /// Measures the entrants that pass `is_in`, by their index.
    pub fn measure(
        &self,
        input: &Input<'_>,
        is_in: &dyn Fn(usize) -> bool,
        progress: Progress,
    ) -> Result<Heat, Failure> {
        let cells = (0..self.entrants.len()).map(|index| is_in(index).then_some(Cell::UNTRIED));
        let mut heat = Heat {
            name: input.name.clone(),
            size: input.size,
            cases: None,
            has_expected_file: false,
            warning: None,
            cells: cells.listed(),
        };
        let (trial, judged_by) = match input.load() {
            Ok(loaded) => loaded,
            Err(cause) => {
                let cells = heat.cells.iter_mut().flatten();
                cells.for_each(|cell| cell.fail(Verdict::RuntimeError, cause.clone()));
                return Ok(heat);
            }
        };
        heat.has_expected_file = judged_by.is_some();
        let mut measurer = Measurer { race: self, input, trial, judged_by, heat, progress };
        if self.times_processes() {
            measurer.judge_engines();
            // A judge's files have no byte-order sign, and are never UTF-16.
            measurer.trial.input = plain_text(&measurer.trial.input).into_bytes();
            measurer.take_turns()?;
        } else {
            // In this order, `--warmup 0` times a cold start.
            measurer.take_turns()?;
            measurer.judge_engines();
        }
        Ok(measurer.heat)
    }

    fn options(&self, engine: Engine) -> Options {
        Options { lenient: self.lenient, ..Options::new(engine) }
    }
}

/// One input while it is being measured.
struct Measurer<'a> {
    race: &'a Race,
    input: &'a Input<'a>,
    trial: Trial<'a>,
    /// The expected file, or else the first engine that answered.
    judged_by: Option<String>,
    heat: Heat,
    progress: Progress,
}

impl Measurer<'_> {
    /// Gives each engine its verdict, and leaves out an optional one that cannot take the input.
    fn judge_engines(&mut self) {
        let mut refused = Vec::new();
        for (index, entrant) in self.race.entrants.iter().enumerate() {
            let &Entrant::Engine { engine, is_optional } = entrant else { continue };
            let Some(mut cell) = self.heat.cells[index].take() else { continue };
            let is_refused = !self.judge_engine(engine, &mut cell);
            refused.push((index, is_refused && is_optional));
            self.heat.cells[index] = Some(cell);
        }
        if !refused.iter().all(|&(_, is_refused)| is_refused) {
            for (index, _) in refused.into_iter().filter(|&(_, is_refused)| is_refused) {
                self.heat.cells[index] = None;
            }
        }
    }

    /// Tells whether the input is within the engine's limits.
    fn judge_engine(&mut self, engine: Engine, cell: &mut Cell) -> bool {
        let Input { name, dialect, .. } = self.input;
        let options = self.race.options(engine);
        if let Err(refusal) = dialect.accept(options) {
            cell.fail(Verdict::RuntimeError, format!("{name}: {refusal}"));
            return false;
        }
        let has_use_for_answers = self.judged_by.is_some() || self.race.entrants.len() > 1;
        if !has_use_for_answers && cell.timing.is_some() {
            return true;
        }
        let mut found = Held::default();
        if let Err(error) = self.answer(options, &mut found) {
            let start = || Some(self.trial.input.iter().copied().take(MAX_TRIED).listed());
            let failure = advice::explain(&error, name, dialect, options, start);
            cell.fail(Verdict::RuntimeError, failure.message.unwrap_or_default());
            return !matches!(error, TextError::Input(fault) if fault.kind == Kind::Refused);
        }
        let (verdict, difference) = self.trial.compare(&found.bytes);
        // To agree with another engine is no AC.
        if verdict.is_failure() || self.heat.has_expected_file {
            cell.verdict = verdict;
            cell.failure = self.describe_difference(difference);
        }
        self.judged_by.get_or_insert(format!("the engine {}", engine.name()));
        self.trial.expected.get_or_insert(found.bytes);
        true
    }

    /// Each solver runs once in each round, so a change in the machine's speed hits all alike.
    fn take_turns(&mut self) -> Result<(), Failure> {
        let Repeats { runs, warmups } = self.race.repeats;
        let can_run = |cell: &Cell| cell.verdict != Verdict::RuntimeError;
        let start = |cell: &Option<Cell>| cell.as_ref().is_some_and(can_run).then(Vec::new);
        // A solver that has not finished a run has no times, and runs no more.
        let mut times: Vec<Option<Vec<Duration>>> = self.heat.cells.iter().map(start).listed();
        for round in 1..=warmups + runs {
            for (index, own_times) in times.iter_mut().enumerate() {
                let Some(so_far) = own_times else { continue };
                let (solver, name) = (self.race.entrants[index].name(), &self.input.name);
                self.progress.show(round == 1, format_args!("run {round}: {solver} on {name}"));
                match self.run(index, so_far.last().copied())? {
                    Some(time) => so_far.push(time),
                    None => *own_times = None,
                }
            }
        }
        for (cell, times) in self.heat.cells.iter_mut().zip(times) {
            if let (Some(cell), Some(mut times)) = (cell, times) {
                cell.timing = Some(Timing::new(times.split_off(warmups as usize)));
            }
        }
        Ok(())
    }

    /// The time of one run of the entrant at `index`, if it finishes.
    fn run(&mut self, index: usize, last: Option<Duration>) -> Result<Option<Duration>, Failure> {
        let engine = match self.race.entrants[index] {
            Entrant::Engine { engine, .. } => engine,
            Entrant::Rival(ref rival) => return self.run_rival(index, rival),
        };
        let (options, dialect) = (self.race.options(engine), &self.input.dialect);
        if !self.race.times_processes() {
            return Ok(self.run_in_memory(options, last));
        }
        let limits = Limits::by_the_clock(Duration::MAX, None);
        let judgement = own_program(dialect, options)
            .and_then(|program| self.judge(&program, limits))
            .map_err(|cause| Failure::usage(format!("cannot run this program again: {cause}")))?;
        Ok(self.finish_run(index, judgement))
    }

    fn judge(&self, program: &Program, limits: Limits) -> io::Result<Judgement> {
        self.trial.judge(program, Terms::silent(limits, Turn::Alone))
    }

    /// A failure is told later, when the engine is judged.
    fn run_in_memory(&mut self, options: Options, last: Option<Duration>) -> Option<Duration> {
        self.input.dialect.accept(options).ok()?;
        if self.race.repeats.warmups > 0 && last.is_some_and(|time| time < SHORT_RUN) {
            self.answer(options, &mut io::sink()).ok()?;
        }
        self.answer(options, &mut io::sink()).ok()
    }

    fn answer(&mut self, options: Options, output: &mut dyn Write) -> Result<Duration, TextError> {
        let mut keep = |fault: Fault| {
            self.heat.warning.get_or_insert_with(|| fault.as_warning(&self.input.name));
        };
        let (time, cases) = self.trial.answer(options, output, &mut keep)?;
        self.heat.cases = Some(cases);
        Ok(time)
    }

    fn run_rival(&mut self, index: usize, rival: &Rival) -> Result<Option<Duration>, Failure> {
        let build = rival.built_for(&self.input.dialect).expect("it was built for every input");
        let (verdict, cause) = match build {
            Err(unbuilt) => (unbuilt.verdict, unbuilt.report.clone()),
            Ok(ready) => match self.judge(&ready.program, self.race.limits) {
                Ok(judgement) => return Ok(self.finish_run(index, judgement)),
                Err(cause) if rival.is_alone => return Err(rival.solution.not_started(&cause)),
                Err(cause) => {
                    let failure = rival.solution.not_started(&cause);
                    (Verdict::NotRun, failure.message.unwrap_or_default())
                }
            },
        };
        self.heat.cells[index].iter_mut().for_each(|cell| cell.fail(verdict, cause.clone()));
        Ok(None)
    }

    /// Notes how a process did, unless an earlier run has failed. Returns its time if it finished.
    fn finish_run(&mut self, index: usize, judgement: Judgement) -> Option<Duration> {
        let Judgement { verdict, difference, execution } = judgement;
        let has_finished = execution.ending == Ending::Finished;
        let mut failure = Vec::from_iter((!has_finished).then(|| self.describe_ending(&execution)));
        if verdict == Verdict::WrongAnswer {
            failure.extend(self.describe_difference(difference));
        }
        // An engine has been judged already.
        let is_news = self.race.entrants[index].is_rival() || !has_finished;
        let cell = self.heat.cells[index].as_mut()?;
        if is_news && !cell.verdict.is_failure() {
            cell.verdict = verdict;
            cell.failure = failure;
        }
        has_finished.then_some(execution.time)
    }

    fn describe_ending(&self, execution: &Execution) -> String {
        let more = match execution.ending {
            Ending::Crashed(_) => crash::cause(&execution.stderr)
                .map_or(String::new(), |it| format!(", after \"{:.MAX_QUOTED$}\"", printable(&it))),
            Ending::TimedOut(_) if self.input.size.is_some() => {
                "; try a higher --limit, or fewer --cases".into()
            }
            Ending::TimedOut(_) => "; try a higher --limit, or --sizes with fewer --cases".into(),
            Ending::OutOfMemory(_) | Ending::OutOfHeap(_) => "; try a higher --memory".into(),
            Ending::Finished | Ending::OutOfProcessorTime(_) | Ending::Flooded(_) => String::new(),
        };
        format!("{}: it {}{more}", self.input.name, execution.ending)
    }

    fn describe_difference(&self, difference: Option<Difference>) -> Vec<String> {
        let (Some(difference), Some(source)) = (difference, &self.judged_by) else {
            return Vec::new();
        };
        let mut lines = vec![format!("{}: {difference}", self.input.name)];
        lines.extend(difference.input.map(|it| format!("that case: {}", on_one_line(&it))));
        lines.push(format!("judged by {source}, with {}", self.input.dialect.flag()));
        lines
    }
}

/// This very program, as it answers standard input.
fn own_program(dialect: &Dialect, options: Options) -> io::Result<Program> {
    let mut command = vec![env::current_exe()?.into_os_string()];
    command.extend(dialect.arguments().map(OsString::from));
    command.extend([Flag::Engine.name(), options.engine.name()].map(OsString::from));
    command.extend(options.lenient.then(|| Flag::Lenient.name().into()));
    Program::new(command)
}
