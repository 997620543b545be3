//! Solves one case and prints its answer, with its route if that was asked for.

use crate::judge::error::Error;
use crate::judge::printer::Printer;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::square::Square;

/// One question for the solver.
pub struct Case {
    pub board: Board,
    pub from: Square,
    pub to: Square,
}

/// How a format spells a square of a route.
pub type Spelling = fn(&mut Printer<'_>, Square);

pub fn zero_based(printer: &mut Printer<'_>, square: Square) {
    printer.signed(square.row);
    printer.text(b" ");
    printer.signed(square.column);
}

pub fn one_based(printer: &mut Printer<'_>, square: Square) {
    zero_based(printer, Square::new(square.row + 1, square.column + 1));
}

/// The usual answer: the count, or -1.
#[inline]
pub fn count_or_minus_one(printer: &mut Printer<'_>, steps: Option<u64>) {
    match steps {
        Some(steps) => printer.number(steps),
        None => printer.text(b"-1"),
    }
}

impl<'a> Session<'a> {
    /// Prints the line that `phrase` makes of the answer to `case`, and then any route.
    pub fn answer(
        &mut self,
        case: &Case,
        spelling: Spelling,
        phrase: impl Fn(&mut Printer<'_>, Option<u64>),
    ) -> Result<(), Error> {
        if let Some(router) = self.options.router {
            let route = router(&mut self.solver, &case.board, case.from, case.to);
            let route = route.map_err(|refusal| self.error(refusal))?;
            phrase(self.printer(), route.as_ref().map(|squares| squares.len() as u64 - 1));
            return print_route(self.printer(), &route.unwrap_or_default(), spelling);
        }
        let steps = self.solver.steps(&case.board, case.from, case.to);
        let steps = steps.map_err(|refusal| self.error(refusal))?;
        phrase(self.printer(), steps);
        self.printer().end_line()
    }
}

fn print_route(
    printer: &mut Printer<'_>,
    route: &[Square],
    spelling: Spelling,
) -> Result<(), Error> {
    printer.end_line()?;
    for &square in route {
        spelling(printer, square);
        printer.end_line()?;
    }
    Ok(())
}
