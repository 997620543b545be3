//! Cuts lines into tokens, and notes the line and the row of each.

use std::collections::VecDeque;
use std::ops::Range;
use std::str;

use crate::judge::chess;
use crate::judge::error::TextError;
use crate::judge::layout::Layout;
use crate::judge::read::fast::general;
use crate::judge::read::lines::Lines;
use crate::judge::read::text::token::{self, is_separator, Meaning};
use crate::judge::read::text::{number, Line, Text};

#[derive(Clone)]
pub struct Token {
    pub meaning: Meaning,
    pub line: u64,
    /// Which stretch of text it is in. One ends at each bracket, and at each line end outside brackets.
    pub stretch: u64,
    /// Whether that stretch is a row, in the sense of rule 3.
    pub is_in_row: bool,
    /// The mark before it, if that may be a thousands mark: the comma of `1,200`.
    pub thousands_mark: Option<char>,
    /// Where its text is in the queue's.
    text: Range<usize>,
}

impl Token {
    /// A token of a line with no delimiter.
    fn clean(meaning: Meaning, line: u64, stretch: u64, text: Range<usize>) -> Token {
        Token { meaning, line, stretch, is_in_row: false, thousands_mark: None, text }
    }
}

/// The tokens of the line that is being read.
pub struct Queue<'a> {
    lines: Lines<'a>,
    layout: &'a Layout,
    pub tokens: VecDeque<Token>,
    text: Vec<u8>,
    has_names: bool,
    /// The last token that was cut, if it is on this line, and the gap after it so far.
    last: Option<Meaning>,
    gap: Between,
    line: u64,
    is_mid_line: bool,
    /// Whether this line has a delimiter that makes it a row.
    has_delimiter: bool,
    stretch: u64,
    /// The last stretch that is known to be a row. Within brackets it may go on in a line with no delimiter.
    last_delimited: Option<u64>,
    open_brackets: u64,
}

#[derive(Clone, Copy)]
enum Between {
    Empty,
    One(char),
    Longer,
}

