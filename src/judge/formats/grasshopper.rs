//! Kattis "Grasshopper": `rows columns r c r c`, from 1, until the end.

use crate::judge::answer::one_based;
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::rectangle::{Layout, Sides};
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    numbers::start(session)?;
    session.cases_to_the_end(|session| {
        let case = Layout { sides: Sides::Two, base: 1 }.read_case(session)?;
        session.answer(&case, one_based, |printer, steps| match steps {
            Some(steps) => printer.number(steps),
            None => printer.text(b"impossible"),
        })
    })
}
