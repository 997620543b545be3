//! The first stage: bytes in, lines of text out (rule 1).
//!
//! Bytes that are not UTF-8 become U+FFFD, which no value holds. A line of [`MAX_LINE`] bytes or
//! more comes in pieces, so memory does not grow with it.

mod buffer;
pub mod number;
pub mod token;
pub mod utf16;

use crate::judge::error::{Fault, Kind, TextError};
use crate::search::simd::with_avx2;
use buffer::Buffer;
pub use buffer::Source;

pub const MAX_LINE: usize = buffer::MAX_PEEK;
const CTRL_Z: u8 = 0x1a;

/// A line without its end, or a piece of a long one.
pub struct Line {
    pub text: String,
    pub number: u64,
    /// Whether the line has pieces before this one, and after it.
    pub is_continued: bool,
    pub is_cut: bool,
}

/// It stops just before the end of each line, so that it never waits for the next one.
pub struct Text<'a> {
    buffer: Buffer<'a>,
    has_started: bool,
    is_mid_line: bool,
}

impl<'a> Text<'a> {
    pub fn new(source: Source<'a>) -> Text<'a> {
        Text { buffer: Buffer::new(source), has_started: false, is_mid_line: false }
    }

    /// The next line, or nothing after the last.
    pub fn read(&mut self) -> Result<Option<Line>, TextError> {
        let is_continued = self.is_mid_line;
        if !is_continued {
            if self.has_started && !self.pass_line_end()? {
                return Ok(None);
            }
            self.has_started = true;
            if let Some(len) = self.buffer.find(ends_text)? {
                return Ok(Some(self.take(len, false)));
            }
        }
        self.read_piece(is_continued).map(Some)
    }

    /// Whether it has stopped inside a long line.
    pub fn is_mid_line(&self) -> bool {
        self.is_mid_line
    }

    pub fn line_number(&self) -> u64 {
        self.buffer.line
    }

    /// The bytes that the fast path may take without waiting.
    pub fn ready(&self) -> &[u8] {
        self.buffer.ready()
    }

    /// Moves past what the fast path took. That must end where [`Text::read`] would have stopped.
    pub fn skip(&mut self, len: usize) {
        with_avx2(
            #[inline(always)]
            || self.buffer.consume_lines(len),
        );
    }

    /// Takes the next line straight from the buffer, if `read` understands all of it, and returns
    /// its number. `read` gets the bytes at hand from the line's start on, and says how many it has
    /// read. They may include no line end.
    #[inline(always)]
    pub fn take_clean_line(&mut self, read: impl FnOnce(&[u8]) -> Option<usize>) -> Option<u64> {
        if self.is_mid_line {
            return None;
        }
        let ready = self.buffer.ready();
        // With no limit, each of many empty lines would look at all those after it.
        let line_ends = ready.iter().take(4).take_while(|&&byte| ends_line(byte)).count();
        let line = &ready[line_ends..ready.len().min(line_ends + MAX_LINE)];
        let mut len = read(line)?;
        while *line.get(len)? == b' ' {
            len += 1;
        }
        if !ends_line(line[len]) {
            return None;
        }
        (0..line_ends).for_each(|_| self.buffer.consume_lines(1));
        self.buffer.consume(len);
        Some(self.buffer.line)
    }

    /// Waits until all of the next line that is not empty is at hand. Tells whether more has come.
    pub fn wait_for_line(&mut self) -> Result<bool, TextError> {
        let at_hand = self.ready().len();
        let mut has_begun = false;
        self.buffer.find(|byte| {
            has_begun |= !ends_line(byte);
            has_begun && ends_text(byte)
        })?;
        Ok(self.ready().len() > at_hand)
    }

    /// Tells whether another line follows.
    fn pass_line_end(&mut self) -> Result<bool, TextError> {
        match self.buffer.ready().first() {
            None => Ok(false),
            Some(&CTRL_Z) => self.pass_final_ctrl_z().map(|()| false),
            Some(_) => {
                self.buffer.consume_lines(1);
                Ok(true)
            }
        }
    }

    fn pass_final_ctrl_z(&mut self) -> Result<(), TextError> {
        let line = self.buffer.line;
        let is_text = |byte: u8| byte != CTRL_Z && !byte.is_ascii_whitespace();
        loop {
            let padding = self.buffer.find(is_text)?;
            self.buffer.consume(padding.unwrap_or(MAX_LINE));
            match padding {
                None => {}
                Some(_) if self.buffer.ready().is_empty() => return Ok(()),
                Some(_) => {
                    let cause = "Ctrl-Z marks the end of a file, but more text follows it";
                    return Err(Fault::new(Kind::Unexpected, line, cause).into());
                }
            }
        }
    }

    /// A piece ends with the gap after a digit. That cuts no value or heading in two, and lets the
    /// fast path go on from the end of any case.
    fn read_piece(&mut self, is_continued: bool) -> Result<Line, TextError> {
        let is_gap = |byte: u8| byte.is_ascii() && token::is_separator(char::from(byte));
        let mut follows_digit = false;
        let mut follows_gap = false;
        let found = self.buffer.find(|byte| {
            let starts_piece = follows_digit && follows_gap && !is_gap(byte);
            follows_gap = is_gap(byte);
            if !follows_gap {
                follows_digit = byte.is_ascii_digit();
            }
            starts_piece || ends_text(byte)
        })?;
        let ready = self.buffer.ready();
        let last_gap = || ready[..MAX_LINE].iter().rposition(|&byte| is_gap(byte));
        let len = found.or_else(|| Some(last_gap()? + 1));
        self.is_mid_line = found.is_none_or(|len| ready.get(len).is_some_and(|&it| !ends_text(it)));
        let mut piece = self.take(len.unwrap_or(MAX_LINE), is_continued);
        if len.is_none() {
            // This is half a token, which must not pass for a number.
            piece.text.push('…');
        }
        Ok(piece)
    }

    fn take(&mut self, len: usize, is_continued: bool) -> Line {
        let text = String::from_utf8_lossy(&self.buffer.ready()[..len]).into_owned();
        self.buffer.consume(len);
        Line { text, number: self.buffer.line, is_continued, is_cut: self.is_mid_line }
    }
}

#[inline(always)]
pub fn ends_line(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

fn ends_text(byte: u8) -> bool {
    ends_line(byte) || byte == CTRL_Z
}
