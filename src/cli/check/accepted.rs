//! The report on a solution that passed every file, with what a judge might still object to.

use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::figures::spell_time;
use crate::generate::TestFile;
use crate::judge::error::plural;
use crate::judge::formats::TimeLimit;
use crate::judge::layout::Layout;
use crate::trial::process::Execution;
use crate::trial::spacing::{self, Spacing};

/// What the files that passed add up to.
#[derive(Default)]
pub struct Passes {
    files: u64,
    cases: u64,
    slowest: Duration,
    spacing: Vec<Spacing>,
}

impl Passes {
    pub fn add(&mut self, layout: &Layout, file: &TestFile, execution: &Execution) {
        self.files += 1;
        self.cases += file.cases.len() as u64;
        self.slowest = self.slowest.max(execution.time);
        for difference in spacing::differences(layout, &execution.output) {
            if !self.spacing.contains(&difference) {
                self.spacing.push(difference);
            }
        }
    }

    pub fn report(&self, dialect: &Dialect) -> String {
        let mut report = format!(
            "AC  {} in {}, as {}. The slowest took {}.\n",
            plural(self.cases, "case"),
            plural(self.files, "file"),
            dialect.name(),
            spell_time(self.slowest)
        );
        let limit = dialect.format.and_then(|it| Some((it.judge.name, it.time_limit?)));
        if let Some((judge, TimeLimit { seconds, is_stated })) = limit {
            let allows = if is_stated { "allows" } else { "is said to allow" };
            report += &format!("    {judge} {allows} {seconds} s a file.\n");
            if self.slowest > Duration::from_secs(seconds) {
                report += "warning: a file took longer than that here, so it may be a TLE there;\n";
                report += "         some judges allow Java and Python longer\n";
            }
        }
        for difference in &self.spacing {
            let what = match difference {
                Spacing::BlankLines => "extra blank lines",
                Spacing::Spaces => "extra spaces or tabs",
                Spacing::NoFinalNewline => "no final newline",
            };
            report += &format!("warning: the output has {what}, which some judges refuse\n");
        }
        report
    }
}
