//! The command that shows a failure again.

use std::env;

use crate::cli::check::exam::Outcome;
use crate::cli::flag::Flag;
use crate::trial::check::Attempt;
use crate::trial::process::Ending;
use crate::trial::Verdict;
use crate::wording::shell_word;

/// A longer input is not put into a command.
const MAX_BYTES: usize = 400;

/// It gives `time` the input of `attempt`. Where that cannot serve, it is this same `check`.
pub fn command(outcome: &Outcome<'_>, attempt: &Attempt) -> String {
    let mut ours = env::args_os().map(|word| shell_word(&word));
    let verdict = attempt.judgement.verdict;
    // Windows has no `printf`, and `time` ignores spacing.
    if cfg!(windows) || verdict == Verdict::PresentationError || attempt.input.len() > MAX_BYTES {
        return Vec::from_iter(ours).join(" ");
    }
    let input = String::from_utf8_lossy(&attempt.input);
    let mut words = vec![r"printf '%s\n'".to_string()];
    words.extend(input.lines().map(|line| shell_word(line.as_ref())));
    words.extend(["|".to_string(), ours.next().unwrap_or_default(), "time -".to_string()]);
    words.extend(outcome.exam.dialect.arguments().map(|word| shell_word(word.as_ref())));
    match (attempt.judgement.execution.ending, attempt.limits.memory) {
        (Ending::TimedOut(limit) | Ending::OutOfProcessorTime(limit), _) => {
            words.push(format!("{} {}", Flag::Limit, limit.as_secs_f64()))
        }
        (_, Some(cap)) if verdict == Verdict::MemoryLimit => {
            words.push(format!("{} {}", Flag::Memory, cap >> 20))
        }
        _ => {}
    }
    words.push(Flag::Against.to_string());
    words.extend(outcome.solution.words.iter().map(|word| shell_word(word)));
    words.join(" ")
}
