//! `generate`: streams a valid input in any format.

mod grid;
mod picker;
mod random;

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io::{self, BufWriter, Write};

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::catalog::Format;
use crate::cli::failure::{complain, Failure};
use crate::cli::Command;
use crate::judge::chess;
use crate::solver::error::{MAX_SIDE, MAX_STORED_SIDE};
use crate::solver::square::Square;
use picker::{Picker, Shape};
use random::Random;

pub const COMMAND: Command = Command {
    name: "generate",
    help: "\
Prints a valid input, within the judge's own ranges unless --size says otherwise.

Usage: knight-steps generate [--format NAME] [--cases T] [--size N] [--shape S]
                             [--seed S]

  --format NAME  the format to write (default: gfg)
  --cases T      how many cases (default: 10), where a file can hold several
  --size N       the exact side for random and far, and the largest for edges;
                 on a board without end, the largest coordinate
  --shape S      random  uniform (the default); a quarter of a grid is blocked
                 far     the worst case for a search: opposite corners of the
                         largest board, or one winding lane through a grid
                 edges   corners, neighbours, equal squares and small boards
  --seed S       the same seed gives the same bytes on every machine; without
                 one, a fresh seed is used and reported on standard error

Example:
  knight-steps generate --cases 100000 --size 1000 --seed 1 > big.in
",
    flags: &[
        Flag::Valued("--format"),
        Flag::Valued("--cases"),
        Flag::Valued("--size"),
        Flag::Valued("--shape"),
        Flag::Valued("--seed"),
    ],
    operands: 0,
    run,
};

const DEFAULT_CASES: u64 = 10;
const SHAPES: [(&str, Shape); 3] =
    [("random", Shape::Random), ("far", Shape::Far), ("edges", Shape::Edges)];

/// How to write a format.
pub struct Recipe {
    framing: Framing,
    pub body: Body,
    /// The judge's smallest and largest side, or coordinate on a board without end.
    sides: (i64, i64),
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

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let format = arguments.format()?;
    let (cases, size) = (cases(arguments, format)?, size(arguments, format)?);
    let shape = arguments.choice("--shape", &SHAPES)?;
    let seed = arguments.number("--seed", 0..=u64::MAX)?.unwrap_or_else(fresh_seed);

    let mut picker = Picker::new(Random::new(seed), shape, format.recipe.sides, size);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write_input(&mut output, &format.recipe, cases, &mut picker).map_err(Failure::of_output)
}

fn cases(arguments: &Arguments, format: &Format) -> Result<u64, Failure> {
    match (format.recipe.framing, arguments.number("--cases", 1..=MAX_SIDE as u64)?) {
        (Framing::Single, None | Some(1)) => Ok(1),
        (Framing::Single, Some(_)) => Err(Failure::usage(format!(
            "--cases does not apply to {}, which holds one case a file",
            format.name
        ))),
        (_, cases) => Ok(cases.unwrap_or(DEFAULT_CASES)),
    }
}

fn size(arguments: &Arguments, format: &Format) -> Result<Option<i64>, Failure> {
    let most = match format.recipe.body {
        Body::Grid | Body::SquareMap | Body::RectangleMap => MAX_STORED_SIDE,
        _ => MAX_SIDE,
    };
    match (format.recipe.body, arguments.number("--size", 1..=most as u64)?) {
        (Body::ChessNames | Body::ChessNumbers, Some(size)) if size != 8 => Err(Failure::usage(
            format!("--size does not apply to {}, whose board is always 8 x 8", format.name),
        )),
        (_, size) => Ok(size.map(|size| size as i64)),
    }
}

fn fresh_seed() -> u64 {
    // The standard library keys its hashers from the system's randomness.
    let seed = RandomState::new().hash_one(()) >> 32;
    complain(&format!("to repeat this input, add --seed {seed}"));
    seed
}

fn write_input(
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
