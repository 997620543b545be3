//! Kattis "Knight Jump": `N`, then N rows of `.`, `#` and one `K`. The target is the first square.

use crate::judge::answer::{count_or_minus_one, one_based, Case};
use crate::judge::error::Error;
use crate::judge::grid;
use crate::judge::numbers;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::error::MAX_STORED_SIDE;
use crate::solver::square::Square;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.only_case(|session| {
        let side = numbers::read_within(session, "the grid size N", 1, MAX_STORED_SIDE)?;
        let mut board = Board::new(side, side).map_err(|refusal| session.error(refusal))?;
        let from = grid::read(session, &mut board)?;
        session.answer(&Case { board, from, to: Square::new(0, 0) }, one_based, count_or_minus_one)
    })
}
