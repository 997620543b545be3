//! CSES "Knight Moves Queries": a count, then `x y`, to the corner (1, 1) of a quarter plane.

use crate::judge::answer::{count_or_minus_one, one_based, Case};
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::error::MAX_SIDE;
use crate::solver::square::Square;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    let count = numbers::read_count(session)?;
    session.counted_cases(count, |session| {
        let x = numbers::read_within(session, "x", 1, MAX_SIDE)?;
        let y = numbers::read_within(session, "y", 1, MAX_SIDE)?;
        let (from, to) = (Square::new(x - 1, y - 1), Square::new(0, 0));
        let case = Case { board: Board::quarter_plane(), from, to };
        session.answer(&case, one_based, count_or_minus_one)
    })
}
