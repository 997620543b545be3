//! Tries a program on the files of a test set.

use std::io;
use std::time::Duration;

use crate::generate::{Case, Purpose, TestFile};
use crate::judge::error::Error;
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::solver::Engine;
use crate::trial::process::Limits;
use crate::trial::program::Program;
use crate::trial::{Judgement, Trial};

/// How long a file may take, unless the user says.
pub const DEFAULT_LIMIT: Duration = Duration::from_secs(10);
const LIMIT_FOR_THE_LARGEST: Duration = Duration::from_secs(30);

pub struct Checker<'a> {
    pub layout: &'a Layout,
    pub program: &'a Program,
    /// The user's own time limit.
    pub limit: Option<Duration>,
    pub memory_cap: Option<u64>,
}

/// One run of the program.
pub struct Attempt {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub judgement: Judgement,
}

impl Checker<'_> {
    pub fn limit_for(&self, file: &TestFile) -> Duration {
        let is_largest = file.stage.purpose == Purpose::Largest;
        self.limit.unwrap_or(if is_largest { LIMIT_FOR_THE_LARGEST } else { DEFAULT_LIMIT })
    }

    /// Runs the program on some `cases` of `file`.
    pub fn attempt(&self, file: &TestFile, cases: &[Case]) -> io::Result<Attempt> {
        let invalid = |error: Error| io::Error::other(error.describe("a generated input"));
        let input = file.text(self.layout, cases).map_err(invalid)?;
        let mut trial = Trial { layout: self.layout, input, expected: None };
        let mut answers = Vec::new();
        trial.answer(Options::new(Engine::Auto), &mut answers, &mut |_| {}).map_err(invalid)?;
        trial.expected = Some(answers);
        let limits = Limits { time: self.limit_for(file), memory: self.memory_cap };
        let judgement = trial.judge(self.program, limits)?;
        Ok(Attempt { input: trial.input, expected: trial.expected.unwrap_or_default(), judgement })
    }
}
