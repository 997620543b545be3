//! `generate`: streams a valid input in any format.

mod grid;
mod picker;
mod random;
pub mod recipe;

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io::{self, BufWriter};

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::catalog::Format;
use crate::cli::failure::{complain, Failure};
use crate::cli::Command;
use crate::solver::error::{MAX_SIDE, MAX_STORED_SIDE};
use picker::{Picker, Shape};
use random::Random;
use recipe::{write_input, Body, Framing};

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
