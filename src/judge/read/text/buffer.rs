//! A window on the input that refills on demand and knows its line number.

use crate::judge::error::TextError;

/// The window starts at one page, so that a small input touches no more, and grows to this.
const CAPACITY: usize = 1 << 16;
/// The furthest that a caller may look ahead.
pub const MAX_PEEK: usize = CAPACITY / 2;

/// Fills some of a slice and says how much, which is nothing only at the end of the input.
pub type Source<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<usize, TextError>;

pub struct Buffer<'a> {
    source: Source<'a>,
    bytes: Vec<u8>,
    /// `bytes[start..end]` is read but not consumed.
    start: usize,
    end: usize,
    source_ended: bool,
    pub line: u64,
    /// The last byte consumed, since CRLF is one line end.
    last: u8,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Source<'a>) -> Buffer<'a> {
        let bytes = vec![0; 4096];
        Buffer { source, bytes, start: 0, end: 0, source_ended: false, line: 1, last: 0 }
    }

    /// The bytes that can be had without waiting.
    pub fn ready(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Consumes bytes that hold no line end.
    pub fn consume(&mut self, len: usize) {
        if len > 0 {
            self.start += len;
            self.last = 0;
        }
    }

    /// Consumes any bytes. LF, CRLF and a lone CR are one line end each.
    #[inline(always)]
    pub fn consume_lines(&mut self, len: usize) {
        let ends_line =
            |before: u8, byte: u8| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
        let bytes = &self.bytes[self.start..self.start + len];
        if let Some((&first, rest)) = bytes.split_first() {
            self.line += u64::from(ends_line(self.last, first));
            // Sums that fit a byte let the compiler do many at once.
            let count = |before: &[u8], chunk: &[u8]| {
                before.iter().zip(chunk).map(|(&before, &byte)| ends_line(before, byte)).sum::<u8>()
            };
            let befores = bytes[..len - 1].chunks_exact(128);
            let chunks = rest.chunks_exact(128);
            self.line += u64::from(count(befores.remainder(), chunks.remainder()));
            for (before, chunk) in befores.zip(chunks) {
                self.line += u64::from(count(before, chunk));
            }
            self.last = bytes[len - 1];
        }
        self.start += len;
    }

    /// How many bytes come before the first that passes `test`, or before the end of the input. It
    /// waits for no more than it must, and gives up at [`MAX_PEEK`].
    pub fn find(&mut self, mut test: impl FnMut(u8) -> bool) -> Result<Option<usize>, TextError> {
        let mut seen = 0;
        loop {
            let ready = &self.ready()[..self.ready().len().min(MAX_PEEK)];
            if let Some(offset) = ready[seen..].iter().position(|&byte| test(byte)) {
                return Ok(Some(seen + offset));
            }
            seen = ready.len();
            if seen == MAX_PEEK {
                return Ok(None);
            } else if self.source_ended {
                return Ok(Some(seen));
            }
            self.refill()?;
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<(), TextError> {
        if self.end == self.bytes.len() {
            self.bytes.resize(CAPACITY, 0);
        }
        self.bytes.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        let len = (self.source)(&mut self.bytes[self.end..])?;
        self.source_ended = len == 0;
        self.end += len;
        Ok(())
    }
}
