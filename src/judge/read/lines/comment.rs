//! Finds where a comment starts (rule 2).

use std::ops::RangeInclusive;

use crate::judge::layout::Layout;
use crate::judge::read::text::token::{self, is_blank, Meaning};
use crate::listing::Listed;

/// What a spreadsheet saves in place of a value that it could not work out.
const ERROR_CELLS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

/// Whether `line` starts as a comment does: with `#`, and then a blank or a letter.
pub fn starts(line: &str) -> bool {
    let text = line.trim_start_matches(is_blank);
    start(text) == Some(0) || starts_with_tag(text)
}

/// Whether `line` starts with `#` and a letter. A comment may, and so may a row.
pub fn starts_with_tag(line: &str) -> bool {
    let after_hash = line.trim_start_matches(is_blank).strip_prefix('#');
    after_hash.is_some_and(|it| it.starts_with(char::is_alphabetic))
}

pub fn starts_with_error_cell(line: &str) -> bool {
    token::split(line).next().is_some_and(|first| ERROR_CELLS.contains(&first))
}

/// Whether marks cut `line` into one of these `widths` of cells, and one cell is a value. A
/// spreadsheet may have added empty cells.
pub fn could_be_row(line: &str, widths: RangeInclusive<usize>, layout: &Layout) -> bool {
    let cells = line.split([',', ';', '\t']).listed();
    let filled = cells.iter().filter(|cell| token::split(cell).next().is_some()).listed();
    let is_as_wide = [cells.len(), filled.len()].iter().any(|it| widths.contains(it));
    is_as_wide && filled.iter().any(|cell| token::meanings(cell, layout).all(Meaning::is_value))
}

/// Where a `#` stands that a blank follows. `##` is Markdown's, and starts no comment.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('#').map(|(at, _)| at).find(|&at| {
        text[at + 1..].chars().next().is_none_or(char::is_whitespace) && !text[..at].ends_with('#')
    })
}

/// The text before any comment.
pub fn without(text: &str) -> &str {
    &text[..start(text).unwrap_or(text.len())]
}
