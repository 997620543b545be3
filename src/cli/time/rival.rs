//! The solution that `--against` names.

use crate::cli::allowance::Allowance;
use crate::cli::dialect::Dialect;
use crate::cli::failure::{tell, Failure};
use crate::cli::solution::Solution;
use crate::cli::time::input::Input;
use crate::cli::unbuilt;
use crate::judge::formats::Function;
use crate::trial::check::DEFAULT_LIMIT;
use crate::trial::process::Limits;
use crate::trial::program::Program;

pub struct Rival {
    pub solution: Solution,
    allowance: Allowance,
    /// Files may be of several judges, and a source gets the driver of each.
    programs: Vec<(Option<Function>, Program)>,
}

impl Rival {
    /// Builds it, before anything is timed, for inputs in each of `dialects`.
    pub fn build<'a>(
        solution: Solution,
        allowance: Allowance,
        dialects: impl Iterator<Item = &'a Dialect>,
    ) -> Result<Rival, Failure> {
        let mut rival = Rival { solution, allowance, programs: Vec::new() };
        for dialect in dialects {
            if rival.program(dialect).is_none() {
                let program = rival.solution.program(dialect)?;
                tell(&unbuilt::on_main(program.caveat).unwrap_or_default());
                rival.programs.push((dialect.function(), program));
            }
        }
        Ok(rival)
    }

    /// What one run on `input` may take.
    pub fn limits(&self, input: &Input<'_>) -> Limits {
        let memory = self.allowance.memory_cap(&input.dialect, input.size);
        Limits { time: self.allowance.time.unwrap_or(DEFAULT_LIMIT), memory }
    }

    /// Absent if it was not built for such inputs.
    pub fn program(&self, dialect: &Dialect) -> Option<&Program> {
        let built = self.programs.iter().find(|(function, _)| *function == dialect.function());
        built.map(|(_, program)| program)
    }
}
