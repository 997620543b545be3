//! What is read, and what is said about bad input. In these tables a `/` is a line break.
//!
//! A short input never reaches the fast path, so each row of a table also goes to [`batches`].

mod advice;
mod batches;
mod chunks;
mod counts;
mod dressed;
mod errors;
mod formats;
mod pasted;
mod saved;
mod statements;

use crate::process::{run, Outcome};

const NOTE: &str = "knight-steps: note: <stdin>: skipped an output or an explanation, and took";

pub fn lines(text: &str) -> String {
    text.split(" / ").filter(|_| !text.is_empty()).map(|line| format!("{line}\n")).collect()
}

pub fn answer(arguments: &str, input: &str) -> Outcome {
    run(arguments, lines(input))
}

/// Each row is (arguments, input, output).
#[track_caller]
pub fn assert_answers(rows: &[(&str, &str, &str)]) {
    for (arguments, input, output) in rows {
        assert_outcome(arguments, input, output, "");
    }
}

/// Each row is (arguments, input, output, what the note on skipped prose says was taken).
#[track_caller]
pub fn assert_noted(rows: &[(&str, &str, &str, &str)]) {
    for (arguments, input, output, taken) in rows {
        assert_outcome(arguments, input, output, &format!("{NOTE} {taken}\n"));
    }
}

#[track_caller]
fn assert_outcome(arguments: &str, input: &str, output: &str, stderr: &str) {
    let expected = Outcome { status: 0, stdout: lines(output), stderr: stderr.to_string() };
    assert_eq!(answer(arguments, input), expected, "{arguments} < {input:?}");
    batches::assert_paths_agree(arguments, &lines(input));
}

/// Each row is (input, the answers before the fault, part of the message).
#[track_caller]
pub fn assert_refuses(arguments: &str, rows: &[(&str, &str, &str)]) {
    for (input, output, message) in rows {
        answer(arguments, input).assert_fails(2, &lines(output), message);
        batches::assert_paths_agree(arguments, &lines(input));
    }
}
