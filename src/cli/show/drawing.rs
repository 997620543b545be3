//! A board drawn in text, with rank 1 at the bottom.

use std::fmt;

use crate::solver::square::Square;

/// Backgrounds from the 256-colour palette, from no moves to the most.
const TINTS: [u8; 7] = [220, 186, 150, 115, 80, 75, 141];
/// The backgrounds of a1's colour and the other.
const CHECKS: [u8; 2] = [250, 254];
const ALERT: u8 = 210;

#[derive(Clone, Copy)]
pub enum Mark {
    Empty,
    Steps(u64),
    Unreachable,
}

pub struct Drawing {
    pub side: i64,
    in_colour: bool,
    /// Row by row, from rank 1.
    marks: Vec<Mark>,
    most_steps: u64,
}

impl Drawing {
    pub fn new(side: i64, in_colour: bool) -> Drawing {
        Drawing { side, in_colour, marks: vec![Mark::Empty; (side * side) as usize], most_steps: 1 }
    }

    pub fn fill(&mut self, mark: Mark) {
        self.marks.fill(mark);
    }

    pub fn mark(&mut self, square: Square, mark: Mark) {
        self.marks[(square.row * self.side + square.column) as usize] = mark;
        if let Mark::Steps(steps) = mark {
            self.most_steps = self.most_steps.max(steps);
        }
    }

    fn cell(&self, row: i64, column: i64) -> String {
        let (text, background) = match self.marks[(row * self.side + column) as usize] {
            Mark::Empty => (".".to_string(), CHECKS[(row + column) as usize % 2]),
            Mark::Unreachable => ("x".to_string(), ALERT),
            Mark::Steps(steps) => {
                let tint = steps * (TINTS.len() as u64 - 1) / self.most_steps;
                (steps.to_string(), TINTS[tint as usize])
            }
        };
        if self.in_colour {
            format!("\x1b[38;5;16;48;5;{background}m{text:>2} \x1b[0m")
        } else {
            format!("{text:>2} ")
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = format!("   +{}+", "---".repeat(self.side as usize));
        writeln!(f, "{edge}")?;
        for row in (0..self.side).rev() {
            let cells: String = (0..self.side).map(|column| self.cell(row, column)).collect();
            writeln!(f, "{:>2} |{cells}|", row + 1)?;
        }
        let files: String =
            ('a'..='z').take(self.side as usize).map(|it| format!("  {it}")).collect();
        writeln!(f, "{edge}\n   {files}")
    }
}
