//! Finds where a comment starts (rule 2).

use crate::judge::read::text::token::is_blank;

/// Whether all of `line` is a comment: it starts with `#`, and then a blank or a letter.
pub fn fills(line: &str) -> bool {
    let after_hash = line.trim_start_matches(is_blank).strip_prefix('#');
    after_hash.is_some_and(|it| it.chars().next().is_none_or(|c| is_blank(c) || c.is_alphabetic()))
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
