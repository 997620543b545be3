//! What a failure suggests. A student believes a hint, so each is given only on its own evidence.

use crate::cli::dialect::Dialect;
use crate::generate::Purpose;
use crate::trial::cut::{Counterexample, Finding};
use crate::trial::process::Ending;
use crate::trial::spacing::differs_only_in_line_breaks;

pub struct Evidence<'a> {
    pub found: &'a Counterexample,
    pub dialect: &'a Dialect,
    pub is_dialect_chosen: bool,
    pub is_source: bool,
    /// Whether the first file failed, and held just one case.
    pub is_first_case: bool,
    pub purpose: Purpose,
}

impl Evidence<'_> {
    /// Whole lines, or none.
    pub fn hints(&self) -> String {
        if self.found.finding == Finding::DoesNotRepeat {
            return String::new();
        }
        let mut hints = String::new();
        if self.lacks_line_breaks() {
            let each = if self.dialect.layout.is_map { "row of the map" } else { "answer" };
            hints += &format!("The answers are right, but each {each} needs a line of its own.\n");
        } else if self.found.finding == Finding::StopsAfterOne {
            hints += "It answered only the first case. For a judge that gives one case a file,\n";
            hints += "add --cases 1.\n";
        } else if self.found.finding == Finding::OnlyTogether {
            hints += "Each case passes alone, so one is spoiling the next: is all state reset?\n";
        }
        if self.is_silent() {
            hints += self.on_silence();
        }
        if self.is_first_case && !self.is_dialect_chosen {
            let Dialect { layout, .. } = self.dialect;
            let name = self.dialect.name();
            hints += &format!("It is the very first case. The solution was given `{layout:#}`,\n");
            hints += &format!("as {name} has it. For another judge, see --format.\n");
        }
        hints + self.on_purpose()
    }

    /// Why the failure may not matter.
    fn on_purpose(&self) -> &'static str {
        match self.purpose {
            Purpose::Ordinary | Purpose::Largest | Purpose::Full => "",
            Purpose::Doubtful if self.dialect.format.is_none() => {
                "Every other case passed. The layout allows this one, but the judge's own\n\
                 data may have no such case.\n"
            }
            Purpose::Doubtful => {
                "Every other case passed. The statement allows this one, but the judge's own\n\
                 data may have no such case.\n"
            }
            Purpose::Long => {
                "Every other case passed. Nothing rules out so many cases in a file, but the\n\
                 judge's own files may all be shorter.\n"
            }
        }
    }

    fn lacks_line_breaks(&self) -> bool {
        let attempt = &self.found.attempt;
        let execution = &attempt.judgement.execution;
        execution.ending == Ending::Finished
            && differs_only_in_line_breaks(&attempt.expected, &execution.output)
    }

    /// A solution that has passed a file does print, whatever it did on this one.
    fn is_silent(&self) -> bool {
        let execution = &self.found.attempt.judgement.execution;
        self.is_first_case
            && execution.ending == Ending::Finished
            && execution.output.trim_ascii().is_empty()
    }

    fn on_silence(&self) -> &'static str {
        if !self.is_source && self.dialect.function().is_some() {
            return "It printed nothing. If it is only a function, give check the source file\n\
                    itself, and it supplies the main.\n";
        }
        "It printed nothing. It may use files, or expect another judge's input.\n"
    }
}
