//! Finds the cause of a crash in what a program wrote to standard error.

use crate::listing::Listed;

/// What Java puts before an exception. The last one that it names came first.
const JAVA_STARTS: [&str; 2] = ["Exception in thread \"main\" ", "Caused by: "];
/// Each of these lines has its message on the next: Rust's panic, and an exception of C++.
const TWO_LINE_STARTS: [&str; 2] = ["panicked at ", "terminate called after throwing "];

/// The exception or the panic, or else the last line, which is where Python has its exception.
pub fn cause(stderr: &str) -> Option<String> {
    let lines = stderr.lines().map(str::trim).filter(|line| !line.is_empty()).listed();
    for (index, line) in lines.iter().enumerate().rev() {
        if let Some(exception) = JAVA_STARTS.iter().find_map(|start| line.strip_prefix(start)) {
            return Some(exception.to_string());
        }
        if let Some(start) = TWO_LINE_STARTS.iter().find_map(|start| line.find(start)) {
            let message = lines.get(index + 1);
            return Some([&line[start..], message.unwrap_or(&"")].join(" ").trim_end().into());
        }
    }
    lines.last().map(|line| line.to_string())
}

/// Rust says this after every panic.
pub fn is_about_backtraces(line: &str) -> bool {
    line.starts_with("note: ") && line.contains("RUST_BACKTRACE")
}
