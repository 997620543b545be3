//! `generate`: streams a valid input for any layout.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io;

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
use crate::cli::flag::Flag;
use crate::generate::{Recipe, Shape};
use crate::judge::formats::Range;
use crate::judge::layout::Cases;
use crate::solver::MAX_SIDE;

pub const COMMAND: Command = Command {
    name: "generate",
    help: include_str!("help/generate.txt"),
    flags: &[Flag::Format, Flag::Layout, Flag::Cases, Flag::Size, Flag::Shape, Flag::Seed],
    operands: Operands::AtMost(0),
    action: generate,
};

const DEFAULT_CASES: u64 = 10;
/// No shape means every case that there is.
const SHAPES: [(&str, Option<Shape>); 4] = [
    ("random", Some(Shape::Random)),
    ("far", Some(Shape::Far)),
    ("edges", Some(Shape::Edges)),
    ("all", None),
];

fn generate(arguments: &Arguments) -> Result<(), Failure> {
    let dialect = Dialect::chosen(arguments)?.unwrap_or_default();
    let size =
        arguments.text(Flag::Size).map(|it| dialect.parse_size(Flag::Size, &it)).transpose()?;
    let recipe = recipe(arguments, &dialect, size, DEFAULT_CASES)?;
    let seed = arguments.seed()?.or_else(|| recipe.is_random().then(fresh_seed));
    let written = recipe.write(seed.unwrap_or(0), &mut io::stdout().lock());
    written.map_err(|error| Failure::of(&error, ""))
}

/// What `--shape` and `--cases` ask for.
pub fn recipe<'a>(
    arguments: &Arguments,
    dialect: &'a Dialect,
    size: Option<i64>,
    default_cases: u64,
) -> Result<Recipe<'a>, Failure> {
    let name = dialect.name();
    let layout = &dialect.layout;
    let range = dialect.range();
    let cases = arguments.number(Flag::Cases, 1..=MAX_SIDE as u64)?;
    let shape = arguments.choice(Flag::Shape, &SHAPES)?;
    dialect.accept_size(size)?;
    let range = match (shape, size) {
        (None, _) => range.up_to(size.unwrap_or(8)),
        (_, None) => range,
        (Some(Shape::Edges), Some(most)) => range.up_to(most),
        (_, Some(size)) => Range { least: size, most: size, ..range },
    };
    let is_single = layout.quirks.cases == Cases::One;
    let recipe = match (shape, cases) {
        (None, _) | (_, Some(2..)) if is_single => {
            let flag = if shape.is_none() { "--shape all" } else { "--cases" };
            Err(format!("{flag} does not apply to {name}, which holds one case a file"))
        }
        (None, Some(_)) => Err("--cases does not apply to --shape all".to_string()),
        (None, None) => Recipe::exhaustive(layout, range).map_err(|it| format!("--shape all {it}")),
        (Some(shape), cases) => {
            let cases = if is_single { 1 } else { cases.unwrap_or(default_cases) };
            Ok(Recipe::sampled(layout, range, shape, cases))
        }
    };
    recipe.map_err(Failure::usage)
}

fn fresh_seed() -> u64 {
    // The standard library keys its hashers from the system's randomness.
    let seed = RandomState::new().hash_one(()) >> 32;
    complain(&format!("to repeat this input, add --seed {seed}"));
    seed
}
