//! CCC 2010 J5 "Knight Hop": one case, `kx ky tx ty` on 8 x 8, from 1.

use crate::judge::answer::{count_or_minus_one, one_based, Case};
use crate::judge::error::Error;
use crate::judge::rectangle::{Notation, Sides};
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    session.only_case(|session| {
        let (board, from, to) = Notation { sides: Sides::Chess, base: 1 }.read_case(session)?;
        session.answer(&Case { board, from, to }, one_based, count_or_minus_one)
    })
}
