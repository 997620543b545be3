//! Buffered output, with numbers spelled four digits at a time.

use std::io::Write;

use crate::judge::error::Error;

/// How much is held before it is written.
const CAPACITY: usize = 1 << 16;

pub struct Printer<'a> {
    sink: &'a mut dyn Write,
    held: Vec<u8>,
}

impl<'a> Printer<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Printer<'a> {
        Printer { sink, held: Vec::with_capacity(CAPACITY + 64) }
    }

    #[inline]
    pub fn text(&mut self, text: &[u8]) {
        self.held.extend_from_slice(text);
    }

    #[inline]
    pub fn number(&mut self, value: u64) {
        if value >= 10_000 {
            return self.long_number(value);
        }
        let digits = four_digits(value);
        let zeros = (digits | 1 << 24).trailing_zeros() as usize / 8;
        // A copy of fixed length is one store, where the exact length would be a call.
        let len = self.held.len();
        self.text(&((digits | 0x3030_3030) >> (8 * zeros)).to_le_bytes());
        self.held.truncate(len + 4 - zeros);
    }

    fn long_number(&mut self, value: u64) {
        self.number(value / 10_000);
        self.text(&(four_digits(value % 10_000) | 0x3030_3030).to_le_bytes());
    }

    pub fn signed(&mut self, value: i64) {
        if value < 0 {
            self.text(b"-");
        }
        self.number(value.abs() as u64);
    }

    /// Ends a line, and writes what is held if that is enough.
    #[inline]
    pub fn end_line(&mut self) -> Result<(), Error> {
        self.held.push(b'\n');
        if self.held.len() < CAPACITY {
            return Ok(());
        }
        self.flush()
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        if self.held.is_empty() {
            return Ok(());
        }
        let written = self.sink.write_all(&self.held).and_then(|()| self.sink.flush());
        self.held.clear();
        written.map_err(Error::Write)
    }
}

/// The digits of a value below 10,000, a byte each, with the first in the lowest byte.
#[inline]
fn four_digits(value: u64) -> u32 {
    let value = value as u32;
    let pairs = (value / 100) | (value % 100) << 16;
    // Below 100, multiplying by 103 / 1024 divides by 10, and it does both pairs at once.
    let tens = (pairs * 103) >> 10 & 0x000f_000f;
    tens | (pairs - 10 * tens) << 8
}
