//! Turns UTF-16 with a byte-order mark, which PowerShell's `>` writes, into UTF-8 as it is read.

use std::collections::VecDeque;
use std::io::{self, Read};

#[derive(Clone, Copy)]
enum Encoding {
    Undecided,
    /// Anything else passes through untouched.
    Other,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that do not yet make a whole mark or character.
    raw: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Decoder<R> {
        Decoder { source, encoding: Encoding::Undecided, raw: Vec::new(), decoded: VecDeque::new() }
    }

    /// Moves what it can from `raw` to `decoded`. At the end of the input that is everything.
    fn decode(&mut self, ended: bool) {
        if let Encoding::Undecided = self.encoding {
            self.encoding = match self.raw[..] {
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xff] | [0xfe] if !ended => return,
                _ => Encoding::Other,
            };
        }
        let unit = match self.encoding {
            Encoding::Utf16(unit) => unit,
            _ => return self.decoded.extend(self.raw.drain(..)),
        };
        let mut units: Vec<u16> =
            self.raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        if !ended && units.last().is_some_and(|last| (0xd800..0xdc00).contains(last)) {
            // The other half of this surrogate pair is still to come.
            units.pop();
        }
        self.decoded.extend(String::from_utf16_lossy(&units).bytes());
        self.raw.drain(..2 * units.len());
        if ended && self.raw.pop().is_some() {
            self.decoded.extend(char::REPLACEMENT_CHARACTER.to_string().bytes());
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let len = self.source.read(into)?;
            if let Encoding::Other = self.encoding {
                return Ok(len);
            }
            self.raw.extend_from_slice(&into[..len]);
            self.decode(len == 0);
            if len == 0 {
                break;
            }
        }
        self.decoded.read(into)
    }
}
