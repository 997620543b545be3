//! One solver in the race: an engine of ours, or a solution that `--against` names.

use crate::cli::dialect::Dialect;
use crate::cli::failure::{tell, Failure};
use crate::cli::progress::Progress;
use crate::cli::record;
use crate::cli::solution::{Ready, Solution};
use crate::cli::unbuilt::Unbuilt;
use crate::judge::formats::Function;
use crate::solver::Engine;
use crate::trial::Verdict;

pub enum Entrant {
    Engine {
        engine: Engine,
        /// Whether it is left out for an input that it cannot take.
        is_optional: bool,
    },
    Rival(Rival),
}

impl Entrant {
    pub fn name(&self) -> String {
        match self {
            Entrant::Engine { engine, .. } => engine.name().to_string(),
            Entrant::Rival(rival) => rival.solution.name(),
        }
    }

    pub fn is_rival(&self) -> bool {
        matches!(self, Entrant::Rival(_))
    }
}

pub struct Rival {
    pub solution: Solution,
    /// If the only rival cannot be run, there is no race, and that is an error.
    pub is_alone: bool,
    /// Files may be of several judges, and a source gets the driver of each.
    builds: Vec<(Option<Function>, Result<Ready, Unbuilt>)>,
}

impl Rival {
    /// Builds it, before anything is timed, for inputs in each of `dialects`.
    pub fn build(
        solution: Solution,
        dialects: &[&Dialect],
        is_alone: bool,
    ) -> Result<Rival, Failure> {
        let mut rival = Rival { solution, is_alone, builds: Vec::new() };
        for dialect in dialects {
            if rival.built_for(dialect).is_some() {
                continue;
            }
            let build = rival.solution.build(dialect, Progress::new(String::new()));
            match &build {
                Ok(ready) => {
                    if let Some(note) = ready.record.as_ref().and_then(record::on_main) {
                        tell(&format!("{}: {note}\n", rival.solution.name()));
                    }
                }
                Err(unbuilt) if is_alone && unbuilt.verdict == Verdict::NotRun => {
                    return Err(unbuilt.fail())
                }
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
