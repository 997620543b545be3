//! The report on a solution that passed every file: what that shows, and what a judge might still
//! refuse.

use crate::cli::check::exam::Outcome;
use crate::cli::check::limits;
use crate::cli::figures::{spell_memory, spell_time};
use crate::cli::record;
use crate::generate::Case;
use crate::judge::layout::{Cases, Layout};
use crate::listing::Listed;
use crate::trial::compile::MainClass;
use crate::trial::rules::TIME_MARGIN;
use crate::trial::Verdict;
use crate::wording::{plural, spell_limit};

pub fn report(outcome: &Outcome<'_>) -> String {
    let (dialect, files) = (&outcome.exam.dialect, &outcome.files);
    let cases = files.iter().map(|file| file.cases.len() as u64).sum();
    let verdict = format!(
        "{}: {} in {}, as {}\n",
        Verdict::Accepted,
        plural(cases, "case"),
        plural(files.len() as u64, "file"),
        dialect.name(),
    );
    let slowest = format!(
        "The slowest file took {}. It held {}.",
        spell_time(outcome.slowest.time()),
        describe(outcome.slowest.cases, &dialect.layout)
    );
    verdict + &facts(outcome, slowest)
}

/// What follows the verdict, from the sentence `on_slowest`.
pub fn facts(outcome: &Outcome<'_>, on_slowest: String) -> String {
    let facts = [
        Some(on_slowest),
        on_time(outcome),
        Some(on_memory(outcome)),
        outcome.record.map(record::on_tool),
        outcome.record.and_then(record::on_main),
    ];
    let facts = facts.into_iter().flatten().listed().join("\n");
    let facts = facts.lines().map(|fact| format!("    {fact}\n"));
    let warnings = warnings(outcome).into_iter().map(|warning| format!("warning: {warning}\n"));
    facts.chain(warnings).collect()
}

fn on_time(outcome: &Outcome<'_>) -> Option<String> {
    let dialect = &outcome.exam.dialect;
    let format = dialect.format?;
    let mut text = limits::judges_time(&outcome.checker.rules)?;
    if format.most_cases.is_none() && dialect.layout.quirks.cases != Cases::One {
        text += " Its files may hold more cases, and take longer.";
    }
    Some(text)
}

fn on_memory(outcome: &Outcome<'_>) -> String {
    let measured = match outcome.most_memory {
        // A JVM alone takes more than POJ allows, so the bare figure would look like an MLE.
        Some(bytes) if bytes > outcome.most_own_memory => {
            format!("The most memory was {}, with the runtime's own.", spell_memory(bytes))
        }
        Some(bytes) => format!("The most memory was {}.", spell_memory(bytes)),
        None => "Memory cannot be measured here, so it had no limit.".to_string(),
    };
    match limits::judges_memory(&outcome.checker.rules) {
        Some(allowed) => format!("{measured} {allowed}"),
        None => measured,
    }
}

/// What passed here, but may not pass on the judge.
pub fn warnings(outcome: &Outcome<'_>) -> Vec<String> {
    let mut warnings = Vec::new();
    let rules = &outcome.checker.rules;
    let (is_slow, is_large) = outcome.excesses();
    if let Some(limit) = rules.judges_time().filter(|_| is_slow) {
        let is_within_margin = outcome.slowest.processor_time <= TIME_MARGIN * limit;
        let extent = if is_within_margin { ", but not twice as long" } else { "" };
        let doubt = match rules.surely_holds(outcome.slowest.cases.len()) {
            true => "",
            false => ", if its files hold as many cases",
        };
        warnings.push(format!(
            "a file took longer than the judge allows{extent}. It may be a TLE there{doubt}."
        ));
    }
    if is_large {
        let mut warning =
            "a file took more memory than the judge allows. It may be an MLE there.".to_string();
        if rules.deciding_memory().is_some() {
            warning += &format!(" {}", limits::on_runtime());
        }
        warnings.push(warning);
    }
    if outcome.needs_to_be_alone {
        let warning = "it failed a file while it ran several times at once, and passed that file \
                       alone. Do its runs share a file? If not, it may fail by chance.";
        warnings.push(warning.into());
    }
    let main_class = outcome.record.and_then(|record| record.main_class.as_ref());
    if let Some(MainClass { name, has_package, is_public }) = main_class {
        if *has_package {
            warnings.push("some judges refuse a package. Remove that line when you paste.".into());
        }
        let judge = outcome.exam.dialect.format.map(|format| &format.judge);
        if let Some(judge) = judge.filter(|judge| judge.wants_main && name != "Main") {
            warnings.push(format!(
                "{} seems to need a class named Main. Rename {name} when you paste.",
                judge.name
            ));
        }
        if let Some(judge) = judge.filter(|judge| judge.wants_public && !is_public) {
            warnings.push(format!(
                "{} needs a public class. Write `public` before class {name} when you paste.",
                judge.name
            ));
        }
    }
    warnings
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
