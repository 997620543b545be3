//! Compares answers with the expected ones as a forgiving judge would, and finds the case at fault.

use std::io::Cursor;
use std::str::SplitWhitespace;

use crate::cli::failure::on_one_line;
use crate::cli::time::input::{Input, Reference};
use crate::generate::{Case, Text};
use crate::judge::layout::Layout;
use crate::judge::read::{self, Question, Reader};
use crate::judge::{quote, Options};
use crate::solver::{Board, Engine};

/// The most of a case that is shown.
const MAX_SHOWN: usize = 400;

/// Lines that say where `found` first departs from `reference`, or none if it does not.
pub fn describe(
    input: &Input<'_>,
    bytes: &[u8],
    reference: &Reference,
    found: &[u8],
) -> Vec<String> {
    let (expected, found) =
        (String::from_utf8_lossy(&reference.text), String::from_utf8_lossy(found));
    let is_same = |a: &str, b: &str| words(a).eq(words(b));
    let Some((line, mut expected, mut found)) =
        first_unequal(lines(&expected), lines(&found), is_same)
    else {
        return Vec::new();
    };
    let layout = &input.dialect.layout;
    let (case, row, shown) = locate(layout, bytes, line);
    let mut place = format!("case {case}");
    if layout.is_map && shown.is_some() {
        place += &format!(", row {row}");
        let cells =
            expected.zip(found).and_then(|(a, b)| first_unequal(words(a), words(b), str::eq));
        if let Some((column, in_expected, in_found)) = cells {
            (expected, found) = (in_expected, in_found);
            place += &format!(", column {column}");
        }
    }
    let (name, expected, found) = (&input.name, or_nothing(expected), or_nothing(found));
    let mut notes = vec![format!("{name}: {place}: expected {expected}, but found {found}")];
    notes.extend(shown.map(|shown| format!("that case alone: {shown}")));
    notes.push(format!("judged by {}, with {}", reference.source, input.dialect.flag()));
    notes
}

/// The case that prints `line` of the answers, which of its lines that is, and the case's own text
/// if the input has such a case.
fn locate(layout: &Layout, bytes: &[u8], mut line: u64) -> (u64, u64, Option<String>) {
    let (mut source, mut forgive, mut case) = (read::decode(bytes), |_| Ok(()), 1);
    let options = Options { lenient: true, ..Options::new(Engine::Auto) };
    if let Ok(mut reader) = Reader::new(layout, options, &mut source, &mut forgive) {
        while let Ok(Some(question)) = reader.question() {
            let printed = if layout.is_map { question.board.sides().0 as u64 } else { 1 };
            if line <= printed {
                return (case, line, Some(alone(layout, &question)));
            }
            (case, line) = (case + 1, line - printed);
        }
    }
    (case, line, None)
}

/// A whole input that holds only `question`.
fn alone(layout: &Layout, question: &Question<'_>) -> String {
    let case = Case { values: question.values, walls: Some(Board::clone(&question.board)) };
    let mut shown = Cursor::new([0; MAX_SHOWN]);
    let mut text = Text::new(layout, &mut shown);
    let written = text.head(1, &case).and_then(|()| text.case(&case));
    let ellipsis = if written.and_then(|()| text.finish()).is_ok() { "" } else { "..." };
    on_one_line(&String::from_utf8_lossy(&shown.get_ref()[..shown.position() as usize])) + ellipsis
}

/// The lines that count. GeeksforGeeks' driver prints `~` after each case.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\x1a');
    text.split(['\n', '\r']).map(str::trim).filter(|line| !matches!(*line, "" | "~"))
}

fn words(line: &str) -> SplitWhitespace<'_> {
    line.split_whitespace()
}

/// The first place, counted from 1, where two lists differ, and what each has there.
fn first_unequal<'a>(
    mut left: impl Iterator<Item = &'a str>,
    mut right: impl Iterator<Item = &'a str>,
    equal: impl Fn(&str, &str) -> bool,
) -> Option<(u64, Option<&'a str>, Option<&'a str>)> {
    (1..)
        .map(|place| (place, left.next(), right.next()))
        .take_while(|(_, left, right)| left.is_some() || right.is_some())
        .find(|&(_, left, right)| !left.zip(right).is_some_and(|(left, right)| equal(left, right)))
}

fn or_nothing(text: Option<&str>) -> String {
    text.map_or("nothing".to_string(), quote)
}
