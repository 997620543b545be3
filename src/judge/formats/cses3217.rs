//! CSES "Knight Moves Grid": `N`, answered with every square's moves to the top-left one.

use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::session::Session;
use crate::judge::table;
use crate::solver::board::Board;
use crate::solver::error::MAX_STORED_SIDE;
use crate::solver::square::Square;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    session.only_case(|session| {
        let side = numbers::read_within(session, "the map size N", 1, MAX_STORED_SIDE)?;
        let board = Board::new(side, side).map_err(|refusal| session.error(refusal))?;
        table::print_map(session, &board, Square::new(0, 0), 0)
    })
}
