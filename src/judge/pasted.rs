//! The default format as it is pasted from the problem's statement:
//! `n = 6, knightPos[] = [4, 5], targetPos[] = [1, 1]`, with the labels in any order.

use crate::judge::answer::{count_or_minus_one, one_based, Case};
use crate::judge::error::Error;
use crate::judge::formats::gfg;
use crate::judge::numbers;
use crate::judge::session::Session;

/// Each label and how many numbers follow it, in the order of a plain case.
const FIELDS: [(&str, usize); 3] = [("n", 1), ("knightPos", 2), ("targetPos", 2)];

/// The default format, pasted or plain.
pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    if peek_label(session)?.is_none() {
        return gfg::answer(session);
    }
    session.cases_to_the_end(|session| {
        read_fields(session)?;
        let (board, from, to) = gfg::NOTATION.read_case(session)?;
        session.answer(&Case { board, from, to }, one_based, count_or_minus_one)
    })
}

/// Reads one labelled case, and leaves its numbers to be read as a plain one.
fn read_fields(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.skip_preamble()?;
    let mut fields: [Vec<(i64, u64)>; 3] = Default::default();
    while let Some(missing) = fields.iter().position(Vec::is_empty) {
        let field = match peek_label(session)? {
            Some(field) if fields[field].is_empty() => field,
            _ => return Err(session.expected(&format!("the label {}", FIELDS[missing].0), |_| "")),
        };
        let (label, count) = FIELDS[field];
        session.scanner.buffer.consume(label.len());
        if !matches!(session.scanner.peek_word()?.first(), Some(b'=') | Some(b':')) {
            return Err(session.expected(&format!("= after {}", label), |_| ""));
        }
        session.scanner.buffer.consume(1);
        for _ in 0..count {
            let number = numbers::read(session, label)?;
            fields[field].push((number, session.scanner.buffer.marked_line()));
        }
    }
    session.read_ahead.extend(fields.concat());
    Ok(())
}

/// Which of `FIELDS` the next word names.
fn peek_label(session: &mut Session<'_>) -> Result<Option<usize>, Error> {
    let word = session.scanner.peek_word()?;
    let name = word.split(|&byte| byte == b'=' || byte == b':').next().unwrap_or(word);
    Ok(FIELDS.iter().position(|field| field.0.as_bytes().eq_ignore_ascii_case(name)))
}
