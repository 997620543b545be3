//! Keeps a Java program's garbage from counting against it.
//!
//! A JVM collects only when its heap is full, and sizes the heap for the whole machine. So it is
//! told of the cap through the environment, which also reaches one that a script starts.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use crate::trial::process::{Ending, Execution};

const OPTIONS: &str = "JAVA_TOOL_OPTIONS";
/// What a JVM takes beside its heap, with some to spare.
const OWN_BYTES: u64 = 64 << 20;
/// A heap that starts so small grows only with what is in use.
pub const LEAST_HEAP: u64 = 16 << 20;

/// Has any JVM that `command` starts keep within `cap` bytes.
pub fn fit_heap(command: &mut Command, cap: u64) {
    // The collector's tables grow with the heap.
    let heap = (cap - cap / 16).saturating_sub(OWN_BYTES).max(LEAST_HEAP);
    // Unlike `-Xmx`, this never asks for more than a 32-bit JVM has, nor clashes with an `-Xms`.
    let limit = format!("-XX:+IgnoreUnrecognizedVMOptions -XX:ErgoHeapSizeLimit={heap} ");
    let mut options = OsString::from(limit);
    options.push(env::var_os(OPTIONS).unwrap_or_default());
    command.env(OPTIONS, options);
}

/// Removes what a JVM says of those options, and calls a full heap what it is.
pub fn interpret(execution: &mut Execution, cap: u64) {
    let banner = format!("Picked up {OPTIONS}");
    // A JVM whose heap is nearly full may collect for a minute before it gives up.
    let was_collecting = execution.stderr.contains(&banner)
        && matches!(execution.ending, Ending::TimedOut(_))
        && execution.memory > Some(cap - cap / 5);
    if was_collecting || execution.stderr.contains("java.lang.OutOfMemoryError") {
        execution.ending = Ending::OutOfMemory(cap);
    }
    let lines = execution.stderr.split_inclusive('\n');
    execution.stderr = lines.filter(|line| !line.starts_with(&banner)).collect();
}
