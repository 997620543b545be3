//! Passes over what a problem's statement puts round its examples: headings, Markdown's fences,
//! outputs and explanations. No rule tells every sentence from every case, so the rules are few,
//! and the user is told what was [taken](super::taken).

use crate::judge::error::{Error, Fault, Kind};
use crate::judge::layout::{Cases, Layout, Word};
use crate::judge::read::scanner::{ends_line, Scanner, MAX_LINE};
use crate::judge::read::typed::heading::{End, Follows, Heading, MARKERS, WORDS};

/// The most markers that may come before a heading's first word.
const MAX_MARKERS: usize = 12;
/// Words that may number a heading, and start no sentence.
const NUMBERING: [&[u8]; 2] = [b"test", b"case"];

/// Moves to the next token that is no part of those, and tells whether there is one.
pub fn skip(scanner: &mut Scanner<'_>, layout: &Layout) -> Result<bool, Error> {
    while scanner.skip_to_token()? {
        if let Some(heading) = peek_heading(scanner)? {
            scanner.skip(heading.len);
            match heading.follows {
                Follows::Output | Follows::Explanation => skip_prose(scanner, heading.follows)?,
                Follows::Input if heading.end == End::Text => skip_beside(scanner, layout)?,
                Follows::Input | Follows::Sample => {}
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
    let is_output = |it: &Heading| it.follows >= Follows::Output && it.end == End::Line;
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

/// What comes before a word on its line.
#[derive(Clone, Copy, PartialEq)]
enum After {
    /// Markers and numbers at most.
    NoWord,
    /// An output's heading, and as yet no word.
    Output,
    /// An output that has words: `Output impossible Input 2 2 1 1 1 2`.
    WordyOutput,
    Sentence,
}

impl After {
    fn heading(self, follows: Follows) -> After {
        match follows {
            Follows::Explanation => After::Sentence,
            Follows::Output if self == After::NoWord => After::Output,
            _ => self,
        }
    }

    fn word(self, word: &[u8]) -> After {
        // `b) Input`, `Test case 2 input`
        let is_numbering =
            word.len() == 1 || NUMBERING.iter().any(|it| word.eq_ignore_ascii_case(it));
        match self {
            _ if is_numbering => self,
            After::Output | After::WordyOutput => After::WordyOutput,
            After::NoWord | After::Sentence => After::Sentence,
        }
    }
}

/// Moves, a word at a time, to the next heading of an input or else to the end. `first` is what the
/// heading that was just passed says follows.
fn skip_prose(scanner: &mut Scanner<'_>, first: Follows) -> Result<(), Error> {
    scanner.has_skipped_prose = true;
    let mut after = After::NoWord.heading(first);
    while let Some(byte) = scanner.buffer.peek(0)? {
        if !byte.is_ascii_alphabetic() {
            if ends_line(byte) {
                after = After::NoWord;
            }
            scanner.buffer.consume_lines(1);
            continue;
        }
        // `- input` and `Output 3 input` are headings, but not `given the input:`.
        let may_be_heading =
            byte.is_ascii_uppercase() || matches!(after, After::NoWord | After::Output);
        match peek_heading(scanner)?.filter(|_| may_be_heading) {
            Some(heading) if ends_prose(&heading, after) => break,
            Some(heading) => {
                scanner.skip(heading.len);
                after = after.heading(heading.follows);
            }
            None => {
                let word = scanner.buffer.peek_while(0..MAX_LINE, |it| it.is_ascii_alphabetic())?;
                after = after.word(word);
                let len = word.len();
                scanner.skip(len);
            }
        }
    }
    Ok(())
}

/// Whether `heading` is an input's, and not just a word of a sentence.
fn ends_prose(heading: &Heading, after: After) -> bool {
    let is_an_inputs = match heading.follows {
        Follows::Input => true,
        Follows::Sample => heading.end != End::Text,
        Follows::Output | Follows::Explanation => false,
    };
    // `takes 3 moves. Example 2:`, but not `as in Example 2`
    is_an_inputs && (after != After::Sentence || heading.end == End::Colon)
}
