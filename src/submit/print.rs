//! The lines of a submission that print. `steps` is -1 for unreachable.

use crate::judge::layout::slot::Slots;
use crate::listing::Listed;
use crate::submit::code::lines;
use crate::submit::phrases::Printed::{self, Text, Value};
use crate::submit::phrases::{MapRow, PhraseBook};
use crate::submit::plan::Method;
use crate::submit::script::Script;

/// A longer answer gets a variable before it is printed.
const MAX_INLINE: usize = 54;

/// Prints the answer `steps` on a line of its own.
pub fn answer(script: &Script<'_>, steps: &str) -> String {
    let book = script.book;
    let quirks = script.layout.quirks;
    if !quirks.sentence && word(script).is_none() && steps.len() <= MAX_INLINE {
        return book.print_line(&[Value(steps)]);
    }
    let print = if quirks.sentence {
        let knight = book.name_as_read("knight", script.case.knight.0);
        let target = book.name_as_read("target", script.case.target.0);
        let from_to = [Text("To get from"), Value(&knight), Text("to"), Value(&target)];
        book.print_line(
            &[&from_to[..], &[Text("takes"), Value("steps"), Text("knight moves.")]].concat(),
        )
    } else {
        steps_or_word(book, word(script), |it| book.print_line(&[it]))
    };
    lines([book.declare("steps", steps), print])
}

/// Prints a whole map. `steps` is its entry for `tx` and `ty`.
pub fn map(script: &Script<'_>, method: Method, steps: &str) -> String {
    let Script { book, case: Slots { size, knight, .. }, .. } = *script;
    let (padding, word) = (script.layout.quirks.padding, word(script));
    let row = book.print_row(&MapRow { method, size, knight, steps, padding, word });
    book.count_up("tx", size.0, &row)
}

/// A row of a map, for a language that is quick enough to print it so. `print` pads a piece on the
/// right to a width, and then adds a space if it is told to.
pub fn square_by_square(
    book: &dyn PhraseBook,
    row: &MapRow<'_>,
    print: impl Fn(Printed<'_>, usize, bool) -> String,
) -> String {
    let width = row.padding.map_or(0, |width| width.saturating_sub(1));
    let gap =
        row.padding.is_none().then(|| book.branch("ty > 0", &print(Text(" "), 0, false), None));
    let square = lines([
        book.declare("steps", row.steps),
        gap.unwrap_or_default(),
        steps_or_word(book, row.word, |it| print(it, width, row.padding.is_some())),
    ]);
    lines([book.count_up("ty", row.size.1, &square), book.print_line(&[])])
}

/// The pieces of a line, with each text in quotes. The spaces between them go into the texts.
pub fn quoted(pieces: &[Printed<'_>]) -> Vec<String> {
    let space_if = |is_so: bool| if is_so { " " } else { "" };
    let spell = |(index, piece): (usize, &Printed<'_>)| match piece {
        Text(text) => {
            format!("\"{}{text}{}\"", space_if(index > 0), space_if(index + 1 < pieces.len()))
        }
        Value(value) => value.to_string(),
    };
    pieces.iter().enumerate().map(spell).listed()
}

/// What is printed for unreachable, if that can happen and is not -1.
fn word<'a>(script: &Script<'a>) -> Option<&'a str> {
    let word = script.layout.unreachable.as_str();
    (word != "-1" && script.plan.may_be_unreachable()).then_some(word)
}

fn steps_or_word(
    book: &dyn PhraseBook,
    word: Option<&str>,
    print: impl Fn(Printed<'_>) -> String,
) -> String {
    let steps = print(Value("steps"));
    word.map_or(steps.clone(), |word| book.branch("steps < 0", &print(Text(word)), Some(&steps)))
}
