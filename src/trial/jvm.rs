//! Has Java run as on a judge: its garbage does not count against it, and its digits are ASCII.
//!
//! A JVM collects only when its heap is full, sizes the heap for the whole machine, and prints in
//! the user's language. It is told otherwise through the environment, which also reaches one that a
//! script starts.

use std::env;
use std::process::Command;

use crate::trial::process::{Ending, Execution};

const OPTIONS: &str = "JAVA_TOOL_OPTIONS";
/// How a JVM ends when its heap is full, and what it says then.
const FULL_HEAP: (i32, &str) = (3, "Terminating due to java.lang.OutOfMemoryError");
/// What a JVM takes beside its heap, with some to spare.
const OWN_BYTES: u64 = 64 << 20;
/// A heap that starts so small grows only with what is in use.
pub const LEAST_HEAP: u64 = 16 << 20;

/// Sets up any JVM that `command` starts, to keep within any `cap` of bytes.
pub fn configure(command: &mut Command, cap: Option<u64>) {
    let mut options = env::var_os(OPTIONS).unwrap_or_default();
    options.push(" -Duser.language=en -Duser.country=US");
    options.push(" -XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr");
    if let Some(cap) = cap {
        // The collector's tables grow with the heap.
        let heap = (cap - cap / 16).saturating_sub(OWN_BYTES).max(LEAST_HEAP);
        // A JVM takes a quarter of `MaxRAM` at most, whatever the machine has. Unlike `-Xmx`, these
        // never ask for more than a 32-bit JVM can have, nor clash with `-Xms`.
        options.push(format!(" -XX:MaxRAM={} -XX:ErgoHeapSizeLimit={heap}", 4 * heap));
        options.push(" -XX:+ExitOnOutOfMemoryError");
    }
    command.env(OPTIONS, options);
}

/// Removes what a JVM says of those options, and calls a full heap what it is.
pub fn interpret(execution: &mut Execution, cap: Option<u64>) {
    let banner = format!("Picked up {OPTIONS}");
    let (code, last_words) = FULL_HEAP;
    if let (Some(cap), Ending::Crashed(status)) = (cap, execution.ending) {
        if status.code() == Some(code) && execution.stderr.contains(last_words) {
            execution.ending = Ending::OutOfMemory(cap);
        }
    }
    let lines = execution.stderr.split_inclusive('\n');
    execution.stderr = lines.filter(|line| !line.starts_with(&banner)).collect();
}
