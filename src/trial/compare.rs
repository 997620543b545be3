//! Compares answers with the expected ones as a forgiving judge would, and finds the case at fault.
//! Line ends, spacing and blank lines do not count.

use std::fmt;
use std::io::Cursor;

use crate::generate::{Case, InputWriter};
use crate::judge::judges::Comparison;
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::judge::read::{self, Question, Reader};
use crate::solver::Engine;
use crate::wording::quote;

/// The most of a case that is shown.
const MAX_SHOWN: usize = 400;

/// Where an output first departs from the expected one.
pub struct Difference {
    /// Counted from 1.
    pub case: u64,
    /// Which line of that case's answer, likewise.
    pub row: u64,
    /// In a map, the row and perhaps the column, as in `, row 2, column 3`.
    pub cell: String,
    /// Each is absent past the end of its output.
    pub expected: Option<String>,
    pub found: Option<String>,
    /// The start of an input that holds only this case, if there is such a case.
    pub input: Option<String>,
}

impl Difference {
    pub fn first(
        layout: &Layout,
        comparison: Comparison,
        input: &[u8],
        expected: &[u8],
        found: &[u8],
    ) -> Option<Difference> {
        let (expected, found) = (read::plain_text(expected), read::plain_text(found));
        let is_same = |a: &str, b: &str| match comparison {
            Comparison::Words => a.eq_ignore_ascii_case(b),
            _ => a == b || a.split_whitespace().eq(b.split_whitespace()),
        };
        let (line, mut expected, mut found) =
            first_unequal(lines(&expected, comparison), lines(&found, comparison), is_same)?;
        let (case, row, input) = locate(layout, input, line);
        let mut cell = String::new();
        if layout.is_map && input.is_some() {
            cell = format!(", row {row}");
            let rows =
                expected.zip(found).map(|(a, b)| (a.split_whitespace(), b.split_whitespace()));
            if let Some((column, a, b)) = rows.and_then(|(a, b)| first_unequal(a, b, str::eq)) {
                expected = a;
                found = b;
                cell += &format!(", column {column}");
            }
        }
        Some(Difference {
            case,
            row,
            cell,
            expected: expected.map(quote),
            found: found.map(quote),
            input,
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [expected, found] =
            [&self.expected, &self.found].map(|it| it.as_deref().unwrap_or("nothing"));
        write!(f, "case {}{}: expected {expected}, but found {found}", self.case, self.cell)
    }
}

/// The case that prints `line` of the answers, which of its lines that is, and the case's own text
/// if the input has such a case.
fn locate(layout: &Layout, input: &[u8], mut line: u64) -> (u64, u64, Option<String>) {
    let (mut case, mut text) = (1, None);
    each_question(layout, input, &mut |question| {
        let printed = if layout.is_map { question.board.sides().0 as u64 } else { 1 };
        if line <= printed {
            text = Some(as_input(layout, &Case::of(question)));
            return false;
        }
        case += 1;
        line -= printed;
        true
    });
    (case, line, text)
}

/// Shows `visit` the cases of `input`, for as long as they can be read and it returns true.
pub fn each_question(layout: &Layout, input: &[u8], visit: &mut dyn FnMut(&Question<'_>) -> bool) {
    let mut source = read::decode(input);
    let mut forgive = |_| Ok(());
    let options = Options { lenient: true, ..Options::new(Engine::Auto) };
    if let Ok(mut reader) = Reader::new(layout, options, &mut source, &mut forgive) {
        while reader.question().is_ok_and(|next| next.is_some_and(|question| visit(&question))) {}
    }
}

fn as_input(layout: &Layout, case: &Case) -> String {
    let mut shown = Cursor::new([0; MAX_SHOWN]);
    let mut text = InputWriter::new(layout, &mut shown);
    let written = text.head(1, case).and_then(|()| text.case(case));
    let ellipsis = if written.and_then(|()| text.finish()).is_ok() { "" } else { "..." };
    String::from_utf8_lossy(&shown.get_ref()[..shown.position() as usize]).into_owned() + ellipsis
}

/// The lines that count. A judge that compares words has one word for each answer.
pub fn lines(text: &str, comparison: Comparison) -> impl Iterator<Item = &str> {
    let is_break = move |c: char| {
        matches!(c, '\n' | '\r') || comparison == Comparison::Words && c.is_whitespace()
    };
    let is_tilde = move |line: &str| line == "~" && comparison == Comparison::LinesButTildes;
    text.trim_ascii()
        .split(is_break)
        .map(str::trim)
        .filter(move |line| !line.is_empty() && !is_tilde(line))
}

/// The first place, counted from 1, where two lists differ, and what each has there.
fn first_unequal<'a>(
    mut left: impl Iterator<Item = &'a str>,
    mut right: impl Iterator<Item = &'a str>,
    equal: impl Fn(&str, &str) -> bool,
) -> Option<(u64, Option<&'a str>, Option<&'a str>)> {
    let mut place = 0;
    loop {
        place += 1;
        match (left.next(), right.next()) {
            (None, None) => return None,
            (Some(left), Some(right)) if equal(left, right) => {}
            (left, right) => return Some((place, left, right)),
        }
    }
}
