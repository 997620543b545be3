//! Has Java run as on a judge: its garbage does not count against it, and its digits are ASCII.
//!
//! A JVM collects only when its heap is full, sizes the heap for the whole machine, and prints in
//! the user's language. It is told otherwise through the environment, which also reaches one that a
//! script starts.

use std::env;
use std::process::Command;

use crate::trial::process::{Ending, Execution};

const OPTIONS: &str = "JAVA_TOOL_OPTIONS";
/// What a JVM takes beside its heap, with some to spare.
const OWN_BYTES: u64 = 64 << 20;
/// A heap that starts so small grows only with what is in use.
pub const LEAST_HEAP: u64 = 16 << 20;

/// Sets up any JVM that `command` starts, to keep within any `cap` of bytes.
pub fn configure(command: &mut Command, cap: Option<u64>) {
    let mut options = env::var_os(OPTIONS).unwrap_or_default();
    options.push(" -Duser.language=en -Duser.country=US");
    if let Some(cap) = cap {
        // The collector's tables grow with the heap.
        let heap = (cap - cap / 16).saturating_sub(OWN_BYTES).max(LEAST_HEAP);
        // Unlike `-Xmx`, this never asks for more than a 32-bit JVM has, nor clashes with `-Xms`.
        options.push(format!(" -XX:+IgnoreUnrecognizedVMOptions -XX:ErgoHeapSizeLimit={heap}"));
    }
    command.env(OPTIONS, options);
}

/// Removes what a JVM says of those options, and calls a full heap what it is.
pub fn interpret(execution: &mut Execution, cap: Option<u64>) {
    let banner = format!("Picked up {OPTIONS}");
    if let Some(cap) = cap {
        // A JVM whose heap is nearly full may collect for a minute before it gives up.
        let was_collecting = execution.stderr.contains(&banner)
            && matches!(execution.ending, Ending::TimedOut(_))
            && execution.memory > Some(cap - cap / 5);
        if was_collecting || execution.stderr.contains("java.lang.OutOfMemoryError") {
            execution.ending = Ending::OutOfMemory(cap);
        }
    }
    let lines = execution.stderr.split_inclusive('\n');
    execution.stderr = lines.filter(|line| !line.starts_with(&banner)).collect();
}
