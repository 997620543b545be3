//! What a failure suggests. A student believes a hint, so each is given only on its own evidence.

use crate::cli::check::exam::{Outcome, Rejection};
use crate::cli::record;
use crate::generate::Purpose;
use crate::trial::cut::Finding;
use crate::trial::process::Ending;
use crate::trial::spacing::differs_only_in_line_breaks;
use crate::trial::Verdict;

pub struct Evidence<'a> {
    pub outcome: &'a Outcome<'a>,
    pub rejection: &'a Rejection<'a>,
}

impl Evidence<'_> {
    pub fn hints(&self) -> Vec<String> {
        let found = &self.rejection.found;
        if found.finding == Finding::DoesNotRepeat || found.attempt.spacing.is_some() {
            return Vec::new();
        }
        if let Some(hint) = self.on_other_judge() {
            return vec![hint];
        }
        let hints = [
            self.on_cases(),
            self.on_silence(),
            self.on_layout(),
            self.on_pypy(),
            self.on_purpose(),
        ];
        hints.into_iter().flatten().collect()
    }

    pub fn on_other_judge(&self) -> Option<String> {
        self.outcome.record.filter(|_| self.is_first_case()).and_then(record::on_other_judge)
    }

    fn on_cases(&self) -> Option<String> {
        let is_map = self.outcome.exam.dialect.layout.is_map;
        let each = if is_map { "row of the map" } else { "answer" };
        Some(match self.rejection.found.finding {
            _ if self.lacks_line_breaks() => {
                format!("The answers are right, but each {each} needs a line of its own.")
            }
            Finding::StopsAfterOne => "It answered only the first case.\n\
                                       If your judge gives one case in each file, add --cases 1."
                .to_string(),
            Finding::OnlyTogether => {
                "Each case passes alone, so one is spoiling the next. Is all state reset?".into()
            }
            _ => return None,
        })
    }

    /// A solution that has passed a file does print, whatever it did on this one.
    fn on_silence(&self) -> Option<String> {
        let execution = &self.rejection.found.attempt.judgement.execution;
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

    fn on_layout(&self) -> Option<String> {
        let exam = self.outcome.exam;
        (self.is_first_case() && !exam.is_dialect_chosen).then(|| {
            format!(
                "This is the very first case. Its layout is `{:#}`, as in {}.\n\
                 For another judge, see --format.",
                exam.dialect.layout,
                exam.dialect.name()
            )
        })
    }

    fn on_pypy(&self) -> Option<String> {
        let is_slow = self.rejection.found.attempt.judgement.verdict == Verdict::TimeLimit;
        (is_slow && self.outcome.record?.is_cpython)
            .then(|| "If your judge has PyPy, try PYTHON=pypy3.".to_string())
    }

    /// Why the failure may not matter.
    pub fn on_purpose(&self) -> Option<String> {
        let why = match self.rejection.file.stage.purpose {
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
            Purpose::Long => "A file may be this long,\nbut the judge's own files may be shorter.",
        };
        Some(format!("Every other case passed. {why}"))
    }

    /// Whether the first file failed, and held just one case.
    fn is_first_case(&self) -> bool {
        self.rejection.number == 1 && self.rejection.file.cases.len() == 1
    }

    fn lacks_line_breaks(&self) -> bool {
        let attempt = &self.rejection.found.attempt;
        let execution = &attempt.judgement.execution;
        execution.ending == Ending::Finished
            && differs_only_in_line_breaks(&attempt.expected, &execution.output)
    }
}
