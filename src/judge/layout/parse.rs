//! Reads the text of a layout, and says what is wrong with one that makes no sense.

use crate::judge::layout::slot::{Slot, Slots, KX, PIECES, SLOTS, TX};
use crate::judge::layout::{Layout, Marks, Outline, Quirks, Word};
use crate::listing::Listed;
use crate::solver::MAX_SIDE;
use crate::wording::{quote, spell_limit};

/// Separators, the layout's own colon, quotes and the backslash.
const NOT_MARKS: &[u8] = b",;()[]{}:\"'`\\";

/// The error names the word at fault.
type Parsed<T> = Result<T, String>;

struct Parser<'a> {
    layout: Layout,
    seen: Vec<&'a str>,
    /// The word that gives each slot.
    givers: Slots<Option<&'a str>>,
    marks: Option<&'a str>,
}

impl Layout {
    /// The error names the word at fault.
    pub fn parse(text: &str) -> Result<Layout, String> {
        let layout = Layout {
            head: Vec::new(),
            case: Vec::new(),
            line_ends: Vec::new(),
            fixed: Slots::default(),
            outline: Outline::Endless,
            base: 1,
            marks: Marks { open: b'.', blocked: b'#', pieces: Vec::new() },
            is_map: false,
            unreachable: "-1".to_string(),
            quirks: Quirks::NONE,
        };
        let mut parser = Parser { layout, seen: Vec::new(), givers: Slots::default(), marks: None };
        let (head, case) = text.split_once(':').unwrap_or(("", text));
        if case.contains(':') {
            return Err("\":\" comes twice".to_string());
        }
        parser.layout.head = parser.section(head)?;
        parser.layout.case = parser.section(case)?;
        parser.place_marks()?;
        parser.check_words()?;
        parser.check_fixed()?;
        Ok(parser.layout)
    }
}

