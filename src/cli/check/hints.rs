//! What a failure suggests. A student believes a hint, so each is given only on its own evidence.

use std::slice;
use std::time::Duration;

use crate::cli::check::exam::{Outcome, Rejection};
use crate::cli::dialect::Dialect;
use crate::cli::flag::Flag;
use crate::cli::record;
use crate::generate::{Case, InputWriter, Purpose};
use crate::judge::judges::Runtime;
use crate::judge::layout::{Layout, Word};
use crate::listing::Listed;
use crate::trial::check::{Attempt, Checker};
use crate::trial::cores::Turn;
use crate::trial::cut::Finding;
use crate::trial::process::{Ending, Limits};
use crate::trial::program::Terms;
use crate::trial::spacing::differs_only_in_line_breaks;
use crate::trial::Verdict;

/// A search that visits each square once takes no time or memory on a board up to this side.
const SMALL_SIDE: i64 = 100;
/// A hint is not worth a longer wait, and the first case is a small one.
const TIME_FOR_A_TRY: Duration = Duration::from_secs(2);

pub struct Evidence<'a> {
    pub outcome: &'a Outcome<'a>,
    pub rejection: &'a Rejection<'a>,
    /// The one that is at fault, if that is known.
    pub case: Option<&'a Case>,
}

impl Evidence<'_> {
    pub fn hints(&self) -> Vec<String> {
        if self.rejection.found.finding == Finding::DoesNotRepeat {
            return vec!["The failure does not repeat: that input passed on the next run.".into()];
        }
        if self.attempt().spacing.is_some() {
            return Vec::new();
        }
        if let Some(hint) = self.on_other_judge().or_else(|| self.on_missing_count()) {
            return vec![hint];
        }
        let hints = [
            self.on_cases(),
            self.on_none(),
            self.on_silence(),
            self.on_layout(),
            self.on_visits().or_else(|| self.on_pypy()),
            self.on_purpose(),
        ];
        hints.into_iter().flatten().listed()
    }

    pub fn on_other_judge(&self) -> Option<String> {
        self.outcome.record.filter(|_| self.is_first_case()).and_then(record::on_other_judge)
    }

    fn on_cases(&self) -> Option<String> {
        let is_map = self.outcome.exam.dialect.layout.is_map;
        let each = if is_map { "row of the map" } else { "answer" };
        let cases = self.rejection.found.cases;
        let question = match self.attempt().judgement.verdict {
            Verdict::MemoryLimit => "Is the memory of each case freed?",
            _ => "Is all state reset?",
        };
        Some(match self.rejection.found.finding {
            _ if self.lacks_line_breaks() => {
                format!("The answers are right, but each {each} needs a line of its own.")
            }
            Finding::StopsAfterOne => "It answered only the first case.\n\
                                       If your judge gives one case in each file, add --cases 1."
                .to_string(),
            Finding::OnlyTogether => format!(
                "These {cases} cases fail only together, so one is spoiling the next. {question}"
            ),
            Finding::TooSlowTogether => format!("These {cases} cases are too slow together."),
            Finding::Unfinished => "There was no time to make the input shorter.".to_string(),
            Finding::OneCase | Finding::Uncut | Finding::DoesNotRepeat => return None,
        })
    }

    /// The driver prints what the function returns, after all that the function prints itself.
    fn on_none(&self) -> Option<String> {
        let is_python = self.outcome.solution.runtime() == Some(Runtime::Python);
        let execution = &self.attempt().judgement.execution;
        let own = String::from_utf8_lossy(execution.output.trim_ascii_end().strip_suffix(b"None")?);
        let has_returned =
            is_python && self.outcome.is_driven() && execution.ending == Ending::Finished;
        let advice = match own.lines().count() < self.rejection.found.cases {
            true => "It needs a `return` for this case.",
            false => "Give the answer with `return`, not with `print`.",
        };
        has_returned.then(|| format!("The function returned `None`. {advice}"))
    }

    /// A solution that has passed a file does print, whatever it did on this one.
    fn on_silence(&self) -> Option<String> {
        let execution = &self.attempt().judgement.execution;
        let is_silent =
            execution.ending == Ending::Finished && execution.output.trim_ascii().is_empty();
        let may_be_a_function =
            !self.outcome.solution.is_source() && self.outcome.exam.dialect.function().is_some();
        let advice = match may_be_a_function {
            true => "If it is only a function, give check the source,\nand it supplies the main.",
            false => "It may use files, or expect the input of another judge.",
        };
        (self.is_first_case() && is_silent).then(|| format!("It printed nothing. {advice}"))
    }

    /// It tries the first case again with no count: on the judge's lines, and then on one line.
    fn on_missing_count(&self) -> Option<String> {
        let (dialect, case) = (&self.outcome.exam.dialect, self.case?);
        let has_flooded = matches!(self.attempt().judgement.execution.ending, Ending::Flooded(_));
        if !self.is_first_case()
            || self.outcome.is_driven()
            || has_flooded
            || !dialect.layout.has(Word::Count)
        {
            return None;
        }
        let uncounted = dialect.layout.varied(false, dialect.layout.base);
        let on_one_line = Layout { line_ends: Vec::new(), ..uncounted.clone() };
        let passes = |layout: &Layout| {
            let input = InputWriter::of(layout, case, slice::from_ref(case));
            let (expected, limits) = (self.attempt().expected.clone(), self.attempt().limits);
            let limits = Limits { time: limits.time.min(TIME_FOR_A_TRY), ..limits };
            let checker = Checker { layout, ..self.outcome.checker };
            let attempt = checker.run(input, expected, Terms::silent(limits, Turn::Beside));
            attempt.is_ok_and(|attempt| !attempt.judgement.verdict.is_failure())
        };
        let layout = [uncounted, on_one_line].into_iter().find(passes)?;
        let advised = Dialect { format: None, layout };
        let (range, mut flags) =
            (dialect.range(), format!("{} {} 1", advised.flag_with_lines(), Flag::Cases));
        if range != advised.range() && advised.layout.fixed_board().is_none() {
            flags += &format!(" {} {}..{}", Flag::Size, range.least, range.most);
        }
        Some(format!(
            "It reads one case, with no count before it. To test it as it is, use\n{flags}"
        ))
    }

    fn on_layout(&self) -> Option<String> {
        let exam = self.outcome.exam;
        (self.is_first_case() && !exam.is_dialect_chosen && !self.outcome.is_driven()).then(|| {
            format!(
                "This is the very first case. Its layout is `{:#}`, as in {}.\n\
                 For another judge, see --format.",
                exam.dialect.layout,
                exam.dialect.name()
            )
        })
    }

    pub fn on_visits(&self) -> Option<String> {
        let (found, (rows, columns)) = (&self.rejection.found, self.case?.values.size);
        let execution = &found.attempt.judgement.execution;
        let is_too_much = match found.attempt.judgement.verdict {
            // One that only waits visits nothing.
            Verdict::TimeLimit => execution.processor_time > execution.time / 20,
            verdict => verdict == Verdict::MemoryLimit,
        };
        let is_small = (1..=SMALL_SIDE).contains(&rows.max(columns)) && found.cases == 1;
        (is_too_much && is_small && found.finding != Finding::DoesNotRepeat).then(|| {
            "This board is small, so the search probably visits squares many times.\n\
             Mark each square when it joins the queue, not when it leaves."
                .to_string()
        })
    }

    fn on_pypy(&self) -> Option<String> {
        let is_slow = self.attempt().judgement.verdict == Verdict::TimeLimit;
        (is_slow && self.outcome.record?.is_cpython)
            .then(|| "If your judge has PyPy, try PYTHON=pypy3.".to_string())
    }

    /// Why the failure may not matter.
    pub fn on_purpose(&self) -> Option<String> {
        let why = match self.rejection.file?.stage.purpose {
            Purpose::Ordinary | Purpose::Largest | Purpose::Full => return None,
            Purpose::Doubtful if self.outcome.exam.dialect.format.is_none() => {
                "The layout allows this one,\nbut the judge's own files may have no such case."
            }
            Purpose::Doubtful => {
                "The statement allows this one,\nbut the judge's own files may have no such case."
            }
            Purpose::Heaviest => {
                "The statement allows this file,\nbut the judge's own files may be easier."
            }
            Purpose::Long | Purpose::LongSearches => {
                "A file may be this long,\nbut the judge's own files may be shorter."
            }
        };
        Some(format!("Every other case passed. {why}"))
    }

    fn attempt(&self) -> &Attempt {
        &self.rejection.found.attempt
    }

    /// Whether the first test file failed, and held just one case.
    fn is_first_case(&self) -> bool {
        !self.outcome.has_passed_a_file()
            && self.rejection.file.is_some_and(|it| it.cases.len() == 1)
    }

    fn lacks_line_breaks(&self) -> bool {
        let execution = &self.attempt().judgement.execution;
        execution.ending == Ending::Finished
            && differs_only_in_line_breaks(&self.attempt().expected, &execution.output)
    }
}
