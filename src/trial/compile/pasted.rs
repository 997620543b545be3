//! Finds a character that a web page or a word processor has put in place of what was typed.

use crate::trial::compile::skeleton::{Skeleton, Syntax};

/// The characters, what they are called, and what they probably were.
const TYPESET: [(&str, &str, &str); 6] = [
    ("\u{2014}", "a long dash", "two minus signs, --"),
    ("\u{2013}", "a dash", "one or two minus signs, - or --"),
    ("\u{2010}\u{2011}\u{2012}\u{2212}", "a typeset minus", "a plain minus sign, -"),
    ("\u{201c}\u{201d}\u{201e}\u{2033}", "a curly quote", "a plain quote, \""),
    ("\u{2018}\u{2019}\u{201a}\u{2032}", "a curly quote", "a plain quote, '"),
    ("\u{a0}\u{2007}\u{202f}", "a no-break space", "a plain space"),
];

#[derive(Clone)]
pub struct Pasted {
    /// Counted from 1.
    pub line: usize,
    pub character: char,
    pub name: &'static str,
    pub original: &'static str,
    /// How many of them the whole source has, outside its comments and strings.
    pub count: usize,
}

impl Pasted {
    /// The first such character in the code of the first line that `messages` blame.
    pub fn find(messages: &str, source_name: &str, source: &str, syntax: Syntax) -> Option<Pasted> {
        let line = first_line_named(messages, source_name)?;
        let Skeleton { tokens, odd_spaces } = Skeleton::new(source, syntax);
        let code = || tokens.iter().chain(&odd_spaces);
        let mut typeset = code().filter_map(|token| {
            let character = token.text.chars().next()?;
            let &(_, name, original) = TYPESET.iter().find(|it| it.0.contains(character))?;
            Some((token, Pasted { line, character, name, original, count: 0 }))
        });
        let start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let end = source[start..].find('\n').map_or(source.len(), |len| start + len);
        let (found, pasted) = typeset.find(|(token, _)| (start..end).contains(&token.at))?;
        Some(Pasted { count: code().filter(|token| token.text == found.text).count(), ..pasted })
    }
}

/// The line in the first `mine.cpp:12` or `"mine.py", line 12`.
pub fn first_line_named(messages: &str, source_name: &str) -> Option<usize> {
    messages.split(source_name).skip(1).find_map(|after| {
        let digits = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&line| line > 0)
    })
}
