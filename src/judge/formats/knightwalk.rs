//! GeeksforGeeks "Knight Walk": a count, then `rows columns r c r c`, from 1.

use crate::judge::answer::count_or_minus_one;
use crate::judge::batch;
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::rectangle::{Notation, Sides};
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    let count = numbers::read_count(session)?;
    session.counted_cases(count, |session| {
        batch::answer(session, Notation { sides: Sides::Two, base: 1 }, count_or_minus_one)
    })
}
