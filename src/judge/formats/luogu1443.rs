//! Luogu P1443: `rows columns r c`, from 1, answered with the moves to every square, 5 columns
//! each.

use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::rectangle::{Notation, Sides, KNIGHT};
use crate::judge::session::Session;
use crate::judge::table;
use crate::solver::board::Board;
use crate::solver::error::MAX_STORED_SIDE;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    session.only_case(|session| {
        let rows = numbers::read_within(session, "the number of rows", 1, MAX_STORED_SIDE)?;
        let columns = numbers::read_within(session, "the number of columns", 1, MAX_STORED_SIDE)?;
        let mut board = Board::new(rows, columns).map_err(|refusal| session.error(refusal))?;
        let from =
            Notation { sides: Sides::Two, base: 1 }.read_square(session, &mut board, KNIGHT)?;
        table::print_map(session, &board, from, 5)
    })
}
