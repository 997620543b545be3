//! Runs a compiler or an interpreter in the temporary folder.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::trial::build::{BuildError, Job};
use crate::trial::process::{self, Ending, Kept, Limits};

const LIMITS: Limits = Limits { time: Duration::MAX, memory: None };
const KEPT: Kept = Kept { most: 256 << 20, of_stderr: usize::MAX };

#[derive(Clone, Copy)]
pub struct Tool {
    pub usual: &'static str,
    /// The environment variable that may name another.
    pub variable: Option<&'static str>,
}

impl Tool {
    /// What the variable names, if it is set.
    pub fn chosen(self) -> Option<OsString> {
        env::var_os(self.variable?).filter(|name| !name.is_empty())
    }

    /// Returns what it printed. The error of a tool that fails has all that it said.
    pub(super) fn run(self, job: &Job<'_>, arguments: &[&str]) -> Result<String, BuildError> {
        let missing = |cause| BuildError::NoTool(self, cause);
        let mut program = self.chosen().unwrap_or(self.usual.into());
        if Path::new(&program).components().count() > 1 {
            // The path is from the user's folder, and the tool runs in another.
            program = path::absolute(program).map_err(missing)?.into();
        }
        let mut command = Command::new(program);
        command.args(arguments).current_dir(job.scratch.folder());
        // The user's own may be a relative path, which means nothing from there.
        command.env("TMPDIR", job.scratch.folder());
        command.stdin(Stdio::null());
        let execution = process::run(command, LIMITS, KEPT).map_err(missing)?;
        let printed = String::from_utf8_lossy(&execution.output).into_owned();
        if execution.ending != Ending::Finished {
            return Err(BuildError::DoesNotCompile(execution.stderr + &printed));
        }
        Ok(printed)
    }

    /// Compiles under the first of `standards` that works, since judges' compilers are of every
    /// age. The error is that of the first.
    pub(super) fn compile(
        self,
        job: &Job<'_>,
        standards: &[&str],
        arguments: &[&str],
    ) -> Result<(), BuildError> {
        let mut first_error = None;
        for &standard in standards {
            match self.run(job, &[&[standard], arguments].concat()) {
                Ok(_) => return Ok(()),
                Err(error) => first_error.get_or_insert(error),
            };
        }
        first_error.map_or(Ok(()), Err)
    }
}
