//! Cuts the input into words, and forgives the ways that people save files.

use crate::judge::buffer::{Buffer, MAX_PEEK};
use crate::judge::error::Error;

/// A longer word is cut here. No number or grid row comes near it.
const MAX_WORD: usize = MAX_PEEK / 2;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// U+00A0, U+202F and U+2007 in UTF-8, and U+00A0 in Windows-1252.
const NO_BREAK_SPACES: [&[u8]; 4] = [b"\xc2\xa0", b"\xe2\x80\xaf", b"\xe2\x80\x87", b"\xa0"];
const CTRL_Z: u8 = 0x1a;

pub struct Scanner<'a> {
    pub buffer: Buffer<'a>,
    /// Whether commas, semicolons and brackets separate words, as they do between numbers.
    pub punctuated: bool,
}

impl<'a> Scanner<'a> {
    /// Skips a byte-order mark and a leading `Input:`.
    pub fn skip_preamble(&mut self) -> Result<(), Error> {
        for preamble in &[BYTE_ORDER_MARK, b"Input:"] {
            if self.buffer.has_at(0, preamble)? {
                self.buffer.consume(preamble.len());
            }
            self.skip_to_word()?;
        }
        Ok(())
    }

    /// Moves to the start of the next word, and tells whether there is one.
    pub fn skip_to_word(&mut self) -> Result<bool, Error> {
        Ok(self.skip_gaps(true)?.is_some())
    }

    /// Whether another word follows on this line. It does not wait for the next line.
    pub fn has_word_on_line(&mut self) -> Result<bool, Error> {
        Ok(self.skip_gaps(false)?.map_or(false, |byte| !ends_line(byte)))
    }

    /// The next word, which stays unconsumed, or nothing at the end of the input.
    /// Errors name this word's line from now on.
    pub fn peek_word(&mut self) -> Result<&[u8], Error> {
        let mut len = 0;
        if self.skip_to_word()? {
            self.buffer.mark();
            while len < MAX_WORD && self.buffer.peek(len)?.is_some() && self.gap_at(len)? == 0 {
                let rest = &self.buffer.ready()[len + 1..];
                let plain =
                    |byte: &&u8| byte.is_ascii_alphanumeric() | (**byte == b'.') | (**byte == b'#');
                len = MAX_WORD.min(len + 1 + rest.iter().take_while(plain).count());
            }
        }
        Ok(&self.buffer.ready()[..len])
    }

    /// What `parse` makes of the next word. The word is consumed only if that is something.
    pub fn take<T>(&mut self, parse: impl FnOnce(&[u8]) -> Option<T>) -> Result<Option<T>, Error> {
        let word = self.peek_word()?;
        let len = word.len();
        let parsed = parse(word).filter(|_| len < MAX_WORD);
        if parsed.is_some() {
            self.buffer.consume(len);
        }
        Ok(parsed)
    }

    /// Moves to the next word, or stops at a line end unless `across_lines`. Returns the byte
    /// there.
    fn skip_gaps(&mut self, across_lines: bool) -> Result<Option<u8>, Error> {
        while let Some(byte) = self.buffer.peek(0)? {
            let gap = if across_lines || !ends_line(byte) { self.gap_at(0)? } else { 0 };
            if gap == 0 {
                return Ok(Some(byte));
            }
            self.buffer.consume(gap);
        }
        Ok(None)
    }

    /// The length of the separator that is `offset` ahead, or 0 if there is none.
    fn gap_at(&mut self, offset: usize) -> Result<usize, Error> {
        Ok(match self.buffer.peek(offset)? {
            Some(b' ') | Some(b'\t'..=b'\r') => 1,
            Some(b'0'..=b'9') | None => 0,
            Some(CTRL_Z) => self.is_last(offset)? as usize,
            Some(0x80..=0xff) => self.no_break_space_at(offset)?,
            Some(byte) => (self.punctuated && b",;()[]{}".contains(&byte)) as usize,
        })
    }

    fn no_break_space_at(&mut self, offset: usize) -> Result<usize, Error> {
        // Within a word of UTF-8, a byte A0 is part of some other character.
        let follows_ascii = offset == 0 || self.buffer.ready()[offset - 1].is_ascii();
        for space in &NO_BREAK_SPACES {
            if follows_ascii && self.buffer.has_at(offset, space)? {
                return Ok(space.len());
            }
        }
        Ok(0)
    }

    /// Whether only blanks and more Ctrl-Z follow the byte at `offset`.
    fn is_last(&mut self, offset: usize) -> Result<bool, Error> {
        for ahead in offset + 1..MAX_PEEK {
            match self.buffer.peek(ahead)? {
                None => return Ok(true),
                Some(byte) if byte == CTRL_Z || byte.is_ascii_whitespace() => {}
                Some(_) => break,
            }
        }
        Ok(false)
    }
}

pub fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
