//! Tells how an output's spacing differs from ours. Some judges refuse such a difference.

use crate::judge::judges::{Comparison, Spacing};
use crate::listing::Listed;
use crate::trial::compare::lines;

/// Whether the right answers `found` have that fault. Spaces at the end of a line never count.
pub fn has(found: &[u8], fault: Spacing) -> bool {
    let found = String::from_utf8_lossy(found);
    let found = found.trim_end_matches([' ', '\t']);
    let lines = || found.lines().map(str::trim_end);
    let has_odd_spaces =
        |line: &str| !line.is_empty() && !line.split(' ').eq(line.split_whitespace());
    match fault {
        Spacing::BlankLineAbove => lines().rev().skip_while(|it| it.is_empty()).any(str::is_empty),
        Spacing::BlankLineAtEnd => lines().next_back() == Some(""),
        Spacing::ExtraSpaces => lines().any(has_odd_spaces),
        Spacing::NoFinalNewline => !found.ends_with('\n'),
    }
}

/// Whether `found` is right but for where its lines break.
pub fn differs_only_in_line_breaks(expected: &[u8], found: &[u8]) -> bool {
    let expected = String::from_utf8_lossy(expected);
    let found = String::from_utf8_lossy(found);
    // A missing line break may have a space in its place, or nothing.
    ["", " "].into_iter().any(|line_break| {
        let joined = |text: &str| lines(text, Comparison::LinesButTildes).listed().join(line_break);
        joined(&expected).split_whitespace().eq(joined(&found).split_whitespace())
    })
}
