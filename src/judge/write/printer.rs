//! Buffered output, with numbers spelled from tables.
//!
//! A copy of fixed length is one store, where the exact length would be a call. So text is stored
//! with bytes to spare, which the next text overwrites.

use std::io::Write;

use crate::judge::error::TextError;
use crate::solver::Square;

/// How much is held before it is written.
const CAPACITY: usize = 1 << 16;
/// The most that spelling one number touches.
const NUMBER_ROOM: usize = 32;

/// Up to seven bytes of text, with their count in the eighth.
#[derive(Clone, Copy)]
pub struct ShortText(u64);

impl ShortText {
    /// A number below 10,000, and then `gap` until there are `width` bytes, but at least once.
    pub const fn new(number: usize, gap: u8, width: usize) -> ShortText {
        let digits = if number == 0 { 1 } else { number.ilog10() as usize + 1 };
        let mut cell = [gap; 8];
        let mut at = digits;
        let mut rest = number;
        while at > 0 {
            at -= 1;
            cell[at] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        cell[7] = if width > digits { width } else { digits + 1 } as u8;
        ShortText(u64::from_le_bytes(cell))
    }

    /// `text`, if it is short enough.
    pub fn of_text(text: &[u8]) -> Option<ShortText> {
        let mut cell = [text.len() as u8; 8];
        cell[..7].get_mut(..text.len())?.copy_from_slice(text);
        Some(ShortText(u64::from_le_bytes(cell)))
    }

    /// Returns where it ends.
    fn store(self, room: &mut [u8], at: usize) -> usize {
        room[at..at + 8].copy_from_slice(&self.0.to_le_bytes());
        at + (self.0 >> 56) as usize % 8
    }
}

/// Each number below 1,024 on a line of its own.
static LINES: [ShortText; 1024] = {
    let mut table = [ShortText(0); 1024];
    let mut number = 0;
    while number < table.len() {
        table[number] = ShortText::new(number, b'\n', 0);
        number += 1;
    }
    table
};

/// Each number below 1,000 in three digits, and a spare byte.
static THREES: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut number = 0;
    while number < table.len() {
        table[number] = ((ShortText::new(1000 + number, 0, 0).0 >> 8) as u32).to_le_bytes();
        number += 1;
    }
    table
};

pub struct Printer<'a> {
    sink: &'a mut dyn Write,
    /// `bytes[..len]` is held. It grows on demand, so that a short output touches little memory.
    bytes: Vec<u8>,
    len: usize,
}

