//! GeeksforGeeks "Knight Walk": a count, then `rows columns r c r c`, from 1.

use crate::judge::answer::{count_or_minus_one, one_based};
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::rectangle::{Layout, Sides};
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    numbers::start(session)?;
    let count = numbers::read_count(session)?;
    session.counted_cases(count, |session| {
        let case = Layout { sides: Sides::Two, base: 1 }.read_case(session)?;
        session.answer(&case, one_based, count_or_minus_one)
    })
}
