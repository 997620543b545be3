//! The hot loop: answers a run of plainly written cases straight from the buffer.

use crate::judge::answer::{one_based, zero_based, Case};
use crate::judge::error::Error;
use crate::judge::plain;
use crate::judge::printer::Printer;
use crate::judge::rectangle::{Notation, Sides};
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::square::Square;

/// Answers the next case, however it is written, and then the plain and valid ones that follow it.
///
/// Inlining makes the notation a constant, which unrolls the scan.
#[inline(always)]
pub fn answer(
    session: &mut Session<'_>,
    notation: Notation,
    phrase: impl Fn(&mut Printer<'_>, Option<u64>),
) -> Result<(), Error> {
    let (board, from, to) = notation.read_case(session)?;
    let spelling = if notation.base == 0 { zero_based } else { one_based };
    session.answer(&Case { board, from, to }, spelling, &phrase)?;
    if session.options.router.is_some() || !session.read_ahead.is_empty() {
        return Ok(());
    }

    let (ready, printer) = session.scanner.buffer.ready_and_tied();
    let (mut used, mut cases) = (0, session.cases);
    while cases < session.announced {
        // The one side of a square board serves as both.
        let first = matches!(notation.sides, Sides::One) as usize;
        let mut numbers = [0; 6];
        let len = match plain::read(&ready[used..], &mut numbers[first..]) {
            Some(len) => len,
            None => break,
        };
        let square =
            |at: usize| Square::new(numbers[at] - notation.base, numbers[at + 1] - notation.base);
        let board = match Board::new(numbers[first], numbers[1]) {
            Ok(board) => board,
            Err(_) => break,
        };
        match session.solver.steps(&board, square(2), square(4)) {
            Ok(steps) => phrase(printer, steps),
            Err(_) => break,
        }
        printer.text(b"\n");
        used += len;
        cases += 1;
    }
    session.cases = cases;
    session.scanner.buffer.consume(used);
    session.scanner.buffer.mark();
    Ok(())
}