impl<'a> Printer<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Printer<'a> {
        Printer { sink, bytes: Vec::new(), len: 0 }
    }

    #[inline]
    pub fn text(&mut self, text: &[u8]) {
        self.room(text.len()).copy_from_slice(text);
        self.len += text.len();
    }

    #[inline]
    pub fn number(&mut self, value: u64) {
        self.len += spell(value, self.room(NUMBER_ROOM));
    }

    pub fn signed(&mut self, value: i64) {
        self.len += spell_signed(value, self.room(NUMBER_ROOM));
    }

    /// A line for each of `squares`, which count from `base`.
    pub fn pairs(&mut self, squares: &[Square], base: i64) -> Result<(), TextError> {
        for squares in squares.chunks(64) {
            let room = self.room(2 * NUMBER_ROOM * squares.len());
            let mut len = 0;
            for square in squares {
                for (number, gap) in [(square.row, b' '), (square.column, b'\n')] {
                    len += spell_signed(number + base, &mut room[len..][..NUMBER_ROOM]);
                    room[len] = gap;
                    len += 1;
                }
            }
            self.len += len;
            self.spill()?;
        }
        Ok(())
    }

    /// A line for each number, with `absent` in place of a negative one.
    pub fn lines(&mut self, numbers: &[i64], absent: &[u8]) -> Result<(), TextError> {
        if numbers.first().is_some_and(|&first| first >= LINES.len() as i64) {
            self.spell_lines(numbers, absent);
        } else {
            let other = |printer: &mut Self, number| printer.spell_lines(&[number], absent);
            self.cells(numbers, |number| number as u64, &LINES, other);
        }
        self.spill()
    }

    /// [`Printer::lines`] for numbers of any size.
    fn spell_lines(&mut self, numbers: &[i64], absent: &[u8]) {
        let room = self.room(numbers.len() * NUMBER_ROOM.max(absent.len() + 1));
        let mut len = 0;
        for &number in numbers {
            if number < 0 {
                room[len..][..absent.len()].copy_from_slice(absent);
                len += absent.len();
            } else {
                len += spell(number as u64, &mut room[len..][..NUMBER_ROOM]);
            }
            room[len] = b'\n';
            len += 1;
        }
        self.len += len;
    }

    /// Prints `cells[index(item)]` for each item, eight at a time, and leaves to `other` each item
    /// whose index is out of range. The number of `cells` is a power of two.
    #[inline(never)]
    pub fn cells<T: Copy>(
        &mut self,
        items: &[T],
        index: impl Fn(T) -> u64,
        cells: &[ShortText],
        other: impl Fn(&mut Self, T),
    ) {
        let eights = items.chunks_exact(8);
        let last = cells.len() - 1;
        let rest = eights.remainder();
        let cells = &cells[..=last];
        let one = |printer: &mut Self, item: T| match index(item) {
            at if at <= last as u64 => printer.len += cells[at as usize].store(printer.room(8), 0),
            _ => other(printer, item),
        };
        for eight in eights {
            if eight.iter().fold(0, |any, &item| any | index(item)) > last as u64 {
                eight.iter().for_each(|&item| one(self, item));
                continue;
            }
            let room = self.room(8 * 8);
            let len =
                eight.iter().fold(0, |at, &it| cells[index(it) as usize & last].store(room, at));
            self.len += len;
        }
        rest.iter().for_each(|&item| one(self, item));
    }

    /// Withdraws the end of the current line.
    pub fn take_back(&mut self, len: usize) {
        self.len -= len;
    }

    #[inline]
    pub fn end_line(&mut self) -> Result<(), TextError> {
        self.text(b"\n");
        self.spill()
    }

    pub fn flush(&mut self) -> Result<(), TextError> {
        let held = &self.bytes[..std::mem::take(&mut self.len)];
        if held.is_empty() {
            return Ok(());
        }
        self.sink.write_all(held).and_then(|()| self.sink.flush()).map_err(TextError::Write)
    }

    fn spill(&mut self) -> Result<(), TextError> {
        if self.len < CAPACITY {
            return Ok(());
        }
        self.flush()
    }

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.bytes.len() - self.len < len {
            self.grow(len);
        }
        &mut self.bytes[self.len..][..len]
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.bytes.resize(self.len + len + 1024, 0);
    }
}

#[inline(always)]
fn spell_signed(value: i64, room: &mut [u8]) -> usize {
    if value < 0 {
        room[0] = b'-';
        return 1 + spell_long(value.unsigned_abs(), &mut room[1..]);
    }
    spell(value as u64, room)
}

/// Spells `value` at the start of `room`, and returns its length.
#[inline(always)]
fn spell(value: u64, room: &mut [u8]) -> usize {
    let lead = |value: u32, room: &mut [u8]| LINES[value as usize].store(room, 0) - 1;
    let follow = |value: u32, len: usize, room: &mut [u8]| {
        room[len..len + 4].copy_from_slice(&THREES[(value % 1000) as usize]);
        len + 3
    };
    match value {
        0..1000 => lead(value as u32, room),
        1000..1_000_000 => follow(value as u32, lead(value as u32 / 1000, room), room),
        1_000_000..1_000_000_000 => {
            let thousands = value as u32 / 1000;
            let len = follow(thousands, lead(thousands / 1000, room), room);
            follow(value as u32, len, room)
        }
        _ => follow((value % 1000) as u32, spell_long(value / 1000, room), room),
    }
}

#[inline(never)]
fn spell_long(value: u64, room: &mut [u8]) -> usize {
    spell(value, room)
}
