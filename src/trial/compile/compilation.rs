//! One try at building a source, in a temporary folder of its own.
//!
//! The tool runs in the user's folder, since pyenv and rustup choose a version by folder. So it is
//! given the whole path of each file.

use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::judge::formats::Function;
use crate::trial::alias::DRIVER;
use crate::trial::compile::outcome::{BuildError, Record, Refusal};
use crate::trial::compile::signs::Signs;
use crate::trial::compile::tool::{Candidate, Trouble};
use crate::trial::cores::Turn;
use crate::trial::process::{self, Echoes, Ending, Execution, Kept, Limits};
use crate::trial::scratch::Scratch;

/// The name of the source's copy, less its ending.
pub const COPY: &str = "knight_steps_source";
const LIMITS: Limits = Limits::by_the_clock(Duration::from_secs(60), None);
const MAX_PRINTED: usize = 256 << 20;

/// What a language's module is given.
pub struct Compilation<'a> {
    pub text: &'a str,
    /// The name that the copy is to have.
    pub copy: String,
    /// What the judge calls, if it takes only a function.
    pub function: Option<Function>,
    pub signs: &'a Signs,
    pub tool: &'a Candidate,
    pub scratch: Scratch,
    pub record: Record,
}

impl Compilation<'_> {
    /// Writes a file for the tool, and returns its whole path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, BuildError> {
        self.scratch.write(name, text).map_err(BuildError::NoRoom)
    }

    /// Writes a judge's driver, in the language with that `ending`.
    pub fn write_driver(&self, ending: &str, text: &str) -> Result<PathBuf, BuildError> {
        self.write(&format!("{DRIVER}.{ending}"), text)
    }

    /// The whole path of a file in the temporary folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.folder().join(name)
    }

    /// The tool, with the flag of the standard.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.tool.words[0]);
        command.args(&self.tool.words[1..]).args(self.record.standard);
        command.stdin(Stdio::null()).env("TMPDIR", self.scratch.folder());
        command
    }

    /// Runs the tool, which must succeed, and returns what it printed.
    pub fn run(&self, command: Command) -> Result<String, BuildError> {
        self.output_of(self.execute(command)?)
    }

    /// Runs the tool, which may fail but must end.
    pub fn execute(&self, command: Command) -> Result<Execution, BuildError> {
        match run_tool(command) {
            Err(cause) => Err(self.tool.has(Trouble::CannotRun(cause)).into()),
            Ok(Execution { ending: Ending::TimedOut(_), .. }) => {
                Err(self.tool.has(Trouble::TooSlow).into())
            }
            Ok(execution) => Ok(execution),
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
        BuildError::DoesNotCompile(Box::new(Refusal {
            messages,
            pasted: None,
            record: self.record.clone(),
        }))
    }

    /// The line in which the tool gives its version, or nothing.
    pub fn version(&self) -> Result<String, BuildError> {
        let mut command = self.command();
        command.arg(self.tool.tool.version_flag);
        let execution = self.execute(command)?;
        // Older tools say it on standard error, after any note on their environment.
        let printed = String::from_utf8_lossy(&execution.output);
        let line = printed.lines().next().or(execution.stderr.lines().last());
        Ok(line.filter(|_| execution.ending == Ending::Finished).unwrap_or("").trim().to_string())
    }
}

pub fn run_tool(command: Command) -> io::Result<Execution> {
    let kept = Kept { most: MAX_PRINTED, of_stderr: usize::MAX, echoes: Echoes::default() };
    process::run(command, LIMITS, kept, Turn::Beside)
}
