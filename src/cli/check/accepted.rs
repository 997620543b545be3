//! The report on a solution that passed every file: what that shows, and what a judge might still
//! object to.

use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::figures::{spell_memory, spell_time};
use crate::generate::{Case, TestFile};
use crate::judge::error::{plural, spell_limit};
use crate::judge::formats::{Format, Limit};
use crate::judge::layout::{Cases, Layout};
use crate::trial::compile::Caveat;
use crate::trial::process::Execution;
use crate::trial::spacing::{self, Spacing};

/// What the files that passed add up to.
pub struct Passes<'a> {
    dialect: &'a Dialect,
    files: &'a [TestFile],
    slowest_time: Duration,
    slowest_cases: &'a [Case],
    /// Absent if it could not be measured.
    most_memory: Option<u64>,
    spacing: Vec<Spacing>,
}

impl<'a> Passes<'a> {
    pub fn new(dialect: &'a Dialect, files: &'a [TestFile]) -> Passes<'a> {
        Passes {
            dialect,
            files,
            slowest_time: Duration::ZERO,
            slowest_cases: &[],
            most_memory: None,
            spacing: Vec::new(),
        }
    }

    /// A program's first launch is not timed, since a virus scanner may delay it.
    pub fn add(&mut self, file: &'a TestFile, execution: &Execution, is_first_launch: bool) {
        if !is_first_launch && execution.time > self.slowest_time {
            self.slowest_time = execution.time;
            self.slowest_cases = &file.cases;
        }
        self.most_memory = self.most_memory.max(execution.memory);
        for difference in spacing::differences(&self.dialect.layout, &execution.output) {
            if !self.spacing.contains(&difference) {
                self.spacing.push(difference);
            }
        }
    }

    pub fn report(&self, caveat: Option<Caveat>) -> String {
        let cases = self.files.iter().map(|file| file.cases.len() as u64).sum();
        let verdict = format!(
            "AC  {} in {}, as {}. The slowest took {}.\n",
            plural(cases, "case"),
            plural(self.files.len() as u64, "file"),
            self.dialect.name(),
            spell_time(self.slowest_time)
        );
        let held = describe(self.slowest_cases, &self.dialect.layout);
        let facts =
            [Some(format!("That file held {held}.")), self.on_time(), Some(self.on_memory())];
        let facts = facts.into_iter().flatten().map(|fact| format!("    {fact}\n"));
        let warnings =
            self.warnings(caveat).into_iter().map(|warning| format!("warning: {warning}\n"));
        [verdict].into_iter().chain(facts).chain(warnings).collect()
    }

    fn on_time(&self) -> Option<String> {
        let format = self.dialect.format?;
        let limit = format.time_limit?;
        let mut text = format!("{} {} s a file.", allows(format, limit), limit.amount);
        if format.most_cases.is_none() && self.dialect.layout.quirks.cases != Cases::One {
            text += " Its files may hold more cases, and take longer.";
        }
        Some(text)
    }

    fn on_memory(&self) -> String {
        let mut text = match self.most_memory {
            Some(bytes) => format!("The most memory was {}.", spell_memory(bytes)),
            None => "Memory cannot be measured here, so it had no cap.".to_string(),
        };
        if let Some((format, limit)) =
            self.dialect.format.and_then(|it| Some((it, it.memory_limit?)))
        {
            text += &format!(" {} {}.", allows(format, limit), spell_memory_limit(limit.amount));
        }
        text
    }

    fn warnings(&self, caveat: Option<Caveat>) -> Vec<String> {
        let mut warnings = Vec::new();
        let format = self.dialect.format;
        let time_limit = format.and_then(|it| it.time_limit);
        if time_limit.is_some_and(|it| self.slowest_time > Duration::from_secs(it.amount)) {
            warnings
                .push("a file took longer than that here, so it may be a TLE there".to_string());
        }
        let memory_limit = format.and_then(|it| it.memory_limit);
        if memory_limit.is_some_and(|it| self.most_memory > Some(it.amount)) {
            warnings.push(
                "a file took more memory than that here, so it may be an MLE there".to_string(),
            );
        }
        if let Some(last) = warnings.last_mut() {
            *last += ";\n         some judges allow Java and Python more";
        }
        for difference in &self.spacing {
            let what = match difference {
                Spacing::BlankLines => "extra blank lines",
                Spacing::Spaces => "extra spaces or tabs",
                Spacing::NoFinalNewline => "no final newline",
            };
            warnings.push(format!("the output has {what}, which some judges refuse"));
        }
        if caveat == Some(Caveat::Package) {
            warnings.push("the source declares a package, which some judges refuse".to_string());
        }
        warnings
    }
}

fn allows(format: &Format, limit: Limit) -> String {
    format!("{} {}", format.judge.name, if limit.is_stated { "allows" } else { "is said to allow" })
}

/// In MiB, and also as the judge gives it if that is no whole number of them.
fn spell_memory_limit(bytes: u64) -> String {
    if bytes % (1 << 20) == 0 {
        return spell_memory(bytes);
    }
    let mebibytes = bytes as f64 / f64::from(1 << 20);
    format!("{} KiB, or {mebibytes:.1} MiB", spell_limit(bytes as i64 >> 10))
}

/// How many `cases` there are, and how large the largest is.
fn describe(cases: &[Case], layout: &Layout) -> String {
    let count = plural(cases.len() as u64, "case");
    if layout.is_without_end() {
        let furthest = cases.iter().map(|case| case.values.distance()).max().unwrap_or(0);
        return format!("{count}, with targets up to {} squares away", spell_limit(furthest));
    }
    let sizes = || cases.iter().map(|case| case.values.size);
    let area = |&(rows, columns): &(i64, i64)| i128::from(rows) * i128::from(columns);
    let (rows, columns) = sizes().max_by_key(area).unwrap_or_default();
    let are_alike = sizes().all(|size| size == (rows, columns));
    format!("{count}, on {}{rows} x {columns}", if are_alike { "" } else { "boards up to " })
}
