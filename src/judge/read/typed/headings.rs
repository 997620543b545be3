//! What a problem's statement puts round its examples.

use crate::judge::read::scanner::Scanner;
use crate::judge::{Error, Layout, Word};

/// The words of a heading, and what follows one that ends with each.
const WORDS: [(&str, Follows); 6] = [
    ("input", Follows::Input),
    ("examples", Follows::Input),
    ("example", Follows::Input),
    ("sample", Follows::Either),
    ("output", Follows::Prose),
    ("explanation", Follows::Prose),
];
/// The most of Markdown's marks that may come before a heading's first word.
const MAX_MARKS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Follows {
    Input,
    Prose,
    Either,
}

/// Moves past headings such as `Sample Input 1:`, and Markdown's fences. It also passes outputs and
/// explanations. Tells whether a token follows.
pub fn skip(scanner: &mut Scanner<'_>, layout: &Layout) -> Result<bool, Error> {
    let mut is_in_prose = false;
    while scanner.skip_to_token()? {
        match peek_heading(scanner, layout)? {
            Some((len, follows)) => {
                is_in_prose =
                    follows == Follows::Prose || is_in_prose && follows == Follows::Either;
                scanner.buffer.consume(len);
            }
            None if !is_in_prose => return Ok(true),
            None => {}
        }
        if is_in_prose {
            scanner.skip_line()?;
        }
    }
    Ok(false)
}

/// The length of the heading that is next, if one is. It waits for no more than it must.
fn peek_heading(
    scanner: &mut Scanner<'_>,
    layout: &Layout,
) -> Result<Option<(usize, Follows)>, Error> {
    let buffer = &mut scanner.buffer;
    if buffer.peek(0)?.is_some_and(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    if buffer.has_at(0, b"```")? || buffer.has_at(0, b"~~~")? && !layout.has(Word::Grid) {
        let line = scanner.peek_line()?;
        let is_fence = line.iter().all(|byte| !byte.is_ascii_digit());
        return Ok(is_fence.then_some((line.len(), Follows::Either)));
    }
    let marks = buffer.peek_while(0..MAX_MARKS, |byte| b"#* ".contains(&byte))?.len();
    for (word, _) in WORDS {
        if scanner.buffer.has_at(marks, word.as_bytes())? {
            let line = scanner.peek_line()?.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return Ok(parse_heading(line, marks));
        }
    }
    Ok(None)
}

fn parse_heading(line: &str, marks: usize) -> Option<(usize, Follows)> {
    let is_filler =
        |c: char| c.is_whitespace() || c == '"' || c == '*' && line[..marks].contains('*');
    let (mut rest, mut follows) = (&line[marks..], None);
    loop {
        let len = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let Some(word) = WORDS.iter().find(|word| word.0.eq_ignore_ascii_case(&rest[..len])) else {
            break;
        };
        (rest, follows) = (rest[len..].trim_start_matches(is_filler), Some(word.1));
    }
    // A number is the heading's own only if a colon or the line's end comes next.
    let numbered = rest.trim_start_matches('#').trim_start_matches(|c: char| c.is_ascii_digit());
    match numbered.trim_start_matches(is_filler) {
        "" => rest = "",
        after => rest = after.strip_prefix(':').map_or(rest, |it| it.trim_start_matches(is_filler)),
    }
    Some((line.len() - rest.len(), follows?))
}
