//! GeeksforGeeks "Steps by Knight": an optional count, then `N kx ky tx ty`, from 1.

use crate::judge::answer::count_or_minus_one;
use crate::judge::batch;
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::rectangle::{Notation, Sides};
use crate::judge::session::Session;

pub const NOTATION: Notation = Notation { sides: Sides::One, base: 1 };
/// The most numbers that are read to find out whether the first is a count.
const MAX_READ_AHEAD: usize = 4096;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    let answer_case =
        |session: &mut Session<'_>| batch::answer(session, NOTATION, count_or_minus_one);
    if starts_with_count(session)? {
        let count = numbers::read_count(session)?;
        session.counted_cases(count, answer_case)
    } else {
        session.cases_to_the_end(answer_case)
    }
}

/// Reads ahead to the end of the first line that holds two numbers or more. Such a line ends after
/// the knight or the target, which is the third or fifth number of a case, unless a count shifts
/// it.
fn starts_with_count(session: &mut Session<'_>) -> Result<bool, Error> {
    let mut on_this_line = 0;
    while session.read_ahead.len() < MAX_READ_AHEAD {
        if !session.scanner.skip_to_word()? {
            return Ok(session.read_ahead.len() % 5 == 1);
        }
        match session.scanner.take(numbers::parse)? {
            Some(number) => {
                let line = session.scanner.buffer.marked_line();
                session.read_ahead.push_back((number, line));
            }
            None => return decide_before_other_text(session),
        }
        on_this_line += 1;
        if !session.scanner.has_word_on_line()? {
            if on_this_line >= 2 {
                return Ok(!matches!(session.read_ahead.len() % 5, 0 | 3));
            }
            on_this_line = 0;
        }
    }
    Ok(true)
}

/// Text that is no number settles nothing, unless a count and exactly its cases came before it.
fn decide_before_other_text(session: &mut Session<'_>) -> Result<bool, Error> {
    let read = session.read_ahead.len() as i64;
    if session.read_ahead.front().map_or(false, |first| first.0 > 0 && read == 1 + 5 * first.0) {
        return Ok(true);
    }
    session.case = Some((read as u64 + 4).max(5) / 5);
    Err(session.expected("a number", numbers::hint))
}
