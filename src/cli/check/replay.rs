//! The command that shows a failure again.

use std::env;
use std::ffi::OsStr;

use crate::cli::check::exam::Outcome;
use crate::cli::flag::Flag;
use crate::trial::check::Attempt;
use crate::trial::Verdict;
use crate::wording::printable;

/// A longer input is not put into a command.
const MAX_BYTES: usize = 400;

/// It gives `time` the input of `attempt`. Where that cannot serve, it is this same `check`.
pub fn command(outcome: &Outcome<'_>, attempt: &Attempt) -> String {
    let mut ours = env::args_os().map(|word| quoted(&word));
    let verdict = attempt.judgement.verdict;
    // Windows has no `printf`, and `time` ignores spacing.
    if cfg!(windows) || verdict == Verdict::PresentationError || attempt.input.len() > MAX_BYTES {
        return Vec::from_iter(ours).join(" ");
    }
    let input = String::from_utf8_lossy(&attempt.input);
    let mut words = vec![r"printf '%s\n'".to_string()];
    words.extend(input.lines().map(|line| quoted(line.as_ref())));
    words.extend(["|".to_string(), ours.next().unwrap_or_default(), "time -".to_string()]);
    words.extend(outcome.exam.dialect.arguments().map(|word| quoted(word.as_ref())));
    match (verdict, attempt.limits.memory) {
        (Verdict::TimeLimit, _) => {
            words.push(format!("{} {}", Flag::Limit, attempt.limits.time.as_secs_f64()))
        }
        (Verdict::MemoryLimit, Some(cap)) => words.push(format!("{} {}", Flag::Memory, cap >> 20)),
        _ => {}
    }
    words.push(Flag::Against.to_string());
    words.extend(outcome.solution.words.iter().map(|word| quoted(word)));
    words.join(" ")
}

/// One word of a command, which a shell takes as plain text.
fn quoted(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    let marks = if cfg!(windows) { r"-_.,/:=+\" } else { "-_.,/:=+" };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
        word
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
