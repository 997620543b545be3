//! Passes over what a problem's statement puts round its examples: headings, Markdown's fences,
//! outputs and explanations. To skip a case would be worse than any error, so when in doubt it
//! stops skipping.

use crate::judge::error::{Error, Fault, Kind};
use crate::judge::layout::{Cases, Layout, Word};
use crate::judge::read::scanner::{ends_line, Scanner};
use crate::judge::read::typed::heading::{End, Follows, Heading, MARKERS, WORDS};

/// The most markers that may come before a heading's first word.
const MAX_MARKERS: usize = 12;

/// Moves to the next token that is no part of those, and tells whether there is one.
pub fn skip(scanner: &mut Scanner<'_>, layout: &Layout) -> Result<bool, Error> {
    while scanner.skip_to_token()? {
        if let Some(heading) = peek_heading(scanner)? {
            scanner.skip(heading.len);
            match heading.follows {
                Follows::Prose => skip_prose(scanner)?,
                Follows::Input if heading.end == End::Text => skip_beside(scanner, layout)?,
                Follows::Input | Follows::Either => {}
            }
        } else if let Some(len) = peek_fence(scanner, layout)? {
            scanner.skip(len);
        } else {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It waits for the rest of the line only once it has seen a heading's word.
fn peek_heading(scanner: &mut Scanner<'_>) -> Result<Option<Heading>, Error> {
    let buffer = &mut scanner.buffer;
    if buffer.peek(0)?.is_some_and(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let markers = buffer.peek_while(0..MAX_MARKERS, |byte| MARKERS.contains(&byte))?.len();
    for (word, _) in WORDS {
        if scanner.buffer.has_at(markers, word.as_bytes())? {
            return Ok(Heading::parse(scanner.peek_line()?));
        }
    }
    Ok(None)
}

/// The length of a fence's line. One with a digit may hold a case, so it is no fence.
fn peek_fence(scanner: &mut Scanner<'_>, layout: &Layout) -> Result<Option<usize>, Error> {
    let buffer = &mut scanner.buffer;
    if !(buffer.has_at(0, b"```")? || buffer.has_at(0, b"~~~")? && !layout.has(Word::Grid)) {
        return Ok(None);
    }
    let line = scanner.peek_line()?;
    Ok((!line.iter().any(u8::is_ascii_digit)).then_some(line.len()))
}

/// A table's `Sample Input 1` may have `Sample Output 1` beside it. Once pasted, the output comes
/// straight after the input, so the input must say where it ends.
fn skip_beside(scanner: &mut Scanner<'_>, layout: &Layout) -> Result<(), Error> {
    let is_output = |it: &Heading| it.follows == Follows::Prose && it.end == End::Line;
    let Some(output) = peek_heading(scanner)?.filter(is_output) else { return Ok(()) };
    let has_an_end = match layout.quirks.cases {
        Cases::AsLaidOut => layout.has(Word::Count),
        Cases::OptionalCount => false,
        Cases::UntilEnd | Cases::One => true,
    };
    if !has_an_end {
        let cause = "the input's and the output's headings are side by side, so nothing shows \
                     where the input ends; remove this line and the output";
        return Err(Fault::new(Kind::Unclear, scanner.buffer.line, cause).into());
    }
    scanner.skip(output.len);
    Ok(())
}

/// Moves, a word at a time, to the next heading of an input or else to the end.
fn skip_prose(scanner: &mut Scanner<'_>) -> Result<(), Error> {
    // The heading that started the prose is the first.
    let mut words_on_line = 1;
    while let Some(byte) = scanner.buffer.peek(0)? {
        if !byte.is_ascii_alphabetic() {
            if ends_line(byte) {
                words_on_line = 0;
            }
            scanner.buffer.consume_lines(1);
            continue;
        }
        match peek_heading(scanner)? {
            Some(heading) if ends_prose(&heading, scanner.peek_line()?, words_on_line) => break,
            Some(heading) => scanner.skip(heading.len),
            None => scanner.skip_while(|byte| byte.is_ascii_alphabetic())?,
        }
        words_on_line += 1;
    }
    Ok(())
}

/// Whether `heading`, with which `text` starts, is an input's, and not just a word of a sentence.
fn ends_prose(heading: &Heading, text: &[u8], words_before: usize) -> bool {
    let (own, after) = text.split_at(heading.len);
    let has_capital = own.first().is_some_and(u8::is_ascii_uppercase);
    let says_input = own.windows(5).any(|word| word.eq_ignore_ascii_case(b"input"));
    match heading.end {
        _ if heading.follows != Follows::Input => false,
        // `- input`, `> Example 2 8 1 1 8 8`
        _ if words_before == 0 => true,
        // `Output: 3 input: 8`, but not `for example: 1 2`
        End::Colon => has_capital || says_input,
        // `Test 2 Input`, but not `see Example 1.`
        End::Line if has_capital => !own.trim_ascii_end().ends_with(b"."),
        // `Test case 2 input`, but not `which takes two squares as input`
        End::Line => says_input && words_before <= 2,
        // `Output 3 Input 8 1 1 8 8`, but not `as in the Example.`
        End::Values => has_capital && after.iter().take(3).any(u8::is_ascii_digit),
        End::Text => false,
    }
}
