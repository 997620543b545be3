//! How each format is written.

use std::io::{self, Write};

use crate::cli::generate::grid;
use crate::cli::generate::picker::Picker;
use crate::judge::chess;
use crate::solver::square::Square;

pub struct Recipe {
    pub framing: Framing,
    pub body: Body,
    /// The judge's smallest and largest side, or coordinate on a board without end.
    pub sides: (i64, i64),
}

impl Recipe {
    pub const fn new(framing: Framing, body: Body, least: i64, most: i64) -> Recipe {
        Recipe { framing, body, sides: (least, most) }
    }
}

/// What surrounds the cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Single,
    Counted,
    Bare,
    UntilEnd,
}

/// What one case holds.
#[derive(Clone, Copy)]
pub enum Body {
    Square { base: i64 },
    Rectangle { after_sides: char },
    ChessNames,
    ChessNumbers,
    Grid,
    Endless,
    QuarterPlane,
    SquareMap,
    RectangleMap,
}

pub fn write_input(
    output: &mut impl Write,
    recipe: &Recipe,
    cases: u64,
    picker: &mut Picker,
) -> io::Result<()> {
    if recipe.framing == Framing::Counted {
        writeln!(output, "{cases}")?;
    }
    for _ in 0..cases {
        write_case(output, recipe.body, picker)?;
    }
    if recipe.framing == Framing::UntilEnd {
        writeln!(output, "END")?;
    }
    output.flush()
}

fn write_case(output: &mut impl Write, body: Body, picker: &mut Picker) -> io::Result<()> {
    let spell = |at: Square, base: i64| format!("{} {}", at.row + base, at.column + base);
    match body {
        Body::Square { base } => {
            let side = picker.side();
            let (from, to) = picker.pair(side, side);
            writeln!(output, "{side}\n{}\n{}", spell(from, base), spell(to, base))
        }
        Body::Rectangle { after_sides } => {
            let (rows, columns) = (picker.side(), picker.side());
            let (from, to) = picker.pair(rows, columns);
            writeln!(output, "{rows} {columns}{after_sides}{} {}", spell(from, 1), spell(to, 1))
        }
        Body::ChessNames => {
            let (from, to) = picker.pair(8, 8);
            writeln!(output, "{} {}", chess::name(from), chess::name(to))
        }
        Body::ChessNumbers => {
            let (from, to) = picker.pair(8, 8);
            writeln!(output, "{}\n{}", spell(from, 1), spell(to, 1))
        }
        Body::Grid => grid::write(output, picker),
        Body::Endless => writeln!(output, "{} {}", picker.signed_offset(), picker.signed_offset()),
        Body::QuarterPlane => writeln!(output, "{} {}", picker.offset(1), picker.offset(1)),
        Body::SquareMap => writeln!(output, "{}", picker.side()),
        Body::RectangleMap => {
            let (rows, columns) = (picker.side(), picker.side());
            writeln!(output, "{rows} {columns} {}", spell(picker.square(rows, columns), 1))
        }
    }
}
