//! Small pieces of messages: plurals, lists, limits, and users' text made safe for a terminal.

use std::ffi::OsStr;

use crate::solver::MAX_SIDE;

/// The most characters of the input that a message quotes.
const MAX_QUOTED: usize = 48;

/// Text from the input, in quotes, cut short and safe to print on a terminal.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(text.as_ref());
    let shown: String = text.chars().take(MAX_QUOTED).flat_map(char::escape_debug).collect();
    let ellipsis = if text.chars().count() > MAX_QUOTED { "..." } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

/// `1 case`, `2 cases`.
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in `a, b and c`.
pub fn spell_list(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A limit, as the manual spells it.
pub fn spell_limit(limit: i64) -> String {
    match limit {
        MAX_SIDE => "10^18".to_string(),
        1000.. => format!("{},{:03}", spell_limit(limit / 1000), limit % 1000),
        _ => limit.to_string(),
    }
}

/// The name of an input as messages give it.
pub fn input_name(path: &OsStr) -> String {
    if path == "-" {
        return "<stdin>".to_string();
    }
    printable(&path.to_string_lossy())
}

/// The text on one line, and safe for a terminal.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// A line of another program's messages, which it may have indented with tabs.
pub fn printable_line(line: &str) -> String {
    printable(&line.replace('\t', "    "))
}

/// `text` with single spaces, and a `/` for each line break.
pub fn on_one_line(text: &str) -> String {
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.collect::<Vec<_>>().join(" / ")
}

/// One word of a command, which a shell takes as plain text.
pub fn shell_word(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    let marks = if cfg!(windows) { r"-_.,/:=+\" } else { "-_.,/:=+" };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
        word
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
