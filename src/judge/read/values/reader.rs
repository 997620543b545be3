//! Takes the next number or square, or says what was found in its place.

use std::fmt;

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::Layout;
use crate::judge::read::fast::scanner::{Clean, Taken};
use crate::judge::read::lines::{is_heading_word, Lines};
use crate::judge::read::text::number::{self, Flaw};
use crate::judge::read::text::token::Meaning;
use crate::judge::read::text::{Source, Text};
use crate::judge::read::values::position::Position;
use crate::judge::read::values::queue::{Queue, Token};
use crate::solver::Square;
use crate::wording::{quote, spell_limit};

pub struct ValueReader<'a> {
    pub(super) layout: &'a Layout,
    pub(super) queue: Queue<'a>,
    pub(super) position: Position,
    /// Whether this input's values have labels, and so need not keep to their lines.
    pub is_labelled: bool,
}

impl<'a> ValueReader<'a> {
    pub fn new(layout: &'a Layout, source: Source<'a>) -> ValueReader<'a> {
        let queue = Queue::new(layout, Lines::new(layout, source));
        ValueReader { layout, queue, position: Position::default(), is_labelled: false }
    }

    /// The line of the last token that was taken.
    pub fn line(&self) -> u64 {
        self.position.line
    }

    /// Whether this input has another token.
    pub fn has_more(&mut self) -> Result<bool, TextError> {
        Ok(self.peek()?.is_some())
    }

    /// Moves from the end of this input to the next, and tells whether there is one. The output
    /// between them may show so many `answers`.
    pub fn next_input(&mut self, answers: u64) -> Result<bool, TextError> {
        self.position = Position::default();
        self.queue.next_input(answers)
    }

    /// Lets the fast path `read` the text that is at hand, if nothing before it changes its meaning.
    /// Returns how many records that has taken. It never waits.
    pub fn take_clean(
        &mut self,
        read: impl FnOnce(Clean<'_>) -> Result<Taken, TextError>,
    ) -> Result<usize, TextError> {
        let Some(text) = self.queue.plain_text() else { return Ok(0) };
        let taken = read(Clean { bytes: text.ready(), is_mid_line: text.is_mid_line() })?;
        if taken.records > 0 {
            text.skip(taken.len);
            self.position.skip(text.line_number(), taken.tokens as u64);
        }
        Ok(taken.records)
    }

    /// The next number, which errors call `name`.
    #[inline(always)]
    pub fn number(&mut self, name: impl fmt::Display) -> Result<i64, TextError> {
        let Some(&Token { meaning: Meaning::Number(number), thousands_mark, line, .. }) =
            self.peek()?
        else {
            return Err(self.expected_number(&name));
        };
        // Nobody writes a number as `000` or `030`, so a mark before one is a thousands mark.
        if let Some(mark) = thousands_mark.filter(|_| number < 100) {
            return Err(Fault::new(Kind::Unclear, line, describe_thousands(mark, number)).into());
        }
        self.take();
        Ok(number)
    }

    /// The next number, which must be from `least` to `most`.
    pub fn number_within(&mut self, name: &str, least: i64, most: i64) -> Result<i64, TextError> {
        let number = self.number(name)?;
        if !(least..=most).contains(&number) {
            let most = spell_limit(most);
            let cause = format!("{name} is {number}, but it runs from {least} to {most}");
            return Err(Fault::new(Kind::Unexpected, self.line(), cause).into());
        }
        Ok(number)
    }

    /// Takes the next token, if that names a square.
    pub fn name(&mut self) -> Result<Option<Square>, TextError> {
        let Some(Meaning::Name(square)) = self.peek()?.map(|token| token.meaning) else {
            return Ok(None);
        };
        self.take();
        Ok(Some(square))
    }

    /// Takes the next token, if it has this meaning.
    pub fn take_if(&mut self, meaning: Meaning) -> Result<bool, TextError> {
        let is_next = self.peek()?.is_some_and(|token| token.meaning == meaning);
        Ok(is_next && self.take().is_some())
    }

    /// Takes the next token, whatever it means.
    pub fn text(&mut self) -> Result<&[u8], TextError> {
        self.peek()?;
        Ok(self.take().map_or(&[], |token| self.queue.bytes_of(&token)))
    }

    /// Takes the next line as one token, if it is at hand and `read` understands all of it. `read`
    /// gets the bytes from its start on, and says how many it has read.
    #[inline(always)]
    pub fn take_clean_line(&mut self, read: impl FnOnce(&[u8]) -> Option<usize>) -> bool {
        self.queue.take_clean_line(read).map(|token| self.position.move_to(&token)).is_some()
    }

    /// Waits for a line that the buffer's end has cut. Tells whether more of it has come.
    pub fn wait_for_line(&mut self) -> Result<bool, TextError> {
        self.queue.plain_text().map_or(Ok(false), Text::wait_for_line)
    }

    /// Whether another token follows on this line. It does not wait for the next line.
    pub fn has_more_on_line(&mut self) -> Result<bool, TextError> {
        let line = self.line();
        while self.queue.tokens.is_empty() && self.queue.is_line_open(line) {
            if !self.queue.read_line()? {
                break;
            }
        }
        Ok(self.queue.tokens.front().is_some_and(|token| token.line == line))
    }

    /// The next token as a message shows it, and its line.
    pub fn describe_next(&mut self) -> Result<(String, u64), TextError> {
        Ok(match self.peek()?.cloned() {
            Some(token) => (self.describe(&token), token.line),
            None => ("the end of the input".to_string(), self.line()),
        })
    }

    /// An error for a next token that is not `wanted`, or is missing.
    #[cold]
    pub fn expected(&mut self, wanted: &str) -> TextError {
        let (found, line) = match self.describe_next() {
            Ok(next) => next,
            Err(error) => return error,
        };
        // No other layout would read a number that is mistyped.
        let is_mistyped = self.queue.tokens.front().is_some_and(|it| self.flaw(it).is_some());
        let kind = if is_mistyped { Kind::Unclear } else { Kind::Unexpected };
        Fault::new(kind, line, format!("expected {wanted}, but found {found}")).into()
    }

    #[cold]
    fn expected_number(&mut self, name: &dyn fmt::Display) -> TextError {
        self.expected(&format!("a number for {name}"))
    }

    fn flaw(&self, token: &Token) -> Option<Flaw> {
        number::parse(self.queue.text_of(token))?.err()
    }

    fn describe(&self, token: &Token) -> String {
        let text = self.queue.text_of(token);
        if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            format!("{}, which is not UTF-8 text; save the file as UTF-8", quote(text))
        } else if is_heading_word(text) {
            format!(
                "{}; after other text, a heading needs a capital and a colon, as in \"Output:\"",
                quote(text)
            )
        } else {
            quote(text) + self.flaw(token).map_or("", Flaw::describe)
        }
    }

    #[inline(always)]
    pub(super) fn peek(&mut self) -> Result<Option<&Token>, TextError> {
        while self.queue.tokens.is_empty() && self.queue.read_line()? {}
        Ok(self.queue.tokens.front())
    }

    /// Takes the token that was peeked.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<Token> {
        self.position.move_to(self.queue.tokens.front()?);
        self.queue.tokens.pop_front()
    }
}

pub fn describe_thousands(mark: char, group: i64) -> String {
    let mark = if mark == ',' { "comma" } else { "no-break space" };
    format!("the {mark} before {group:03} may be a thousands mark; if it is, remove it")
}
