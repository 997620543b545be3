//! A source as its words and symbols, without comments and strings: enough to tell what it defines.

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// That of C, C++, Java and Rust.
    Braces,
    Python,
}

#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    /// A word, or one symbol.
    pub text: &'a str,
    /// Its first byte's place in the source.
    pub at: usize,
}

pub struct Skeleton<'a> {
    pub tokens: Vec<Lexeme<'a>>,
    /// The white space between them that is not ASCII.
    pub odd_spaces: Vec<Lexeme<'a>>,
}

impl<'a> Skeleton<'a> {
    pub fn new(source: &'a str, syntax: Syntax) -> Skeleton<'a> {
        let mut tokens = Vec::new();
        let mut odd_spaces = Vec::new();
        let mut at = 0;
        while let Some(first) = source[at..].chars().next() {
            let rest = &source[at..];
            if let Some(len) = comment(rest, syntax).or_else(|| string(rest, syntax)) {
                at += len;
                continue;
            }
            let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
            let word = rest.len() - rest.trim_start_matches(is_in_word).len();
            let text = &rest[..word.max(first.len_utf8())];
            if !first.is_whitespace() {
                tokens.push(Lexeme { text, at });
            } else if !first.is_ascii() {
                odd_spaces.push(Lexeme { text, at });
            }
            at += text.len();
        }
        Skeleton { tokens, odd_spaces }
    }

    /// The index of the first token of each place where `words` stand in a row.
    pub fn find_all<'b>(&'b self, words: &'b [&str]) -> impl Iterator<Item = usize> + 'b {
        let matches = |row: &[Lexeme<'_>]| row.iter().map(|it| it.text).eq(words.iter().copied());
        let rows = self.tokens.windows(words.len()).enumerate();
        rows.filter_map(move |(index, row)| matches(row).then_some(index))
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.find_all(words).next().is_some()
    }
}

/// The length of the comment that `text` starts with, if it starts with one.
fn comment(text: &str, syntax: Syntax) -> Option<usize> {
    let (open, close) = match (syntax, text.as_bytes()) {
        (Syntax::Braces, [b'/', b'/', ..]) => ("//", "\n"),
        (Syntax::Braces, [b'/', b'*', ..]) => ("/*", "*/"),
        (Syntax::Python, [b'#', ..]) => ("#", "\n"),
        _ => return None,
    };
    Some(text[open.len()..].find(close).map_or(text.len(), |len| open.len() + len + close.len()))
}

/// The length of the string or the character that `text` starts with, if it starts with one.
fn string(text: &str, syntax: Syntax) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|it| text.starts_with(it))?;
    let inside = &text[quote.len()..];
    // In Rust's `&'a str` and C++'s `1'000`, the quote opens nothing.
    let is_character = inside.starts_with('\\') || inside.chars().nth(1) == Some('\'');
    if quote == "'" && syntax == Syntax::Braces && !is_character {
        return None;
    }
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        if inside[at..].starts_with(quote) {
            return Some(at + 2 * quote.len());
        } else if character == '\\' {
            characters.next();
        }
    }
    Some(text.len())
}
