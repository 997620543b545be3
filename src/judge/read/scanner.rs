//! Cuts the input into tokens, and forgives the ways that people save files.

use std::ops::Range;

use crate::judge::error::{quote, Error, Fault, Kind};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::buffer::{Buffer, Source, MAX_PEEK};
use crate::judge::read::typed::header;
use crate::judge::read::typed::heading::Heading;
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
    /// Those that followed the last token to the end of its line, once that is passed.
    pub trailing_commas: usize,
    /// The last byte of the gap before the next token.
    pub before: u8,
    /// Whether an output or an explanation has been passed over.
    pub has_skipped_prose: bool,
    /// Whether anything but gaps has been passed on this line.
    is_mid_line: bool,
    layout: &'a Layout,
    /// In a grid, `#` is a square.
    takes_comments: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(layout: &'a Layout, source: Source<'a>) -> Scanner<'a> {
        Scanner {
            buffer: Buffer::new(source),
            line: 1,
            commas: 0,
            trailing_commas: 0,
            before: 0,
            has_skipped_prose: false,
            is_mid_line: false,
            layout,
            takes_comments: !layout.has(Word::Grid),
        }
    }

    /// Moves to the start of the next token, and tells whether there is one.
    pub fn skip_to_token(&mut self) -> Result<bool, Error> {
        Ok(self.skip_gaps(true)?.is_some())
    }

    /// Whether another token follows on this line. It does not wait for the next line.
    pub fn has_token_on_line(&mut self) -> Result<bool, Error> {
        Ok(self.skip_gaps(false)?.is_some_and(|byte| !ends_line(byte)))
    }

    /// Moves past text that is no value and has no line end.
    pub fn skip(&mut self, len: usize) {
        self.buffer.consume(len);
        self.is_mid_line = true;
    }

    /// The rest of this line, cut at [`MAX_LINE`].
    pub fn peek_line(&mut self) -> Result<&[u8], Error> {
        self.buffer.peek_while(0..MAX_LINE, |byte| !ends_line(byte))
    }

    /// The same, up to a comment or a word such as `Output`.
    pub fn peek_values(&mut self) -> Result<&[u8], Error> {
        let line = self.peek_uncommented(0..MAX_LINE)?;
        let word = line.windows(2).position(|two| two.iter().all(u8::is_ascii_alphabetic));
        Ok(&line[..word.unwrap_or(line.len())])
    }

    /// The text from the start of `within` to a comment or the end of its line.
    pub fn peek_uncommented(&mut self, within: Range<usize>) -> Result<&[u8], Error> {
        let takes_comments = self.takes_comments;
        let line = self.buffer.peek_while(within, |byte| !ends_line(byte))?;
        if !takes_comments || !line.contains(&b'#') {
            return Ok(line);
        }
        let starts_comment = |&at: &usize| line[at] == b'#' && is_blank(line.get(at + 1).copied());
        Ok(&line[..(0..line.len()).find(starts_comment).unwrap_or(line.len())])
    }

    /// Whether a `#` that a blank follows is `offset` ahead, in a layout that takes comments.
    pub fn has_comment_at(&mut self, offset: usize) -> Result<bool, Error> {
        Ok(self.takes_comments
            && self.buffer.peek(offset)? == Some(b'#')
            && is_blank(self.buffer.peek(offset + 1)?))
    }

    /// The next token, which stays unconsumed, or nothing at the end of the input.
    pub fn peek_token(&mut self) -> Result<&[u8], Error> {
        let mut len = 0;
        if self.skip_to_token()? {
            self.line = self.buffer.line;
            while len < MAX_TOKEN && self.buffer.peek(len)?.is_some() && self.gap_at(len)? == 0 {
                let rest = &self.buffer.ready()[len + 1..];
                let is_ordinary = |&&byte: &&u8| {
                    let may_start_comment = byte == b'#' && self.takes_comments;
                    byte.is_ascii_graphic() && !is_punctuation(byte) && !may_start_comment
                };
                len = MAX_TOKEN.min(len + 1 + rest.iter().take_while(is_ordinary).count());
            }
        }
        Ok(&self.buffer.ready()[..len])
    }

    /// Consumes the start of the next token, or more of its line.
    pub fn consume(&mut self, len: usize) {
        self.buffer.consume(len);
        self.line = self.buffer.line;
        self.commas = 0;
        self.trailing_commas = 0;
        self.is_mid_line = true;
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
            if ends_line(byte) {
                if !across_lines {
                    return Ok(Some(byte));
                }
                self.end_line();
            } else if byte == b'#' && self.is_at_comment()? {
                self.skip_comment()?;
            } else if let gap @ 1.. = self.gap_at(0)? {
                self.buffer.consume(gap);
                self.commas += usize::from(matches!(byte, b',' | b';'));
            } else {
                return Ok(Some(byte));
            }
            self.before = byte;
        }
        Ok(None)
    }

    fn end_line(&mut self) {
        if self.buffer.line == self.line {
            self.trailing_commas = self.commas;
        }
        self.buffer.consume_lines(1);
        self.commas = 0;
        self.is_mid_line = false;
    }

    fn is_at_comment(&mut self) -> Result<bool, Error> {
        Ok(self.has_comment_at(0)?
            && (self.is_mid_line || !Heading::is_markdown(self.peek_line()?)))
    }

    fn skip_comment(&mut self) -> Result<(), Error> {
        if !self.is_mid_line {
            header::check_comment(self, self.layout)?;
        }
        while let len @ 1.. = self.peek_line()?.len() {
            self.buffer.consume(len);
        }
        Ok(())
    }

    /// The length of the separator that is `offset` ahead, or 0 if there is none.
    #[inline]
    pub fn gap_at(&mut self, offset: usize) -> Result<usize, Error> {
        Ok(match self.buffer.peek(offset)? {
            Some(b' ' | b'\t'..=b'\r') => 1,
            Some(CTRL_Z) => self.final_padding_at(offset)?,
            Some(b'#') => usize::from(offset > 0 && self.has_comment_at(offset)?),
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

    /// The length of the rest of the input from the Ctrl-Z at `offset`, if that has only blanks and
    /// more Ctrl-Z, and otherwise 0.
    fn final_padding_at(&mut self, offset: usize) -> Result<usize, Error> {
        // The first of a run has settled it. To look again for each would take quadratic time.
        if offset > 0 && self.buffer.ready()[offset - 1] == CTRL_Z {
            return Ok(0);
        }
        let is_padding = |byte: u8| byte == CTRL_Z || byte.is_ascii_whitespace();
        let len = self.buffer.peek_while(offset..MAX_PEEK, is_padding)?.len();
        Ok(if self.buffer.peek(offset + len)?.is_none() { len } else { 0 })
    }
}

pub fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'"' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

/// The end of the input counts as one.
fn is_blank(byte: Option<u8>) -> bool {
    byte.is_none_or(|byte| byte.is_ascii_whitespace())
}
