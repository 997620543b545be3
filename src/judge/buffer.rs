//! A window on the input that refills on demand and knows its line numbers.

use std::io::{ErrorKind, Read};

use crate::judge::error::Error;
use crate::judge::printer::Printer;

/// The window starts at one page, so that a small input touches no more, and grows to this.
const CAPACITY: usize = 1 << 16;
/// The furthest that a caller may peek.
pub const MAX_PEEK: usize = CAPACITY / 2;

pub struct Buffer<'a> {
    source: &'a mut dyn Read,
    /// Flushed before every read, so that no answer waits on more input.
    pub tied: Printer<'a>,
    bytes: Vec<u8>,
    /// `bytes[start..end]` is read but not consumed.
    start: usize,
    end: usize,
    source_ended: bool,
    /// Lines are counted in bulk, when bytes leave the window or someone asks.
    lines: LineCounter,
    counted: usize,
    /// A position whose line is not yet in `marked_line`.
    mark: Option<usize>,
    marked_line: u64,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Read, tied: Printer<'a>) -> Buffer<'a> {
        Buffer {
            source,
            tied,
            bytes: vec![0; 4096],
            start: 0,
            end: 0,
            source_ended: false,
            lines: LineCounter { line: 1, last: 0 },
            counted: 0,
            mark: None,
            marked_line: 1,
        }
    }

    /// The bytes that can be had without waiting.
    pub fn ready(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Lends both at once, for a loop that reads and prints.
    pub fn ready_and_tied(&mut self) -> (&[u8], &mut Printer<'a>) {
        (&self.bytes[self.start..self.end], &mut self.tied)
    }

    pub fn consume(&mut self, len: usize) {
        self.start += len;
    }

    /// The byte `offset` ahead, waiting for it if need be, or `None` past the end of the input.
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>, Error> {
        while self.start + offset >= self.end {
            if self.source_ended {
                return Ok(None);
            }
            self.refill()?;
        }
        Ok(Some(self.bytes[self.start + offset]))
    }

    /// Whether `text` is `offset` ahead, in either case. It waits for no more than it must.
    pub fn has_at(&mut self, offset: usize, text: &[u8]) -> Result<bool, Error> {
        for (index, wanted) in text.iter().enumerate() {
            if !self.peek(offset + index)?.map_or(false, |byte| byte.eq_ignore_ascii_case(wanted)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Makes the current position the one that `marked_line` reports.
    pub fn mark(&mut self) {
        self.mark = Some(self.start);
    }

    /// Makes `marked_line` report `line`.
    pub fn mark_line(&mut self, line: u64) {
        self.mark = None;
        self.marked_line = line;
    }

    pub fn marked_line(&mut self) -> u64 {
        if let Some(mark) = self.mark.take() {
            self.lines.count(&self.bytes[self.counted..mark]);
            self.counted = mark;
            self.marked_line = self.lines.line;
        }
        self.marked_line
    }

    fn refill(&mut self) -> Result<(), Error> {
        self.tied.flush()?;
        self.marked_line();
        self.lines.count(&self.bytes[self.counted..self.start]);
        if self.end == self.bytes.len() {
            self.bytes.resize(CAPACITY, 0);
        }
        self.bytes.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        self.counted = 0;
        match self.source.read(&mut self.bytes[self.end..]) {
            Ok(0) => self.source_ended = true,
            Ok(len) => self.end += len,
            Err(ref cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(Error::Read(cause)),
        }
        Ok(())
    }
}

/// Counts LF, CRLF and a lone CR as one line end each.
struct LineCounter {
    line: u64,
    last: u8,
}

impl LineCounter {
    fn count(&mut self, bytes: &[u8]) {
        let ends_line =
            |before: u8, byte: u8| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
        if let Some((&first, rest)) = bytes.split_first() {
            self.line += u64::from(ends_line(self.last, first));
            // Sums that fit a byte let the compiler do sixteen at once.
            for (before, chunk) in bytes.chunks(224).zip(rest.chunks(224)) {
                let ends = before.iter().zip(chunk).map(|(&before, &byte)| ends_line(before, byte));
                self.line += u64::from(ends.sum::<u8>());
            }
            self.last = bytes[bytes.len() - 1];
        }
    }
}
