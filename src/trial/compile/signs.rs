//! Decides whether a source gets its judge's driver. Whether a `main` reads the input is a guess,
//! so the user is told of any that is not run.

use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::skeleton::Skeleton;
use crate::trial::compile::{BuildError, Caveat};

/// Calls that may be given standard input by its number, in any of the languages.
const TAKE_A_DESCRIPTOR: [&str; 6] = ["read", "open", "fdopen", "fstat", "FileIO", "from_raw_fd"];

pub struct Signs {
    pub has_main: bool,
    pub reads_input: bool,
    /// What the judge calls, as this language spells it.
    pub function: &'static str,
    pub has_function: bool,
    /// Whether it has the judge's class, `Solution`.
    pub has_class: bool,
}

impl Signs {
    /// A `main` that only tries the function on examples of its own is not one that a judge ran.
    /// The error is that there is nothing for the driver to call.
    pub fn need_driver(&self, job: &mut Compilation<'_>) -> Result<bool, BuildError> {
        let is_of_the_form = self.has_function || self.has_class;
        if self.has_main && (self.reads_input || !is_of_the_form) {
            return Ok(false);
        }
        if self.has_main {
            job.caveat = Some(Caveat::MainNotRun(self.function));
        }
        if !self.has_function {
            let copy = job.copy;
            return Err(job.refusal(format!(
                "{copy}: the judge calls {}, but there is no such function",
                self.function
            )));
        }
        Ok(true)
    }
}

/// Whether it opens standard input by its number or its path.
pub fn reads_as_a_file(text: &str, skeleton: &Skeleton<'_>) -> bool {
    text.contains("\"/dev/stdin\"")
        || text.contains("'/dev/stdin'")
        || TAKE_A_DESCRIPTOR.iter().any(|call| skeleton.has(&[call, "(", "0"]))
}
