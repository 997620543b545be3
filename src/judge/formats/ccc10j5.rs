//! CCC 2010 J5 "Knight Hop": one case, `kx ky tx ty` on 8 x 8, from 1.

use crate::judge::answer::{count_or_minus_one, one_based};
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::rectangle::{Layout, Sides};
use crate::judge::session::Session;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    numbers::start(session)?;
    session.only_case(|session| {
        let case = Layout { sides: Sides::Chess, base: 1 }.read_case(session)?;
        session.answer(&case, one_based, count_or_minus_one)
    })
}
