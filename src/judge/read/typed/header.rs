//! The top of a table: a line that names its columns, and perhaps a title above that.

use crate::judge::chess;
use crate::judge::error::{quote, Error, Fault, Kind};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::scanner::{ends_line, is_punctuation, Scanner, MAX_LINE};
use crate::judge::read::tokens::split_sign;
use crate::judge::read::typed::labels;

/// How much text may come before the data, in lines that are not blank and in bytes.
const MAX_LINES: usize = 4;
const MAX_BYTES: usize = 4 * MAX_LINE;

/// Moves past a header that names the words or the labels of a case in order, and refuses any other
/// that stands above data. Other text gets its error where it is read. `next` is the word that is
/// due. Tells whether there was a header.
pub fn skip(scanner: &mut Scanner<'_>, layout: &Layout, next: Option<Word>) -> Result<bool, Error> {
    if next == Some(Word::Grid) || starts_data(scanner.peek_token()?, layout) {
        return Ok(false);
    }
    let has_values = scanner.peek_line()?.iter().any(|byte| b"=:".contains(byte));
    if has_values && labels::is_next(scanner, layout.quirks.labels)? {
        return Ok(false);
    }
    let mut start = 0;
    let mut lines = 0;
    // Where the last line starts and what is wrong with it, if it looks like a header.
    let mut header = None;
    while lines <= MAX_LINES && start < MAX_BYTES && scanner.buffer.peek(start)?.is_some() {
        let within = start..start + MAX_LINE;
        let end = start + scanner.buffer.peek_while(within.clone(), |byte| !ends_line(byte))?.len();
        let line = String::from_utf8_lossy(scanner.peek_uncommented(within)?).into_owned();
        let cells = cells(&line);
        let order = order(&cells, layout);
        if order.as_ref() == Some(&layout.case) {
            scanner.consume_lines(end);
            return Ok(true);
        } else if cells.first().is_some_and(|cell| starts_data(cell.as_bytes(), layout)) {
            let Some((start, fault)) = header else { return Ok(false) };
            scanner.consume_lines(start);
            return Err(Fault { line: scanner.line, ..fault }.into());
        } else if !cells.is_empty() {
            let is_name =
                |cell: &&str| cell.starts_with(char::is_alphabetic) && !cell.contains('=');
            let is_header = cells.len() >= layout.case.len().min(2) && cells.iter().all(is_name);
            header = is_header.then(|| (start, refusal(&line, order, &layout.case)));
            lines += 1;
        }
        start = end + 1;
    }
    Ok(false)
}

/// Refuses the comment that is next, if it is a header in another order. NumPy writes its headers
/// as comments.
pub fn check_comment(scanner: &mut Scanner<'_>, layout: &Layout) -> Result<(), Error> {
    let number = scanner.buffer.line;
    let line = String::from_utf8_lossy(scanner.peek_line()?);
    match order(&cells(&line["#".len()..]), layout) {
        Some(order) if order != layout.case => {
            let fault = refusal(&line, Some(order), &layout.case);
            Err(Fault { line: number, ..fault }.into())
        }
        _ => Ok(()),
    }
}

fn cells(line: &str) -> Vec<&str> {
    line.split(is_gap).filter(|cell| !cell.is_empty()).collect()
}

/// The words of a case in the order of `cells`, if those name each of them once.
fn order(cells: &[&str], layout: &Layout) -> Option<Vec<Word>> {
    let mut order = Vec::new();
    for cell in cells {
        match Word::named(cell) {
            Some(word) => order.push(word),
            None => order.extend(labels::words_of(cell, layout)?),
        }
    }
    let case = &layout.case;
    (order.len() == case.len() && case.iter().all(|word| order.contains(word))).then_some(order)
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || u8::try_from(c).is_ok_and(is_punctuation)
}

/// Columns are often called `x1` or `y2`, so those are squares only where a layout names squares.
fn starts_data(token: &[u8], layout: &Layout) -> bool {
    let square = chess::parse_prefix(token.strip_prefix(b"'").unwrap_or(token));
    square.is_some_and(|(at, _)| layout.is_named() || at.row.max(at.column) < 8)
        || split_sign(token).1.first().is_some_and(u8::is_ascii_digit)
}

/// `order` is the header's, if it has one.
fn refusal(line: &str, order: Option<Vec<Word>>, case: &[Word]) -> Fault {
    let found = quote(line);
    let wanted = Vec::from_iter(case.iter().map(|it| it.text())).join(" ");
    let cause = if order.is_some() {
        format!("the header, {found}, has another order than {wanted}")
    } else {
        format!("{found} looks like a header; if you remove it, the columns must be {wanted}")
    };
    Fault { order, ..Fault::new(Kind::Unexpected, 0, cause) }
}
