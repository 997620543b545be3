//! Tells which times mostly measure the start of a process, and so say little about the solver.

use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::cli::time::input::Input;
use crate::cli::time::measure::Race;
use crate::cli::time::results::{Cell, Heat};
use crate::generate::{Recipe, Shape};

/// A board this small takes no solver any time.
const TRIVIAL_SIDE: i64 = 8;

/// How long each solver takes for one trivial case, once that is known.
pub struct Starts(Vec<Option<Duration>>);

impl Starts {
    pub fn new(race: &Race) -> Starts {
        Starts(vec![None; race.entrants.len()])
    }

    /// A solver's start is measured when it is first right, since a wrong one may hang again.
    pub fn note(&mut self, race: &Race, heat: &mut Heat, dialect: &Dialect) -> Result<(), Failure> {
        let is_right = |index: usize| heat.cells[index].as_ref().and_then(|it| it.right_time());
        let is_due = |index: usize| self.0[index].is_none() && is_right(index).is_some();
        if (0..self.0.len()).any(is_due) {
            let range = dialect.range().up_to(dialect.range().most.min(TRIVIAL_SIDE));
            let recipe = Recipe::sampled(&dialect.layout, range, Shape::Far, 1);
            let input = Input::generated(dialect, recipe, range.most, 1).map_err(Failure::usage)?;
            let trivial = race.measure(&input, &is_due, Progress::new("the start, ".into()))?;
            for (start, cell) in self.0.iter_mut().zip(trivial.cells) {
                let time = |it: Cell| it.timing.map_or(Duration::ZERO, |it| it.median);
                *start = start.or(cell.map(time));
            }
        }
        for (cell, start) in heat.cells.iter_mut().zip(&self.0) {
            let (Some(cell), Some(start)) = (cell, start) else { continue };
            cell.is_mostly_start = cell.right_time().is_some_and(|time| time < 2 * *start);
        }
        Ok(())
    }
}
