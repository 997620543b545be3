//! Buffered output, with numbers spelled three digits at a time.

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

    pub fn text(&mut self, text: &[u8]) {
        self.held.extend_from_slice(text);
    }

    #[inline(always)]
    pub fn number(&mut self, value: u64) {
        if value >= 1000 {
            return self.long_number(value);
        }
        // A copy of fixed length is one store, where the exact length would be a call.
        let (spelled, len) = (SPELLED[value as usize], self.held.len());
        self.text(&spelled.to_le_bytes());
        self.held.truncate(len + (spelled >> 24) as usize);
    }

    #[inline(never)]
    fn long_number(&mut self, value: u64) {
        self.number(value / 1000);
        self.text(&[digit(value / 100), digit(value / 10), digit(value)]);
    }

    pub fn signed(&mut self, value: i64) {
        if value < 0 {
            self.text(b"-");
        }
        self.number(value.abs() as u64);
    }

    /// Ends a line, and writes what is held if that is enough.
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

/// The digits of each number below 1,000, with their count in the last byte.
static SPELLED: [u32; 1000] = {
    let mut table = [0; 1000];
    let mut value = 0;
    while value < 1000 {
        table[value as usize] = u32::from_le_bytes(match value {
            0..=9 => [digit(value), 0, 0, 1],
            10..=99 => [digit(value / 10), digit(value), 0, 2],
            _ => [digit(value / 100), digit(value / 10), digit(value), 3],
        });
        value += 1;
    }
    table
};

const fn digit(value: u64) -> u8 {
    b'0' + (value % 10) as u8
}
