//! Runs real programs.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub const BINARY: &str = env!("CARGO_BIN_EXE_knight-steps");
/// It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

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

/// `arguments`, split at the spaces that are outside double quotes.
pub fn split(arguments: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in arguments.split('"').enumerate() {
        match index % 2 {
            0 => words.extend(part.split_whitespace()),
            _ => words.push(part),
        }
    }
    words
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    // A solution that panics would take long to print a backtrace.
    command.args(split(arguments)).env_remove("RUST_BACKTRACE");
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
    thread::scope(|scope| {
        // A program that refuses its input need not read it all.
        scope.spawn(move || stdin.write_all(input));
        finish(child)
    })
}

/// Waits for a program, and kills one that hangs.
pub fn finish(mut child: Child) -> Outcome {
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let (stdout, stderr) = (read_all(Box::new(stdout)), read_all(Box::new(stderr)));
    let texts =
        stdout.recv_timeout(PATIENCE).and_then(|it| Ok((it, stderr.recv_timeout(PATIENCE)?)));
    if texts.is_err() {
        child.kill().unwrap();
    }
    let status = child.wait().unwrap().code();
    let (stdout, stderr) = texts.expect("the program hangs, or prints no UTF-8");
    Outcome { status: status.expect("the program was killed"), stdout, stderr }
}

fn read_all(pipe: Box<dyn Read + Send>) -> Receiver<String> {
    let (sender, text) = mpsc::channel();
    thread::spawn(move || sender.send(io::read_to_string(pipe).unwrap()));
    text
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

/// Writes a shell script that can be run. A file that we wrote ourselves might still be open in
/// another test's child, and then could not be.
#[cfg(unix)]
pub fn write_script(path: &Path, text: &str) {
    let mut write = Command::new("sh");
    write.args(["-c", "cat > \"$0\" && chmod +x \"$0\""]).arg(path);
    feed(&mut write, format!("#!/bin/sh\n{text}\n").as_bytes()).success();
}

/// Does `work` for each index below `count`, all at once.
pub fn all_at_once(count: usize, work: &(dyn Fn(usize) + Sync)) {
    thread::scope(|scope| {
        for index in 0..count {
            scope.spawn(move || work(index));
        }
    });
}
