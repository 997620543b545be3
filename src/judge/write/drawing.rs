//! A board drawn in text.

use std::fmt;

use crate::judge::chess;
use crate::solver::{Board, Size, Square};

/// Backgrounds from the 256-colour palette, from no moves to the most.
const TINTS: [u8; 7] = [220, 186, 150, 115, 80, 75, 141];
/// The backgrounds of a1's colour and the other.
const CHECKS: [u8; 2] = [250, 254];
const ALERT: u8 = 210;
const WALL: u8 = 240;

#[derive(Clone, Copy)]
pub enum Glyph {
    Empty,
    Blocked,
    Steps(u64),
    Unreachable,
}

/// What the rows and columns are called, which also says which way up the board lies.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    /// Rank 1 is at the bottom.
    Names,
    NamesFromTheTop,
    /// The first row is at the top.
    Numbers {
        base: i64,
    },
}

pub struct Drawing {
    size: Size,
    labels: Labels,
    in_colour: bool,
    /// Row by row.
    glyphs: Vec<Glyph>,
    most_steps: u64,
}

impl Drawing {
    pub fn new(board: &Board, labels: Labels, in_colour: bool) -> Drawing {
        let size = board.sides();
        let is_blocked = |index: i64| board.is_blocked((index / size.1, index % size.1));
        let glyph = |index: i64| if is_blocked(index) { Glyph::Blocked } else { Glyph::Empty };
        let glyphs = (0..size.0 * size.1).map(glyph).collect();
        Drawing { size, labels, in_colour, glyphs, most_steps: 1 }
    }

    pub fn put(&mut self, square: Square, glyph: Glyph) {
        self.glyphs[(square.row * self.size.1 + square.column) as usize] = glyph;
        if let Glyph::Steps(steps) = glyph {
            self.most_steps = self.most_steps.max(steps);
        }
    }

    pub fn number(&mut self, route: &[Square]) {
        (0..).zip(route).for_each(|(steps, &square)| self.put(square, Glyph::Steps(steps)));
    }

    fn cell(&self, row: i64, column: i64, width: usize) -> String {
        let (text, background) = match self.glyphs[(row * self.size.1 + column) as usize] {
            Glyph::Empty => (".".to_string(), CHECKS[(row + column) as usize % 2]),
            Glyph::Blocked => ("#".to_string(), WALL),
            Glyph::Unreachable => ("x".to_string(), ALERT),
            Glyph::Steps(steps) => {
                let tint = steps * (TINTS.len() as u64 - 1) / self.most_steps;
                (steps.to_string(), TINTS[tint as usize])
            }
        };
        if self.in_colour {
            format!("\x1b[38;5;16;48;5;{background}m{text:>width$} \x1b[0m")
        } else {
            format!("{text:>width$} ")
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, columns) = self.size;
        let width = self.most_steps.to_string().len().max(2);
        let base = if let Labels::Numbers { base } = self.labels { base } else { 1 };
        let edge = format!("   +{}+", "-".repeat((width + 1) * columns as usize));
        writeln!(f, "{edge}")?;
        for line in 0..rows {
            let row = if self.labels == Labels::Names { rows - 1 - line } else { line };
            let cells: String = (0..columns).map(|column| self.cell(row, column, width)).collect();
            writeln!(f, "{:>2} |{cells}|", row + base)?;
        }
        write!(f, "{edge}\n   ")?;
        for column in 0..columns {
            match self.labels {
                Labels::Numbers { base } => write!(f, " {:>width$}", column + base)?,
                _ => write!(f, " {:>width$}", char::from(chess::file(column)))?,
            }
        }
        writeln!(f)
    }
}
