//! Reads numbers and the names of squares, one at a time and with every check.

use std::collections::VecDeque;
use std::fmt;

use crate::judge::chess;
use crate::judge::error::{quote, spell_limit, Error, Fault, Kind};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::buffer::Source;
use crate::judge::read::scanner::{Scanner, MAX_TOKEN};
use crate::judge::read::typed::commas::CommaCheck;
use crate::judge::read::typed::rows::RowCheck;
use crate::judge::read::typed::{header, statement};
use crate::solver::{Square, MAX_SIDE};

/// A number that was read ahead.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    pub line: u64,
}

pub struct Tokens<'a> {
    pub scanner: Scanner<'a>,
    layout: &'a Layout,
    pub commas: CommaCheck<'a>,
    /// Present below a header.
    pub rows: Option<RowCheck>,
    /// Numbers that are put here are read again, before the scanner's tokens.
    pub ahead: VecDeque<Number>,
}

impl<'a> Tokens<'a> {
    pub fn new(layout: &'a Layout, source: Source<'a>) -> Tokens<'a> {
        Tokens {
            scanner: Scanner::new(layout, source),
            layout,
            commas: CommaCheck::new(layout),
            rows: None,
            ahead: VecDeque::new(),
        }
    }

    /// Passes over any header. `next` is the word that is due.
    pub fn skip_header(&mut self, next: Option<Word>) -> Result<(), Error> {
        if self.has_more()? && header::skip(&mut self.scanner, self.layout, next)? {
            self.rows = RowCheck::new(self.layout);
        }
        Ok(())
    }

    /// Skips any headings, and tells whether a token follows them.
    pub fn has_more(&mut self) -> Result<bool, Error> {
        Ok(!self.ahead.is_empty() || statement::skip(&mut self.scanner, self.layout)?)
    }

    /// The line of the token that [`Tokens::has_more`] found.
    pub fn next_line(&self) -> u64 {
        self.ahead.front().map_or(self.scanner.buffer.line, |number| number.line)
    }

    /// The scanner's next token, if that is a number.
    pub fn take_number(&mut self) -> Result<Option<i64>, Error> {
        let token = self.scanner.peek_token()?;
        let number = parse_number(token);
        let len = token.len();
        if number.is_some() {
            self.commas.check_number(&mut self.scanner, len)?;
            self.consume(len)?;
        }
        Ok(number)
    }

    fn consume(&mut self, len: usize) -> Result<(), Error> {
        if let Some(rows) = &mut self.rows {
            rows.check(&mut self.scanner)?;
        }
        self.scanner.consume(len);
        self.commas.count(self.scanner.line);
        Ok(())
    }

    /// Consumes the next token, if that is `END`.
    pub fn take_end(&mut self) -> Result<bool, Error> {
        let is_end = self.scanner.peek_token()?.eq_ignore_ascii_case(b"END");
        if is_end {
            self.scanner.consume(3);
        }
        Ok(is_end)
    }

    /// The next number, which errors call `name`.
    pub fn number(&mut self, name: impl fmt::Display) -> Result<i64, Error> {
        if let Some(Number { value, line }) = self.ahead.pop_front() {
            self.scanner.line = line;
            self.commas.count(line);
            return Ok(value);
        }
        self.take_number()?.ok_or_else(|| self.expected_number(&format!("a number for {name}")))
    }

    /// The next number, which must be from `least` to `most`.
    pub fn number_within(&mut self, name: &str, least: i64, most: i64) -> Result<i64, Error> {
        let number = self.number(name)?;
        if !(least..=most).contains(&number) {
            let most = spell_limit(most);
            let cause = format!("{name} is {number}, but it runs from {least} to {most}");
            return Err(Fault::new(Kind::Unexpected, self.scanner.line, cause).into());
        }
        Ok(number)
    }

    /// The next square, named as in chess and perhaps in single quotes. It may be joined to the
    /// next, and after another one it may have a hyphen before it.
    pub fn name(&mut self, may_be_joined: bool) -> Result<Option<Square>, Error> {
        let is_quote = |byte: Option<&u8>| usize::from(byte == Some(&b'\''));
        if may_be_joined && self.scanner.peek_token()?.starts_with(b"-") {
            self.scanner.consume(1);
        }
        let token = self.scanner.peek_token()?;
        let start = is_quote(token.first());
        let Some((square, len)) = chess::parse_prefix(&token[start..]) else { return Ok(None) };
        let end = start + len + is_quote(token.get(start + len));
        let rest = token[end..].strip_prefix(b"-").unwrap_or(&token[end..]);
        if !rest.is_empty() && chess::parse_prefix(&rest[is_quote(rest.first())..]).is_none() {
            return Ok(None);
        }
        self.commas.check_name(&mut self.scanner, end)?;
        self.consume(end)?;
        Ok(Some(square))
    }

    /// The next token in quotes. It stays unconsumed, but errors name its line.
    pub fn quote_next(&mut self) -> Result<String, Error> {
        let Some(&Number { value, line }) = self.ahead.front() else {
            return self.scanner.peek_token().map(quote);
        };
        self.scanner.line = line;
        Ok(quote(value.to_string()))
    }

    /// An error for a next token that is not the number `wanted`.
    pub fn expected_number(&mut self, wanted: &str) -> Error {
        let digits = self.scanner.peek_token().map(|token| split_sign(token).1);
        let is_long = digits.is_ok_and(|it| !it.is_empty() && it.iter().all(u8::is_ascii_digit));
        let mut error = self.scanner.expected(wanted);
        match &mut error {
            Error::Input(fault) if is_long => fault.cause += ", which is past the limit of 10^18",
            _ => {}
        }
        error
    }
}

/// A whole number with an optional sign, at most 10^18 in size.
fn parse_number(token: &[u8]) -> Option<i64> {
    let (sign, digits) = split_sign(token);
    let mut value = 0;
    for &byte in digits {
        if !byte.is_ascii_digit() || value > MAX_SIDE / 10 {
            return None;
        }
        value = 10 * value + i64::from(byte - b'0');
    }
    (!digits.is_empty() && token.len() < MAX_TOKEN && value <= MAX_SIDE).then_some(sign * value)
}

pub fn split_sign(token: &[u8]) -> (i64, &[u8]) {
    match token {
        // The second is U+2212, the minus of typeset text.
        [b'-', digits @ ..] | [0xe2, 0x88, 0x92, digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    }
}
