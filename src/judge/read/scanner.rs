//! Cuts the input into tokens, and forgives the ways that people save files.

use crate::judge::read::buffer::{Buffer, Source, MAX_PEEK};
use crate::judge::{quote, Error, Fault, Kind};
use crate::search::simd::with_avx2;

/// A longer token is cut here. No number or grid row comes near it.
pub const MAX_TOKEN: usize = MAX_PEEK / 2;
/// How much of a line is examined by the checks that look along it.
pub const MAX_LINE: usize = 256;
/// U+00A0, U+202F and U+2007 in UTF-8, and U+00A0 in Windows-1252.
pub const NO_BREAK_SPACES: [&[u8]; 4] = [b"\xc2\xa0", b"\xe2\x80\xaf", b"\xe2\x80\x87", b"\xa0"];
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const CTRL_Z: u8 = 0x1a;

pub struct Scanner<'a> {
    pub buffer: Buffer<'a>,
    /// The line of the token that was last looked at, which is the one that errors name.
    pub line: u64,
    /// The commas and semicolons since the last token or line end.
    pub commas: usize,
    /// The last byte of the gap before the next token.
    pub before: u8,
}

impl<'a> Scanner<'a> {
    pub fn new(source: Source<'a>) -> Scanner<'a> {
        Scanner { buffer: Buffer::new(source), line: 1, commas: 0, before: 0 }
    }

    /// Moves to the start of the next token, and tells whether there is one.
    pub fn skip_to_token(&mut self) -> Result<bool, Error> {
        Ok(self.skip_gaps(true)?.is_some())
    }

    /// Whether another token follows on this line. It does not wait for the next line.
    pub fn has_token_on_line(&mut self) -> Result<bool, Error> {
        Ok(self.skip_gaps(false)?.is_some_and(|byte| !ends_line(byte)))
    }

    /// Moves to the end of this line, however long it is.
    pub fn skip_line(&mut self) -> Result<(), Error> {
        while let len @ 1.. = self.peek_line()?.len() {
            self.buffer.consume(len);
        }
        Ok(())
    }

    /// The rest of this line, cut at [`MAX_LINE`].
    pub fn peek_line(&mut self) -> Result<&[u8], Error> {
        self.buffer.peek_while(0..MAX_LINE, |byte| !ends_line(byte))
    }

    /// The next token, which stays unconsumed, or nothing at the end of the input.
    pub fn peek_token(&mut self) -> Result<&[u8], Error> {
        let mut len = 0;
        if self.skip_to_token()? {
            self.line = self.buffer.line;
            while len < MAX_TOKEN && self.buffer.peek(len)?.is_some() && self.gap_at(len)? == 0 {
                let rest = &self.buffer.ready()[len + 1..];
                let is_ordinary = |byte: &&u8| byte.is_ascii_graphic() && !is_punctuation(**byte);
                len = MAX_TOKEN.min(len + 1 + rest.iter().take_while(is_ordinary).count());
            }
        }
        Ok(&self.buffer.ready()[..len])
    }

    /// Consumes the start of the next token, or more of its line.
    pub fn consume(&mut self, len: usize) {
        self.buffer.consume(len);
        (self.line, self.commas) = (self.buffer.line, 0);
    }

    /// Consumes text that ends with a token.
    pub fn consume_lines(&mut self, len: usize) {
        with_avx2(
            #[inline(always)]
            || self.buffer.consume_lines(len),
        );
        self.consume(0);
    }

    /// An error at the token that was last peeked.
    pub fn error(&self, cause: impl ToString) -> Error {
        Fault::new(Kind::Unexpected, self.line, cause).into()
    }

    /// An error for a next token that is not `wanted`, or is missing.
    pub fn expected(&mut self, wanted: &str) -> Error {
        let found = match self.peek_token() {
            Err(error) => return error,
            Ok([]) => "the end of the input".to_string(),
            Ok(token) => quote(token),
        };
        self.error(format!("expected {wanted}, but found {found}"))
    }

    /// Moves to the next token, or stops at a line end unless `across_lines`. Returns the byte
    /// there.
    fn skip_gaps(&mut self, across_lines: bool) -> Result<Option<u8>, Error> {
        while let Some(byte) = self.buffer.peek(0)? {
            if ends_line(byte) && across_lines {
                self.buffer.consume_lines(1);
                self.commas = 0;
            } else if let (false, gap @ 1..) = (ends_line(byte), self.gap_at(0)?) {
                self.buffer.consume(gap);
                self.commas += usize::from(matches!(byte, b',' | b';'));
            } else {
                return Ok(Some(byte));
            }
            self.before = byte;
        }
        Ok(None)
    }

    /// The length of the separator that is `offset` ahead, or 0 if there is none.
    #[inline]
    pub fn gap_at(&mut self, offset: usize) -> Result<usize, Error> {
        Ok(match self.buffer.peek(offset)? {
            Some(b' ' | b'\t'..=b'\r') => 1,
            Some(CTRL_Z) => self.is_last(offset)? as usize,
            Some(0x80..) => self.wide_gap_at(offset)?,
            byte => byte.is_some_and(is_punctuation) as usize,
        })
    }

    fn wide_gap_at(&mut self, offset: usize) -> Result<usize, Error> {
        // Within a token of UTF-8, a byte A0 is part of some other character.
        let follows_ascii = offset == 0 || self.buffer.ready()[offset - 1].is_ascii();
        for gap in NO_BREAK_SPACES.into_iter().chain([BYTE_ORDER_MARK]) {
            if follows_ascii && self.buffer.has_at(offset, gap)? {
                return Ok(gap.len());
            }
        }
        Ok(0)
    }

    /// Whether only blanks and more Ctrl-Z follow the byte at `offset`.
    fn is_last(&mut self, offset: usize) -> Result<bool, Error> {
        let is_padding = |byte: u8| byte == CTRL_Z || byte.is_ascii_whitespace();
        let len = self.buffer.peek_while(offset..MAX_PEEK, is_padding)?.len();
        Ok(self.buffer.peek(offset + len)?.is_none())
    }
}

pub fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'"' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
}
