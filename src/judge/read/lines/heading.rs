//! Tells a heading of a problem's statement, such as `**Sample Input 1:**`, from other text.

use crate::judge::read::text::token::{is_blank, COLONS};

/// Markdown's marks, which may come before a heading's first word.
const MARKS: &str = "#*_->`~";
const INPUT_WORDS: [&str; 4] = ["input", "example", "examples", "sample"];
/// These join the words of `Output for the Sample Input`.
const JOINERS: [&str; 3] = ["for", "of", "the"];

#[derive(Clone, Copy, PartialEq)]
pub enum Follows {
    Input,
    Output,
    Explanation,
    /// `Sample Input 1  Sample Output 1`, from a table with two columns.
    Both,
}

pub struct Heading {
    pub follows: Follows,
    /// Its bytes, with its marks and its own number.
    pub len: usize,
    pub has_colon: bool,
}

impl Heading {
    /// The heading that `line` starts with.
    pub fn at_start(line: &str) -> Option<Heading> {
        let mut rest = line.trim_start_matches(|c| is_filler(c) || MARKS.contains(c));
        let mut follows = None;
        let mut says_input = false;
        loop {
            let len = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            let is_in =
                |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(&rest[..len]));
            match follows {
                Some(Follows::Input) if says_input && is_in(&["output"]) => {
                    follows = Some(Follows::Both)
                }
                None | Some(Follows::Input) if is_in(&["output"]) => {
                    follows = Some(Follows::Output)
                }
                None | Some(Follows::Input | Follows::Output) if is_in(&["explanation"]) => {
                    follows = Some(Follows::Explanation)
                }
                _ if is_in(&INPUT_WORDS) => follows = follows.or(Some(Follows::Input)),
                Some(_) if is_in(&["output", "explanation"]) || is_in(&JOINERS) => {}
                _ => break,
            }
            says_input |= is_in(&["input"]);
            rest = after_fillers(&rest[len..]);
            rest = after_own_number(rest).unwrap_or(rest);
        }
        let after_colon = rest.strip_prefix(COLONS).map(after_fillers);
        let len = line.len() - after_colon.unwrap_or(rest).len();
        Some(Heading { follows: follows?, len, has_colon: after_colon.is_some() })
    }

    /// The first heading in the middle of a line, and where it starts. There it needs its capital
    /// and its colon.
    pub fn within(text: &str) -> Option<(usize, Heading)> {
        let mut seen = 0;
        for (capital, _) in text.match_indices(['E', 'I', 'O', 'S']) {
            if capital < seen || text[..capital].ends_with(char::is_alphabetic) {
                continue;
            }
            let start = text[..capital].trim_end_matches(['*', '_']).len();
            match Heading::at_start(&text[start..]) {
                Some(heading) if heading.has_colon => return Some((start, heading)),
                // One that starts at any later word of this one would lack its colon too.
                Some(heading) => seen = start + heading.len,
                None => {}
            }
        }
        None
    }
}

/// The text after the number that `text` starts with, if that is the heading's own. Only a number
/// that more numbers follow is not: `Input 1 2 3`.
fn after_own_number(text: &str) -> Option<&str> {
    let number = text.strip_prefix('#').unwrap_or(text);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == number.len() {
        return None;
    }
    // `Example 1) 8 1 1 8 8`, `Example 1.`
    if let Some(rest) = rest.strip_prefix([')', '.']) {
        return rest.chars().next().is_none_or(is_filler).then(|| after_fillers(rest));
    }
    let rest = after_fillers(rest);
    let is_own = rest.chars().next().is_none_or(|c| c.is_alphabetic() || COLONS.contains(&c));
    is_own.then_some(rest)
}

/// The text after the `**` that closes bold text, and after any blanks.
fn after_fillers(text: &str) -> &str {
    text.trim_start_matches(['*', '_']).trim_start_matches(is_filler)
}

fn is_filler(c: char) -> bool {
    is_blank(c) || c == '"'
}
