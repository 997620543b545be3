//! The solution that `--against` names.

use std::time::Duration;

use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::solution::Solution;
use crate::judge::formats::Function;
use crate::trial::program::Program;

pub struct Rival {
    pub solution: Solution,
    /// How long one run may take.
    pub limit: Duration,
    /// Files may be of several judges, and a source gets the driver of each.
    programs: Vec<(Option<Function>, Program)>,
}

impl Rival {
    /// Builds it, before anything is timed, for inputs in each of `dialects`.
    pub fn build<'a>(
        solution: Solution,
        limit: Duration,
        dialects: impl Iterator<Item = &'a Dialect>,
    ) -> Result<Rival, Failure> {
        let mut rival = Rival { solution, limit, programs: Vec::new() };
        for dialect in dialects {
            if rival.program(dialect).is_none() {
                rival.programs.push((dialect.function(), rival.solution.program(dialect)?));
            }
        }
        Ok(rival)
    }

    /// Absent if it was not built for such inputs.
    pub fn program(&self, dialect: &Dialect) -> Option<&Program> {
        let built = self.programs.iter().find(|(function, _)| *function == dialect.function());
        built.map(|(_, program)| program)
    }
}
