//! Has Java run as on a judge: its garbage does not count against it, and its digits are ASCII.
//!
//! A JVM collects only when its heap is full, sizes the heap for the whole machine, and prints in
//! the user's language. It is told otherwise through the environment, which also reaches one that a
//! script starts.

use std::env;
use std::process::Command;

use crate::trial::process::{Ending, Execution};
use crate::trial::RUNTIME_BYTES;

const OPTIONS: &str = "JAVA_TOOL_OPTIONS";
/// How a JVM ends when its heap is full, and what it says then.
const FULL_HEAP: (i32, &str) = (3, "Terminating due to java.lang.OutOfMemoryError");
/// What a JVM takes beside the objects that a solution keeps: its own code, and new garbage.
const OWN_BYTES: u64 = 48 << 20;
/// The part of the heap that is for new objects is small, so that garbage takes little memory. It
/// is a sixteenth, within these.
const LEAST_YOUNG: u64 = 8 << 20;
const MOST_YOUNG: u64 = 32 << 20;
/// The heap starts at its full size, up to this. It would take a full collection to grow each time.
const MOST_AT_FIRST: u64 = 1 << 30;

/// The heap that goes with a `cap`. Kept objects get all that the judge allows, and new ones more.
fn heap(cap: u64) -> u64 {
    cap.saturating_sub(RUNTIME_BYTES).max(LEAST_YOUNG) + LEAST_YOUNG
}

/// Sets up any JVM that `command` starts, to keep within any `cap` of bytes.
pub fn configure(command: &mut Command, cap: Option<u64>) {
    let mut options = env::var_os(OPTIONS).unwrap_or_default();
    options.push(" -Duser.language=en -Duser.country=US");
    options.push(" -XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr");
    if let Some(cap) = cap {
        let heap = heap(cap);
        // A JVM takes a quarter of `MaxRAM` at most, whatever the machine has. Unlike `-Xmx`, these
        // never ask for more than a 32-bit JVM can have, nor clash with `-Xms`.
        options.push(format!(" -XX:MaxRAM={} -XX:ErgoHeapSizeLimit={heap}", 4 * heap));
        let percent = 25.0 * heap.min(MOST_AT_FIRST) as f64 / heap as f64;
        let young = (heap / 16).clamp(LEAST_YOUNG, MOST_YOUNG);
        options.push(format!(" -XX:InitialRAMPercentage={percent:.3} -XX:MaxNewSize={young}"));
        options.push(" -XX:+ExitOnOutOfMemoryError");
    }
    command.env(OPTIONS, options);
}

/// Whether a JVM says with `line` that it has those options.
pub fn is_banner(line: &str) -> bool {
    line.strip_prefix("Picked up ").is_some_and(|rest| rest.starts_with(OPTIONS))
}

/// Calls a full heap what it is, and notes the memory that is a JVM's own.
pub fn interpret(execution: &mut Execution, cap: Option<u64>) {
    let (code, last_words) = FULL_HEAP;
    if let (Some(cap), Ending::Crashed(status)) = (cap, execution.ending) {
        if status.code() == Some(code) && execution.stderr.contains(last_words) {
            execution.ending = Ending::OutOfHeap(heap(cap));
        }
    }
    if execution.stderr.lines().any(is_banner) {
        execution.runtime_memory = OWN_BYTES;
    }
}
