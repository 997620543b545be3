//! What a report says of limits: the judge's own, and the one that stopped a solution.

use crate::cli::figures::{spell_memory, spell_time};
use crate::judge::formats::Limit;
use crate::judge::judges::Runtime;
use crate::trial::cut::Counterexample;
use crate::trial::process::Ending;
use crate::trial::rules::Rules;
use crate::trial::{Verdict, RUNTIME_BYTES};
use crate::wording::spell_limit;

/// As in `POJ allows 1 s a file.`
pub fn judges_time(rules: &Rules<'_>) -> Option<String> {
    let seconds = rules.judges_time()?.as_secs_f64();
    let has_bonus = rules.bonus().is_some();
    Some(format!("{} {seconds} s a file.", allows(rules, rules.format?.time_limit?, has_bonus)?))
}

/// As in `CSES allows 512 MiB.`
pub fn judges_memory(rules: &Rules<'_>) -> Option<String> {
    let (limit, bytes) = (rules.format?.memory_limit?, rules.judges_memory()?);
    let allows = allows(rules, limit, bytes != limit.amount)?;
    Some(format!("{allows} {}.", spell_memory_limit(bytes)))
}

pub fn on_runtime() -> String {
    format!("Here Java, Python and commands get {} more.", spell_memory(RUNTIME_BYTES))
}

/// For a TLE or an MLE: the limit, what was measured, and the option that changes the limit. Where
/// the limit is only ours and the solution `has_a_known_bug`, a higher one would not help.
pub fn exceeded(found: &Counterexample, rules: &Rules<'_>, has_a_known_bug: bool) -> Vec<String> {
    let judgement = &found.attempt.judgement;
    let execution = &judgement.execution;
    let mut lines = Vec::new();
    if judgement.verdict == Verdict::TimeLimit {
        match execution.ending {
            Ending::OutOfProcessorTime(limit) if rules.deciding_time().is_some() => {
                lines.extend(judges_time(rules));
                let seconds = limit.as_secs_f64();
                let runs = if found.attempt.is_confirmed { ", on two runs" } else { "" };
                lines.push(format!("It took more than {seconds} s, twice as long{runs}."));
            }
            Ending::TimedOut(_) if !has_a_known_bug && !execution.processor_time.is_zero() => lines
                .push(format!(
                    "That is by the clock. It had used {} of processor time.",
                    spell_time(execution.processor_time)
                )),
            _ => {}
        }
        if !has_a_known_bug || !lines.is_empty() {
            lines.push("To change the limit, use --limit SECONDS.".to_string());
        }
    }
    let is_judges = rules.deciding_memory().is_some();
    if judgement.verdict == Verdict::MemoryLimit && (is_judges || !has_a_known_bug) {
        let has_filled_heap = matches!(execution.ending, Ending::OutOfHeap(_));
        if is_judges {
            lines.extend(judges_memory(rules));
            lines.extend((rules.may_have_runtime && !has_filled_heap).then(on_runtime));
        }
        let taken = execution.memory.filter(|_| !has_filled_heap).map(spell_memory);
        lines.extend(taken.map(|taken| format!("It had {taken} when it stopped.")));
        lines.push("To change the limit, use --memory MIB.".to_string());
    }
    lines
}

/// As in `Baekjoon allows Python`, if the limit `has_bonus` for that language.
fn allows(rules: &Rules<'_>, limit: Limit, has_bonus: bool) -> Option<String> {
    let verb = if limit.is_stated { "allows" } else { "is said to allow" };
    let language = match rules.runtime.filter(|_| has_bonus) {
        Some(Runtime::Java) => " Java",
        Some(Runtime::Python) => " Python",
        None => "",
    };
    Some(format!("{} {verb}{language}", rules.format?.judge.name))
}

/// In MiB, and also as the judge gives it if that is no whole number of them.
fn spell_memory_limit(bytes: u64) -> String {
    if bytes % (1 << 20) == 0 {
        return spell_memory(bytes);
    }
    let mebibytes = bytes as f64 / f64::from(1 << 20);
    format!("{} KiB, or {mebibytes:.1} MiB", spell_limit(bytes as i64 >> 10))
}
