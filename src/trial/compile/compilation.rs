//! One try at building a source, in a temporary folder of its own.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::judge::formats::Function;
use crate::trial::compile::tool::{Tool, Trouble};
use crate::trial::compile::{BuildError, Caveat};
use crate::trial::process::{self, Ending, Execution, Kept, Limits};
use crate::trial::scratch::Scratch;

const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: None };
const KEPT: Kept = Kept { most: 256 << 20, of_stderr: usize::MAX };

/// What a language's module is given.
pub struct Compilation<'a> {
    pub text: &'a str,
    /// The name that the copy is to have.
    pub copy: &'a str,
    /// What the judge calls, if it takes only a function.
    pub function: Option<Function>,
    pub tool: Tool,
    /// The tool's name, and the flags that it always gets first.
    pub program: &'a OsStr,
    pub standard: &'a [&'a str],
    pub scratch: &'a Scratch,
    pub caveat: Option<Caveat>,
}

impl Compilation<'_> {
    /// Writes a file for the tool, and returns its whole path.
    pub fn write(&self, name: &str, text: &str) -> Result<OsString, BuildError> {
        self.scratch.write(name, text).map(OsString::from).map_err(BuildError::NoRoom)
    }

    /// The whole path of a file that the tool has written.
    pub fn path(&self, name: &str) -> OsString {
        self.scratch.folder().join(name).into()
    }

    /// Runs the tool, which must succeed, and returns what it printed.
    pub fn run(&self, arguments: &[&str]) -> Result<String, BuildError> {
        self.output_of(self.execute(arguments)?)
    }

    /// Runs the tool, which may fail but must end.
    pub fn execute(&self, arguments: &[&str]) -> Result<Execution, BuildError> {
        let cannot_run = |cause| self.bad_tool(Trouble::CannotRun(cause));
        let mut program = OsString::from(self.program);
        if Path::new(&program).components().count() > 1 {
            // The path is from the user's folder, and the tool runs in another.
            program = path::absolute(program).map_err(cannot_run)?.into();
        }
        let mut command = Command::new(program);
        command.args(self.standard).args(arguments).stdin(Stdio::null());
        // The user's own `TMPDIR` may be a relative path, which means nothing from there.
        command.current_dir(self.scratch.folder()).env("TMPDIR", self.scratch.folder());
        match process::run(command, LIMITS, KEPT).map_err(cannot_run)? {
            Execution { ending: Ending::TimedOut(_), .. } => Err(self.bad_tool(Trouble::TooSlow)),
            execution => Ok(execution),
        }
    }

    /// What a tool printed if it succeeded, and otherwise its messages.
    pub fn output_of(&self, execution: Execution) -> Result<String, BuildError> {
        let printed = String::from_utf8_lossy(&execution.output).into_owned();
        if execution.ending == Ending::Finished {
            return Ok(printed);
        }
        let messages = [execution.stderr, printed].into_iter().find(|it| !it.trim().is_empty());
        Err(self.refusal(messages.unwrap_or_else(|| format!("(it {})", execution.ending))))
    }

    pub fn refusal(&self, messages: String) -> BuildError {
        BuildError::DoesNotCompile { messages, caveat: self.caveat }
    }

    pub fn bad_tool(&self, trouble: Trouble) -> BuildError {
        self.tool.is_bad(self.program, trouble)
    }
}
