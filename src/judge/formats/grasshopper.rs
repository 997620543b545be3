//! Kattis "Grasshopper": `rows columns r c r c`, from 1, until the end.

use crate::judge::batch;
use crate::judge::error::Error;
use crate::judge::rectangle::{Notation, Sides};
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    session.cases_to_the_end(|session| {
        batch::answer(
            session,
            Notation { sides: Sides::Two, base: 1 },
            |printer, steps| match steps {
                Some(steps) => printer.number(steps),
                None => printer.text(b"impossible"),
            },
        )
    })
}
