//! What a report says of limits: the judge's own, and the one that stopped a solution.

use crate::cli::figures::spell_memory;
use crate::judge::formats::{Format, Limit};
use crate::trial::cut::Counterexample;
use crate::trial::rules::{Rules, RUNTIME_BYTES};
use crate::trial::Verdict;
use crate::wording::spell_limit;

/// As in `POJ allows 1 s a file.`
pub fn judges_time(format: &Format) -> Option<String> {
    let limit = format.time_limit?;
    Some(format!("{} {} s a file.", allows(format, limit), limit.amount))
}

/// As in `CSES allows 512 MiB.`
pub fn judges_memory(format: &Format) -> Option<String> {
    let limit = format.memory_limit?;
    Some(format!("{} {}.", allows(format, limit), spell_memory_limit(limit.amount)))
}

pub fn on_runtime() -> String {
    format!("Here Java, Python and commands get {} more.", spell_memory(RUNTIME_BYTES))
}

/// For a TLE or an MLE: the limit, what was measured, and the option that changes the limit.
pub fn exceeded(found: &Counterexample, rules: &Rules<'_>) -> Vec<String> {
    let attempt = &found.attempt;
    let mut lines = Vec::new();
    if attempt.judgement.verdict == Verdict::TimeLimit {
        if let (Some(format), Some(_)) = (rules.format, rules.judges_time(found.cases.len())) {
            lines.extend(judges_time(format));
            let time = attempt.limits.time.as_secs();
            lines.push(format!("It took more than {time} s, twice as long, on two runs."));
        }
        lines.push("To change the limit, use --limit SECONDS.".to_string());
    }
    if attempt.judgement.verdict == Verdict::MemoryLimit {
        if let (Some(format), Some(_)) = (rules.format, rules.judges_memory()) {
            lines.extend(judges_memory(format));
            lines.extend(rules.has_runtime.then(on_runtime));
        }
        let taken = attempt.judgement.execution.memory.map(spell_memory);
        lines.extend(taken.map(|taken| format!("It had {taken} when it stopped.")));
        lines.push("To change the limit, use --memory MIB.".to_string());
    }
    lines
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
