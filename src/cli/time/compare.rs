//! Compares answers with the expected ones, as a forgiving judge would.

use std::str::SplitWhitespace;

use crate::judge::error::quote;

/// Says where `found` first departs from `expected`. A case is a line, but a map is one case.
pub fn first_difference(expected: &[u8], found: &[u8], is_map: bool) -> Option<String> {
    let (expected, found) = (String::from_utf8_lossy(expected), String::from_utf8_lossy(found));
    let (line, expected, found) =
        first_unequal(lines(&expected), lines(&found), |a, b| words(a).eq(words(b)))?;
    let (place, expected, found) = match (expected, found) {
        (Some(expected), Some(found)) if is_map => {
            let (column, expected, found) = first_unequal(words(expected), words(found), str::eq)?;
            (format!("case 1, row {line}, column {column}"), expected, found)
        }
        _ if is_map => (format!("case 1, row {line}"), expected, found),
        _ => (format!("case {line}"), expected, found),
    };
    Some(format!("{place}: expected {}, but found {}", describe(expected), describe(found)))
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

fn describe(text: Option<&str>) -> String {
    text.map_or("nothing".to_string(), |text| quote(text.as_bytes()))
}
