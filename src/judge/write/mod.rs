//! Answers, spelled as a layout spells them.

pub mod drawing;
mod map;
pub mod printer;

use std::io::Write;

use crate::judge::chess;
use crate::judge::error::TextError;
use crate::judge::layout::{Layout, Word};
use crate::solver::{Batch, Board, DistanceMap, Place, Square};
use drawing::{Drawing, Glyph, Labels};
use map::MapWriter;
use printer::Printer;

pub struct Writer<'a> {
    layout: &'a Layout,
    printer: Printer<'a>,
    has_names: bool,
    maps: MapWriter<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(layout: &'a Layout, sink: &'a mut dyn Write) -> Writer<'a> {
        Writer {
            layout,
            printer: Printer::new(sink),
            has_names: layout.is_named(),
            maps: MapWriter::new(layout),
        }
    }

    pub fn flush(&mut self) -> Result<(), TextError> {
        self.printer.flush()
    }

    #[inline]
    pub fn steps(&mut self, from: Square, to: Square, steps: Option<u64>) -> Result<(), TextError> {
        let printer = &mut self.printer;
        let sentence = self.layout.quirks.sentence;
        if sentence {
            for (text, square) in [(&b"To get from "[..], from), (b" to ", to)] {
                printer.text(text);
                name(printer, square);
            }
            printer.text(b" takes ");
        }
        match steps {
            Some(steps) => printer.number(steps),
            None => printer.text(self.layout.unreachable.as_bytes()),
        }
        if sentence {
            printer.text(b" knight moves.");
        }
        printer.end_line()
    }

    /// [`Writer::steps`] for each case of a batch, with -1 for unreachable.
    pub fn batch(&mut self, batch: Batch<'_>, answers: &[i64]) -> Result<(), TextError> {
        if !self.layout.quirks.sentence {
            return self.printer.lines(answers, self.layout.unreachable.as_bytes());
        }
        let square = |(row, column): Place| Square::new(row, column);
        batch.pairs().zip(answers).try_for_each(|(pair, &steps)| {
            self.steps(square(pair.from), square(pair.to), u64::try_from(steps).ok())
        })
    }

    pub fn route(&mut self, route: &[Square]) -> Result<(), TextError> {
        if !self.has_names {
            return self.printer.pairs(route, self.layout.base);
        }
        route.iter().try_for_each(|&at| {
            name(&mut self.printer, at);
            self.printer.end_line()
        })
    }

    pub fn map(&mut self, board: &Board, map: &DistanceMap) -> Result<(), TextError> {
        self.maps.write(&mut self.printer, board.sides(), map)
    }

    /// The board, with `route` numbered on it.
    pub fn drawing(
        &mut self,
        board: &Board,
        ends: (Square, Square),
        route: &[Square],
        in_colour: bool,
    ) -> Result<(), TextError> {
        let labels = if !self.layout.is_named() {
            Labels::Numbers { base: self.layout.base }
        } else if self.layout.has(Word::Grid) {
            Labels::NamesFromTheTop
        } else {
            Labels::Names
        };
        let mut drawing = Drawing::new(board, labels, in_colour);
        if board.contains(ends.1) {
            drawing.put(ends.1, Glyph::Unreachable);
        }
        drawing.put(ends.0, Glyph::Steps(0));
        drawing.number(route);
        self.printer.text(drawing.to_string().trim_end().as_bytes());
        self.printer.end_line()
    }
}

/// Spells a square as `layout` does.
pub fn square(printer: &mut Printer<'_>, layout: &Layout, square: Square) {
    if layout.is_named() {
        return name(printer, square);
    }
    printer.signed(square.row + layout.base);
    printer.text(b" ");
    printer.signed(square.column + layout.base);
}

pub fn name(printer: &mut Printer<'_>, square: Square) {
    printer.text(&[chess::file(square.column)]);
    printer.signed(square.row + 1);
}
