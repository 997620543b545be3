//! Tells a heading of a problem's statement, such as `**Sample Input 1:**`, from other text.

/// Markdown's marks, which may come before a heading's first word.
pub const MARKERS: &[u8] = b"#*_->`~ ";
/// The words of a heading, and what each says follows it.
pub const WORDS: [(&str, Follows); 6] = [
    ("input", Follows::Input),
    ("examples", Follows::Input),
    ("example", Follows::Input),
    ("sample", Follows::Sample),
    ("output", Follows::Output),
    ("explanation", Follows::Explanation),
];
/// These join the words of `Output for the Sample Input`.
const JOINERS: [&str; 3] = ["for", "of", "the"];
/// The second is the colon of Chinese and Japanese text.
const COLONS: [&[u8]; 2] = [b":", b"\xef\xbc\x9a"];

/// Of a heading's words the greatest counts, so `Output Sample` is an output's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Follows {
    /// An input, unless the next heading says otherwise: `Sample 1 Output`.
    Sample,
    Input,
    Output,
    Explanation,
}

/// What comes just after a heading's words and number.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// `Input: 8`
    Colon,
    /// `Example 2`
    Line,
    /// `Input 8 1 1 8 8`
    Values,
    /// `Example 2 shows`, where it may be no heading but the start of a sentence.
    Text,
}

pub struct Heading {
    /// Its bytes, with its markers and its own number.
    pub len: usize,
    pub follows: Follows,
    pub end: End,
    pub has_capital: bool,
}

impl Heading {
    /// The heading that `line` starts with, if it starts with one.
    pub fn parse(line: &[u8]) -> Option<Heading> {
        let markers = line.iter().take_while(|byte| MARKERS.contains(byte)).count();
        let (follows, after_words) = words(&line[markers..])?;
        let rest = after_own_number(after_words).unwrap_or(after_words);
        let (end, rest) = match strip_any(rest, &COLONS) {
            Some(rest) => (End::Colon, after_emphasis(rest)),
            None if rest.is_empty() => (End::Line, rest),
            None if starts_with_a_word(rest) => (End::Text, rest),
            None => (End::Values, rest),
        };
        let has_capital = line[markers].is_ascii_uppercase();
        Some(Heading { len: line.len() - rest.len(), follows, end, has_capital })
    }

    /// Whether `line`, which starts with `#` and a blank, is Markdown's heading and no comment.
    pub fn is_markdown(line: &[u8]) -> bool {
        Heading::parse(line).is_some_and(|heading| match heading.follows {
            // `# output is 3`
            _ if heading.end == End::Text => false,
            // `# Output`
            _ if heading.len == line.len() => true,
            // `# Input: 8 1 1 8 8`
            Follows::Sample | Follows::Input => true,
            // `# Output: 3` is complete, so the next line is a case.
            Follows::Output => false,
            Follows::Explanation => heading.has_capital,
        })
    }
}

/// What the first words of `text` say follows, and the text after them.
fn words(mut text: &[u8]) -> Option<(Follows, &[u8])> {
    let mut follows = None;
    loop {
        let len = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let is = |word: &str| word.as_bytes().eq_ignore_ascii_case(&text[..len]);
        match WORDS.iter().find(|(word, _)| is(word)) {
            Some(&(_, next)) => follows = follows.max(Some(next)),
            None if follows >= Some(Follows::Output) && JOINERS.into_iter().any(is) => {}
            None => return Some((follows?, text)),
        }
        text = after_emphasis(&text[len..]);
    }
}

/// The text after the number that `text` starts with, if that is the heading's own. Only a number
/// that more values follow is not: `Input 1 2 3`.
fn after_own_number(text: &[u8]) -> Option<&[u8]> {
    let text = text.strip_prefix(b"#").unwrap_or(text);
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let rest = after_emphasis(&text[digits..]);
    match rest {
        _ if digits == 0 => None,
        // `Example 1) 8 1 1 8 8`, `Example 1.`
        [b')', rest @ ..] | [b'.', rest @ ..] if rest.first().is_none_or(|&it| it == b' ') => {
            Some(after_fillers(rest))
        }
        // `Example 1`, `Example 1:`, `Sample Input 1  Sample Output 1`
        _ if rest.is_empty() || strip_any(rest, &COLONS).is_some() || starts_with_a_word(rest) => {
            Some(rest)
        }
        _ => None,
    }
}

/// Two letters, since one may be a chess square's.
fn starts_with_a_word(text: &[u8]) -> bool {
    let word = text.iter().skip_while(|byte| b" ,(-".contains(byte));
    word.take(2).filter(|byte| byte.is_ascii_alphabetic()).count() == 2
}

/// The text after any quotes and blanks, of which one may be Windows-1252's no-break space.
fn after_fillers(mut text: &[u8]) -> &[u8] {
    loop {
        let valid = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let rest = valid.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        text = &text[valid.len() - rest.len()..];
        match text.strip_prefix(b"\xa0") {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// The text after any `*` or `_` that close a heading in bold, and after the blanks that follow.
fn after_emphasis(text: &[u8]) -> &[u8] {
    after_fillers(&text[text.iter().take_while(|byte| b"*_".contains(byte)).count()..])
}

fn strip_any<'a>(text: &'a [u8], prefixes: &[&[u8]]) -> Option<&'a [u8]> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(*prefix))
}
