//! Writes questions as a layout lays them out.

use std::io::Write;

use crate::judge::chess;
use crate::judge::error::TextError;
use crate::judge::layout::slot::{Slot, Values, COLUMNS, ROWS};
use crate::judge::layout::{Cases, Layout, Word};
use crate::judge::read::Question;
use crate::judge::write::printer::Printer;
use crate::judge::write::{name, square};
use crate::solver::{Board, Place, Square};

#[derive(Clone)]
pub struct Case {
    pub values: Values,
    /// The board with its blocked squares, if the words read any.
    pub walls: Option<Board>,
}

impl Case {
    pub fn of(question: &Question<'_>) -> Case {
        let walls = question.board.has_blocked().then(|| question.board.clone());
        Case { values: question.values, walls }
    }

    pub fn is_blocked(&self, at: Place) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.is_blocked(at))
    }
}

pub struct InputWriter<'a> {
    layout: &'a Layout,
    printer: Printer<'a>,
}

impl<'a> InputWriter<'a> {
    pub fn new(layout: &'a Layout, output: &'a mut dyn Write) -> InputWriter<'a> {
        InputWriter { layout, printer: Printer::new(output) }
    }

    /// A whole input. What comes before its `cases` is taken from `head`.
    pub fn of(layout: &Layout, head: &Case, cases: &[Case]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut text = InputWriter::new(layout, &mut bytes);
        let written = text.head(cases.len() as u64, head);
        let written = written.and_then(|()| cases.iter().try_for_each(|case| text.case(case)));
        written
            .and_then(|()| text.finish())
            .unwrap_or_else(|_| unreachable!("memory can be written"));
        bytes
    }

    /// What comes before the cases, with the values of `shared`.
    pub fn head(&mut self, cases: u64, shared: &Case) -> Result<(), TextError> {
        self.words(&self.layout.head, cases, shared)
    }

    pub fn case(&mut self, case: &Case) -> Result<(), TextError> {
        self.words(&self.layout.case, 0, case)
    }

    pub fn finish(mut self) -> Result<(), TextError> {
        if self.layout.quirks.cases == Cases::UntilEnd {
            self.printer.text(b"END\n");
        }
        self.printer.flush()
    }

    fn words(&mut self, words: &[Word], cases: u64, case: &Case) -> Result<(), TextError> {
        let values = &case.values;
        let is_blocked = |at: Square| case.walls.as_ref().is_some_and(|board| !board.is_open(at));
        for (index, &word) in words.iter().enumerate() {
            match word {
                Word::Count => self.printer.number(cases),
                Word::Side => self.printer.signed(values[ROWS]),
                Word::Number(slot @ Slot::Side(_)) => self.printer.signed(values[slot]),
                Word::Number(slot) => self.printer.signed(values[slot] + self.layout.base),
                Word::Name(piece) => name(&mut self.printer, values.square(piece)),
                Word::Blocked => self.list(values, is_blocked)?,
                Word::Grid => self.grid(values, is_blocked)?,
            }
            let ends_line = word.is_walls() || self.layout.line_ends.contains(&word);
            match words.get(index + 1) {
                Some(next) if !ends_line && !next.is_walls() => self.printer.text(b" "),
                _ => self.printer.end_line()?,
            }
        }
        Ok(())
    }

    fn list(
        &mut self,
        values: &Values,
        is_blocked: impl Fn(Square) -> bool,
    ) -> Result<(), TextError> {
        let layout = self.layout;
        let blocked = || {
            let row = |row: i64| (0..values[COLUMNS]).map(move |column| Square::new(row, column));
            let has_spelling = |&at: &Square| !layout.is_named() || chess::has_name(at);
            (0..values[ROWS]).flat_map(row).filter(|&at| is_blocked(at)).filter(has_spelling)
        };
        self.printer.number(blocked().count() as u64);
        for at in blocked() {
            self.printer.end_line()?;
            square(&mut self.printer, layout, at);
        }
        Ok(())
    }

    fn grid(
        &mut self,
        values: &Values,
        is_blocked: impl Fn(Square) -> bool,
    ) -> Result<(), TextError> {
        let marks = &self.layout.marks;
        for row in 0..values[ROWS] {
            if row > 0 {
                self.printer.end_line()?;
            }
            let mark = |is_blocked: bool| if is_blocked { marks.blocked } else { marks.open };
            let squares = (0..values[COLUMNS]).map(|column| Square::new(row, column));
            let mut line: Vec<u8> = squares.map(&is_blocked).map(mark).collect();
            for &(mark, piece) in
                marks.pieces.iter().filter(|(_, it)| values.square(*it).row == row)
            {
                line[values.square(piece).column as usize] = mark;
            }
            self.printer.text(&line);
        }
        Ok(())
    }
}
