//! UVa 439 and beecrowd 1100: two chess squares, until the end, answered in a sentence.

use crate::judge::answer::count_or_minus_one;
use crate::judge::chess;
use crate::judge::error::Error;
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.cases_to_the_end(|session| {
        let case = chess::read_case(session)?;
        session.answer(&case, chess::spell, |printer, steps| {
            printer.text(b"To get from ");
            chess::spell(printer, case.from);
            printer.text(b" to ");
            chess::spell(printer, case.to);
            printer.text(b" takes ");
            count_or_minus_one(printer, steps);
            printer.text(b" knight moves.");
        })
    })
}
