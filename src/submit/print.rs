//! The lines of a submission that print. `steps` is -1 for unreachable.

use crate::submit::code::lines;
use crate::submit::script::Script;

/// Prints the answer `steps` on a line of its own.
pub fn answer(script: &Script<'_>, steps: &str) -> String {
    let print = if script.layout.quirks.sentence {
        script.book.print_sentence(&script.knight, &script.target)
    } else {
        steps_or_word(script, 0, "\n")
    };
    lines([script.book.declare("steps", steps), print])
}

/// Prints a row of a map: `steps` for each column `ty`.
pub fn row(script: &Script<'_>, steps: &str) -> String {
    let book = script.book;
    let mut square = vec![book.declare("steps", steps)];
    match script.layout.quirks.padding {
        Some(width) => square.push(steps_or_word(script, width.saturating_sub(1), " ")),
        None => {
            square.push(book.branch("ty > 0", &book.print_text(" "), None));
            square.push(steps_or_word(script, 0, ""));
        }
    }
    lines([book.count_up("ty", &script.size.column, &lines(square)), book.print_text("\n")])
}

/// What is printed for unreachable, if that can happen and is not -1.
pub fn word<'a>(script: &Script<'a>) -> Option<&'a str> {
    let word = script.layout.unreachable.as_str();
    (word != "-1" && script.plan.may_be_unreachable()).then_some(word)
}

fn steps_or_word(script: &Script<'_>, width: usize, after: &str) -> String {
    let print_steps = script.book.print_steps(width, after);
    let Some(word) = word(script) else { return print_steps };
    let print_word = script.book.print_text(&format!("{word:width$}{after}"));
    script.book.branch("steps < 0", &print_word, Some(&print_steps))
}
