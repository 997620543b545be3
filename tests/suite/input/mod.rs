//! What is read, and what is said about bad input. In these tables a `/` is a line break.

mod chunks;
mod errors;
mod formats;
mod layouts;
mod saved;

use crate::process::{run, Outcome};

fn lines(text: &str) -> String {
    text.split(" / ").filter(|_| !text.is_empty()).map(|line| format!("{line}\n")).collect()
}

fn answer(arguments: &str, input: &str) -> Outcome {
    run(arguments, lines(input))
}

/// Each row is (arguments, input, output).
#[track_caller]
fn assert_answers(rows: &[(&str, &str, &str)]) {
    for (arguments, input, output) in rows {
        let expected = Outcome { status: 0, stdout: lines(output), stderr: String::new() };
        assert_eq!(answer(arguments, input), expected, "{arguments} < {input:?}");
    }
}
