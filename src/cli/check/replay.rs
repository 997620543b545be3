//! The command that shows a failure again.

use std::env;

use crate::cli::check::exam::Outcome;
use crate::cli::flag::Flag;
use crate::listing::Listed;
use crate::trial::check::Attempt;
use crate::trial::rules::Allowance;
use crate::wording::shell_word;

/// A longer input is not put into a command.
const MAX_BYTES: usize = 400;

/// It pipes the input of `attempt` into `check --input`.
pub fn command(outcome: &Outcome<'_>, attempt: &Attempt) -> String {
    let ours = env::args_os().map(|word| shell_word(&word)).listed();
    // This same check prints that input too. Windows has no `printf`.
    let mut words = ours.clone();
    if !cfg!(windows) && attempt.input.len() <= MAX_BYTES {
        words = vec![r"printf '%s\n'".to_string()];
        let input = String::from_utf8_lossy(&attempt.input);
        words.extend(input.lines().map(|line| shell_word(line.as_ref())));
    }
    words.push(format!("| {} check {} -", ours[0], Flag::Input));
    words.extend(outcome.exam.is_dialect_chosen.then(|| outcome.exam.dialect.flag()));
    let Allowance { time, memory } = outcome.exam.allowance;
    words.extend(time.map(|time| format!("{} {}", Flag::Limit, time.as_secs_f64())));
    words.extend(memory.map(|bytes| format!("{} {}", Flag::Memory, bytes >> 20)));
    words.extend(outcome.solution.words.iter().map(|word| shell_word(word)));
    words.join(" ")
}
