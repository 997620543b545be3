//! Kattis "Knight's Trip": `x y`, from (0, 0) on an endless board, until `END`.

use crate::judge::answer::{count_or_minus_one, zero_based, Case};
use crate::judge::error::Error;
use crate::judge::numbers;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::square::Square;

pub fn answer(session: &mut Session<'_>) -> Result<(), Error> {
    session.scanner.punctuated = true;
    let end = |word: &[u8]| Some(()).filter(|()| word.eq_ignore_ascii_case(b"END"));
    while session.scanner.take(end)?.is_none() {
        if !session.has_more()? {
            return session.tolerate("expected END, but found the end of the input".to_string());
        }
        session.one_case(|session| {
            let to = Square::new(numbers::read(session, "x")?, numbers::read(session, "y")?);
            let case = Case { board: Board::endless(), from: Square::new(0, 0), to };
            session.answer(&case, zero_based, count_or_minus_one)
        })?;
    }
    session.expect_end("END")
}