impl<'a> Parser<'a> {
    fn section(&mut self, text: &'a str) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        for line in text.lines() {
            for token in line.split_whitespace() {
                match token {
                    "/" => self.layout.line_ends.extend(words.last()),
                    _ => words.extend(self.token(token)?),
                }
            }
            self.layout.line_ends.extend(words.last());
        }
        Ok(words)
    }

    /// The word that `token` reads, if it reads one.
    fn token(&mut self, token: &'a str) -> Parsed<Option<Word>> {
        let (name, value) = match token.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (token, None),
        };
        if self.seen.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            return Err(format!("{} comes twice", quote(name)));
        }
        self.seen.push(name);
        let bad = |wanted: &str| Err(format!("{} should be {wanted}", quote(token)));
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '-';
        match (&*name.to_ascii_lowercase(), value) {
            ("base", Some(base @ ("0" | "1"))) => self.layout.base = i64::from(base == "1"),
            ("base", _) => return bad("base=0 or base=1"),
            ("unreachable", Some(word)) if !word.is_empty() && word.chars().all(is_in_word) => {
                self.layout.unreachable = word.to_string();
            }
            ("unreachable", _) => return bad("unreachable=WORD, in letters, digits and -"),
            _ => return self.word(token, name, value),
        }
        Ok(None)
    }

    fn word(&mut self, token: &str, name: &'a str, value: Option<&'a str>) -> Parsed<Option<Word>> {
        let Some(word) = Word::named(name) else {
            let found = quote(token);
            let words = Word::all().map(Word::text).listed().join(", ");
            return Err(format!(
                "{found} is unknown; the words are {words}, base=, unreachable=, /"
            ));
        };
        word.slots().iter().try_for_each(|&slot| self.give(slot, name))?;
        if word.is_size() {
            self.layout.outline =
                if word == Word::Side { Outline::Square } else { Outline::Rectangle };
        }
        match (word, value) {
            (_, None) => {}
            (Word::Grid, _) => self.marks = value,
            (Word::Side | Word::Number(_), Some(value)) => {
                let number = value.parse().ok().filter(|it| (-MAX_SIDE..=MAX_SIDE).contains(it));
                let bad = || format!("{} needs a whole number, to 10^18", quote(token));
                let number = number.ok_or_else(bad)?;
                word.slots().iter().for_each(|&slot| self.layout.fixed[slot] = Some(number));
                return Ok(None);
            }
            _ => return Err(format!("{} takes no value", quote(name))),
        }
        Ok(Some(word))
    }

    fn give(&mut self, slot: Slot, name: &'a str) -> Parsed<()> {
        match self.givers[slot].replace(name) {
            Some(first) => Err(format!("{} and {} give the same value", quote(name), quote(first))),
            None => Ok(()),
        }
    }

    /// The usual marks show only the squares that no other word gives.
    fn place_marks(&mut self) -> Parsed<()> {
        if !self.layout.has(Word::Grid) {
            return Ok(());
        }
        let marks = self.marks.unwrap_or(".#KT").as_bytes();
        let is_good = |(index, mark): (usize, &u8)| {
            mark.is_ascii_graphic() && !NOT_MARKS.contains(mark) && !marks[..index].contains(mark)
        };
        if !(2..=4).contains(&marks.len()) || !marks.iter().enumerate().all(is_good) {
            return Err(format!(
                "{} needs two to four different marks, in printable ASCII, and none of {}",
                quote([b"grid=", marks].concat()),
                String::from_utf8_lossy(NOT_MARKS)
            ));
        }
        self.layout.marks = Marks { open: marks[0], blocked: marks[1], pieces: Vec::new() };
        for (&mark, piece) in marks[2..].iter().zip(PIECES) {
            if self.marks.is_some() || piece.slots().iter().all(|&slot| self.givers[slot].is_none())
            {
                piece.slots().into_iter().try_for_each(|slot| self.give(slot, "grid"))?;
                self.layout.marks.pieces.push((mark, piece));
            }
        }
        Ok(())
    }

    fn check_words(&mut self) -> Parsed<()> {
        for (slot, other) in SLOTS.map(|slot| (slot, slot.partner())) {
            if let (Some(half), None) = (self.givers[slot], self.givers[other]) {
                return Err(format!("{} needs {} too", quote(half), quote(other.name())));
            }
        }
        self.layout.is_map = self.givers[TX].is_none();
        let layout = &self.layout;
        let size_after_grid =
            layout.words().skip_while(|&it| it != Word::Grid).find(|it| it.is_size());
        let is_endless = layout.outline == Outline::Endless;
        if self.givers[KX].is_none() {
            Err("there is no knight; give \"kx ky\" or \"knight\", or a grid that marks it".into())
        } else if layout.case.contains(&Word::Count) {
            Err("\"T\" must come before a colon".into())
        } else if layout.case.is_empty() {
            Err("there is nothing to read for a case; those words come after any \":\"".into())
        } else if let Some(size) = size_after_grid {
            Err(format!("\"grid\" comes before its size, {}", quote(size.text())))
        } else if let Some(walls) = layout.words().find(|word| word.is_walls() && is_endless) {
            Err(format!("{} needs a size, \"N\" or \"rows columns\"", quote(walls.text())))
        } else if layout.is_map && is_endless {
            Err("there is no target, so the answer is a map; a map needs \"N\" or \"rows columns\""
                .into())
        } else {
            Ok(())
        }
    }

    /// Checks the fixed values, and makes the fixed squares count from 0.
    fn check_fixed(&mut self) -> Parsed<()> {
        let layout = &mut self.layout;
        if layout.outline == Outline::Endless {
            layout.base = 0;
            return Ok(());
        }
        for slot in SLOTS {
            let Some(value) = layout.fixed[slot] else { continue };
            let first = if slot.is_side() { 1 } else { layout.base };
            let side = layout.fixed[Slot::Side(slot.axis())].filter(|_| !slot.is_side());
            let last = first + side.unwrap_or(layout.max_side()) - 1;
            if !(first..=last).contains(&value) {
                let name = self.givers[slot].unwrap_or("");
                let last = spell_limit(last);
                return Err(format!("\"{name}\" is {value}, but it runs from {first} to {last}"));
            }
            layout.fixed[slot] = Some(if slot.is_side() { value } else { value - first });
        }
        let size = (Some(MAX_SIDE), Some(MAX_SIDE));
        if layout.fixed == (Slots { size, knight: (None, None), target: (Some(0), Some(0)) }) {
            layout.outline = Outline::QuarterPlane;
        }
        Ok(())
    }
}