impl<'a> Queue<'a> {
    pub fn new(layout: &'a Layout, lines: Lines<'a>) -> Queue<'a> {
        Queue {
            lines,
            layout,
            tokens: VecDeque::new(),
            text: Vec::new(),
            has_names: layout.is_named(),
            last: None,
            gap: Between::Empty,
            line: 0,
            is_mid_line: false,
            has_delimiter: false,
            stretch: 0,
            last_delimited: None,
            open_brackets: 0,
        }
    }

    /// The text of a token. It is there until the next line is read.
    pub fn text_of(&self, token: &Token) -> &str {
        str::from_utf8(self.bytes_of(token)).expect("a token is whole characters")
    }

    pub fn bytes_of(&self, token: &Token) -> &[u8] {
        &self.text[token.text.clone()]
    }

    /// Whether more may come on `line`, or in `stretch`, than has been read.
    pub fn is_line_open(&self, line: u64) -> bool {
        self.is_mid_line && self.line == line
    }

    pub fn is_stretch_open(&self, stretch: u64) -> bool {
        self.stretch == stretch
    }

    /// The text, if what comes next is outside any row or bracket.
    pub fn plain_text(&mut self) -> Option<&mut Text<'a>> {
        let is_plain = self.is_plain();
        self.lines.plain_text().filter(|_| is_plain)
    }

    fn is_plain(&self) -> bool {
        self.tokens.is_empty() && self.open_brackets == 0 && !self.has_delimiter
    }

    /// [`Text::take_clean_line`], for a line that is one token. It returns that token.
    #[inline(always)]
    pub fn take_clean_line(&mut self, read: impl FnOnce(&[u8]) -> Option<usize>) -> Option<Token> {
        self.line = self.plain_text()?.take_clean_line(read)?;
        let token = Token::clean(Meaning::Other, self.line, self.stretch, 0..0);
        self.end_line();
        Some(token)
    }

    pub fn next_input(&mut self, answers: u64) -> Result<bool, TextError> {
        self.open_brackets = 0;
        self.end_line();
        self.lines.next_input(answers)
    }

    /// Adds the tokens of one more line, and tells whether this input had one.
    pub fn read_line(&mut self) -> Result<bool, TextError> {
        Ok(self.read_clean_line() || self.read_any_line()?)
    }

    /// Reads a line as judges write them, with only values and spaces, if all of it is at hand.
    /// The earlier stages would leave it as it is, so it need not pass through them.
    fn read_clean_line(&mut self) -> bool {
        if !self.is_plain() {
            return false;
        }
        let Some(text) = self.lines.plain_text() else { return false };
        let line = text.take_clean_line(|bytes| {
            let mut at = 0;
            loop {
                let window = bytes[at..].first_chunk()?;
                if let Some((meaning, len)) = clean_value(window, self.has_names) {
                    self.tokens.push_back(Token::clean(meaning, 0, self.stretch, at..at + len));
                    at += len;
                }
                if bytes[at] != b' ' {
                    self.text.clear();
                    self.text.extend(&bytes[..at]);
                    return Some(at);
                }
                at += 1;
            }
        });
        let Some(line) = line else {
            self.tokens.clear();
            return false;
        };
        self.tokens.iter_mut().for_each(|token| token.line = line);
        self.line = line;
        self.end_line();
        true
    }

    #[inline(never)]
    fn read_any_line(&mut self) -> Result<bool, TextError> {
        let Some(Line { text, number, is_cut, .. }) = self.lines.read()? else { return Ok(false) };
        if self.tokens.is_empty() {
            self.text.clear();
        }
        if self.is_mid_line && number != self.line {
            self.end_line();
        }
        self.line = number;
        let first = self.tokens.len();
        let mut rest = &text[..];
        while let Some(c) = rest.chars().next() {
            let len = rest.find(is_separator).unwrap_or(rest.len());
            match len {
                0 => self.add_separator(c),
                _ => self.add_token(&rest[..len]),
            }
            rest = &rest[len.max(c.len_utf8())..];
        }
        for token in self.tokens.range_mut(first..) {
            if self.has_delimiter || self.last_delimited == Some(token.stretch) {
                token.is_in_row = true;
                self.last_delimited = Some(token.stretch);
            }
        }
        self.is_mid_line = is_cut;
        if !is_cut {
            self.end_line();
        }
        Ok(true)
    }

    fn add_separator(&mut self, c: char) {
        match c {
            ',' | ';' => self.has_delimiter = true,
            '(' | '[' | '{' => {
                self.open_brackets += 1;
                self.stretch += 1;
            }
            ')' | ']' | '}' => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                self.stretch += 1;
            }
            _ => self.has_delimiter |= self.last.is_some() && (c == '\t' || is_typeset_space(c)),
        }
        self.gap = if let Between::Empty = self.gap { Between::One(c) } else { Between::Longer };
    }

    fn add_token(&mut self, text: &str) {
        let is_group = number::is_group_of_three(text);
        let thousands_mark = match (self.last, self.gap) {
            (Some(Meaning::Number(_)), Between::One(mark)) if is_group => Some(mark),
            _ => None,
        };
        let mut start = self.text.len();
        self.text.extend(text.as_bytes());
        for (meaning, len) in token::parts(text, self.layout) {
            let follows_name = matches!(self.last, Some(Meaning::Name(_)));
            if !(meaning == Meaning::Hyphen && follows_name) {
                self.tokens.push_back(Token {
                    meaning,
                    line: self.line,
                    stretch: self.stretch,
                    is_in_row: false,
                    thousands_mark: thousands_mark.filter(|&it| it == ',' || is_typeset_space(it)),
                    text: start..start + len,
                });
            }
            self.last = Some(meaning);
            start += len;
        }
        self.gap = Between::Empty;
    }

    fn end_line(&mut self) {
        self.stretch += u64::from(self.open_brackets == 0);
        self.is_mid_line = false;
        self.has_delimiter = false;
        self.last = None;
    }
}

/// The number or name that `window` starts with, and its length.
#[inline(always)]
fn clean_value(window: &[u8; general::WINDOW], has_names: bool) -> Option<(Meaning, usize)> {
    match general::number(window) {
        Some((number, len)) => Some((Meaning::Number(number), len)),
        None if has_names => chess::parse_prefix(window).map(|(at, len)| (Meaning::Name(at), len)),
        None => None,
    }
}

/// Any space outside ASCII, such as the no-break space that spreadsheets put in `1 000`.
fn is_typeset_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}
