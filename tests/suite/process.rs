//! Runs real programs.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;

pub const BINARY: &str = env!("CARGO_BIN_EXE_knight-steps");

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The output of a run that must have succeeded without a word.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, stdout: &str, message: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (status, stdout), "{}", self.stderr);
        assert!(self.stderr.contains(message), "{:?} lacks {message:?}", self.stderr);
    }
}

/// The binary, with `arguments` split at the spaces that are outside double quotes.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    for (index, part) in arguments.split('"').enumerate() {
        match index % 2 {
            0 => command.args(part.split_whitespace()),
            _ => command.arg(part),
        };
    }
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    feed(&mut command(arguments), input.as_ref())
}

pub fn run_in(folder: &Path, arguments: &str) -> Outcome {
    feed(command(arguments).current_dir(folder), b"")
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn feed(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A program that refuses its input need not read it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Outcome {
        status: output.status.code().expect("the program was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A fresh folder that holds just `files`, given as (path, text).
pub fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    for (path, text) in files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
    folder
}
