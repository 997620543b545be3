//! What separates the tokens of a line, and what a token means.

use crate::judge::chess;
use crate::judge::layout::{Cases, Layout};
use crate::judge::read::text::number;
use crate::solver::Square;

/// The second is the colon of Chinese and Japanese text.
pub const COLONS: [char; 2] = [':', '\u{ff1a}'];

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Number(i64),
    /// A square, named as in chess.
    Name(Square),
    /// The `-` of `e2-e4`.
    Hyphen,
    /// One of the format's labels, by its place among them.
    Label(usize),
    /// The `=` or `:` after a label.
    Equals,
    End,
    Other,
}

impl Meaning {
    pub fn is_value(self) -> bool {
        matches!(self, Meaning::Number(_) | Meaning::Name(_))
    }
}

/// Files that were joined have one at the start of each.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == BYTE_ORDER_MARK
}

#[inline]
pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '"' | '(' | ')' | '[' | ']' | '{' | '}') || is_blank(c)
}

/// The text between separators.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The meaning of everything in `text`.
pub fn meanings<'a>(text: &'a str, layout: &'a Layout) -> impl Iterator<Item = Meaning> + 'a {
    split(text).flat_map(|token| parts(token, layout)).map(|(meaning, _)| meaning)
}

/// The meaning and length of each part of a token. Most have one part, but `n=6` has three.
pub fn parts<'a>(
    mut token: &'a str,
    layout: &'a Layout,
) -> impl Iterator<Item = (Meaning, usize)> + 'a {
    std::iter::from_fn(move || {
        let (meaning, len) = (!token.is_empty()).then(|| first_part(token, layout))?;
        token = &token[len..];
        Some((meaning, len))
    })
}

fn first_part(token: &str, layout: &Layout) -> (Meaning, usize) {
    if let Some(Ok(number)) = number::parse(token) {
        (Meaning::Number(number), token.len())
    } else if layout.quirks.cases == Cases::UntilEnd && token.eq_ignore_ascii_case("END") {
        (Meaning::End, token.len())
    } else {
        let part = if layout.is_named() { name_part(token) } else { label_part(token, layout) };
        part.unwrap_or((Meaning::Other, token.len()))
    }
}

/// `e2`, `'e2'`, or the start of `e2e4` or `e2-e4`.
fn name_part(token: &str) -> Option<(Meaning, usize)> {
    let ends_well = |rest: &str| rest.is_empty() || quoted_name(rest).is_some();
    if let Some(rest) = token.strip_prefix('-') {
        return ends_well(rest).then_some((Meaning::Hyphen, 1));
    }
    let (square, rest) = quoted_name(token)?;
    let part = (Meaning::Name(square), token.len() - rest.len());
    ends_well(rest.strip_prefix('-').unwrap_or(rest)).then_some(part)
}

/// The square that `text` starts with, perhaps in single quotes, and the text after it.
fn quoted_name(text: &str) -> Option<(Square, &str)> {
    let text = text.strip_prefix('\'').unwrap_or(text);
    let (square, len) = chess::parse_prefix(text.as_bytes())?;
    Some((square, text[len..].strip_prefix('\'').unwrap_or(&text[len..])))
}

fn label_part(token: &str, layout: &Layout) -> Option<(Meaning, usize)> {
    let labels = layout.quirks.labels;
    if labels.is_empty() {
        return None;
    }
    let len = token.find(['=', ':']).unwrap_or(token.len());
    if len == 0 {
        return Some((Meaning::Equals, 1));
    }
    let name = token[..len].trim_matches('\'');
    let index = labels.iter().position(|label| label.name.eq_ignore_ascii_case(name))?;
    Some((Meaning::Label(index), len))
}
