//! What is read, and what is said about bad input. In these tables a `/` is a line break.
//!
//! A short input never reaches the fast path, so each row of a table also goes to [`batches`].

mod advice;
mod batches;
mod chunks;
mod counts;
mod damaged;
mod dressed;
mod errors;
mod formats;
mod pasted;
mod rows;
mod saved;
mod statements;
mod tables;

use crate::process::{run, Outcome};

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
        let expected = Outcome { status: 0, stdout: lines(output), stderr: String::new() };
        assert_eq!(answer(arguments, input), expected, "{arguments} < {input:?}");
        batches::assert_paths_agree(arguments, &lines(input));
    }
}

/// Each row is (input, the answers before the fault, part of the message).
#[track_caller]
pub fn assert_refuses(arguments: &str, rows: &[(&str, &str, &str)]) {
    for (input, output, message) in rows {
        answer(arguments, input).assert_fails(2, &lines(output), message);
        batches::assert_paths_agree(arguments, &lines(input));
    }
}
