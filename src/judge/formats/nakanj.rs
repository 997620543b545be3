//! SPOJ NAKANJ: a count, then two chess squares.

use crate::judge::answer::count_or_minus_one;
use crate::judge::chess;
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    let count = numbers::read_count(session)?;
    session.counted_cases(count, |session| {
        let case = chess::read_case(session)?;
        session.answer(&case, chess::spell, count_or_minus_one)
    })
}
