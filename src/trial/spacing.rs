//! Tells how an output's spacing differs from ours. Some judges refuse such a difference.

use crate::judge::layout::Layout;
use crate::trial::compare::lines;

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    BlankLines,
    /// Doubled or leading spaces, or tabs.
    Spaces,
    NoFinalNewline,
}

/// How the right answers `found` are spaced unlike ours, other than at the end of a line.
pub fn differences(layout: &Layout, found: &[u8]) -> Vec<Spacing> {
    let found = String::from_utf8_lossy(found);
    let is_blank = |line: &str| line.trim().is_empty();
    let has_odd_spaces = |line: &str| {
        let line = line.trim_end();
        !line.is_empty() && !line.split(' ').eq(line.split_whitespace())
    };
    let mut differences = Vec::new();
    if found.lines().any(is_blank) {
        differences.push(Spacing::BlankLines);
    }
    // Statements and solutions pad a map in many ways.
    if !layout.is_map && found.lines().any(has_odd_spaces) {
        differences.push(Spacing::Spaces);
    }
    if !found.ends_with('\n') {
        differences.push(Spacing::NoFinalNewline);
    }
    differences
}

/// Whether `found` is right but for where its lines break.
pub fn differs_only_in_line_breaks(expected: &[u8], found: &[u8]) -> bool {
    let expected = String::from_utf8_lossy(expected);
    let found = String::from_utf8_lossy(found);
    // A missing line break may have a space in its place, or nothing.
    ["", " "].into_iter().any(|line_break| {
        let joined = |text: &str| Vec::from_iter(lines(text)).join(line_break);
        joined(&expected).split_whitespace().eq(joined(&found).split_whitespace())
    })
}
