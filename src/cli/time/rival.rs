//! A solution that `--against` names.

use crate::cli::dialect::Dialect;
use crate::cli::failure::{tell, Failure};
use crate::cli::record;
use crate::cli::solution::{Ready, Solution};
use crate::cli::unbuilt::Unbuilt;
use crate::judge::formats::Function;
use crate::trial::Verdict;

pub struct Rival {
    pub solution: Solution,
    /// Files may be of several judges, and a source gets the driver of each.
    builds: Vec<(Option<Function>, Result<Ready, Unbuilt>)>,
}

impl Rival {
    /// Builds it, before anything is timed, for inputs in each of `dialects`. If it `is_alone`, a
    /// missing tool is an error, and a CE is told in full.
    pub fn build<'a>(
        solution: Solution,
        dialects: impl Iterator<Item = &'a Dialect>,
        is_alone: bool,
    ) -> Result<Rival, Failure> {
        let mut rival = Rival { solution, builds: Vec::new() };
        for dialect in dialects {
            if rival.built_for(dialect).is_some() {
                continue;
            }
            let build = rival.solution.build(dialect);
            match &build {
                Ok(ready) => {
                    if let Some(note) = ready.record.as_ref().and_then(record::on_main) {
                        tell(&format!("{}: {note}\n", rival.solution.name()));
                    }
                }
                Err(unbuilt) if is_alone && unbuilt.verdict == Verdict::NotRun => {
                    return Err(unbuilt.fail())
                }
                Err(unbuilt) if is_alone => tell(&unbuilt.report),
                Err(_) => {}
            }
            rival.builds.push((dialect.function(), build));
        }
        Ok(rival)
    }

    /// Absent if it was not built for such inputs.
    pub fn built_for(&self, dialect: &Dialect) -> Option<&Result<Ready, Unbuilt>> {
        let found = self.builds.iter().find(|(function, _)| *function == dialect.function());
        found.map(|(_, build)| build)
    }
}
