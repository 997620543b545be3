//! Runs another program, with no shell, in bounded time and memory whatever it does.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::failure::printable;
use crate::judge::quote;

/// How long a silent program is left before it is asked whether it has ended.
const POLL: Duration = Duration::from_millis(10);
/// How much of the end of its standard error is kept.
const MAX_COMPLAINT: usize = 1024;

pub struct Program {
    /// The program, and then its arguments.
    words: Vec<OsString>,
    limit: Duration,
}

pub enum Stop {
    NotStarted(io::Error),
    Crashed(String),
    TimedOut(Duration),
    Flooded,
}

enum Piece {
    Output(Vec<u8>),
    Complaint(Vec<u8>),
}

impl Program {
    pub fn new(words: Vec<OsString>, limit: Duration) -> Program {
        Program { words, limit }
    }

    pub fn name(&self) -> String {
        printable(&self.words.join(OsStr::new(" ")).to_string_lossy())
    }

    /// How long it takes on `input`, and what it prints, which may be `most` bytes.
    pub fn run(&self, input: &Arc<Vec<u8>>, most: usize) -> Result<(Duration, Vec<u8>), Stop> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let start = Instant::now();
        let mut child = command.spawn().map_err(Stop::NotStarted)?;
        let outcome = self.watch(&mut child, start, Arc::clone(input), most);
        // These fail only for a program that has ended already.
        let _ = child.kill();
        let _ = child.wait();
        outcome
    }

    /// The threads are never joined, since the program's own children may keep its pipes open.
    fn watch(
        &self,
        child: &mut Child,
        start: Instant,
        input: Arc<Vec<u8>>,
        most: usize,
    ) -> Result<(Duration, Vec<u8>), Stop> {
        let (sender, pieces) = mpsc::sync_channel(4);
        // A program need not read its input, so a broken pipe is no fault.
        child.stdin.take().map(|mut stdin| thread::spawn(move || stdin.write_all(&input)));
        forward(child.stdout.take(), Piece::Output, sender.clone());
        forward(child.stderr.take(), Piece::Complaint, sender);

        let (mut output, mut complaint) = (Vec::new(), Vec::new());
        let (mut ended, mut pause) = (None, Duration::ZERO);
        let (status, time) = loop {
            let piece = pieces.recv_timeout(POLL);
            if ended.is_none() {
                ended = child.try_wait().map_err(Stop::NotStarted)?.map(|it| (it, start.elapsed()));
            }
            match (piece, ended) {
                (Ok(Piece::Output(bytes)), _) => output.extend(bytes),
                (Ok(Piece::Complaint(bytes)), _) => {
                    complaint.extend(bytes);
                    complaint.drain(..complaint.len().saturating_sub(MAX_COMPLAINT));
                }
                (Err(RecvTimeoutError::Disconnected), Some(ended)) => break ended,
                (Err(RecvTimeoutError::Disconnected), None) => {
                    thread::sleep(pause);
                    pause = POLL.min(pause + Duration::from_micros(10));
                }
                (Err(RecvTimeoutError::Timeout), _) => {}
            }
            match ended {
                _ if output.len() > most => return Err(Stop::Flooded),
                Some(ended) if start.elapsed() > ended.1 + 100 * POLL => break ended,
                None if start.elapsed() > self.limit => return Err(Stop::TimedOut(self.limit)),
                _ => {}
            }
        };
        if status.success() {
            return Ok((time, output));
        }
        let complaint = String::from_utf8_lossy(&complaint);
        let last_words = complaint.lines().rfind(|line| !line.trim().is_empty());
        Err(Stop::Crashed(
            last_words.map_or(status.to_string(), |it| format!("{status}, after {}", quote(it))),
        ))
    }
}

/// Sends what comes from `pipe`, until it ends or nobody listens.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut bytes = vec![0; 1 << 16];
        while let Ok(len @ 1..) = pipe.read(&mut bytes) {
            if sender.send(wrap(bytes[..len].to_vec())).is_err() {
                break;
            }
        }
    });
}
