//! `generate`: streams a valid input for any layout, or writes a whole set of tests.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::path::Path;
use std::{fs, io};

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
use crate::cli::flag::Flag;
use crate::cli::test_files::TestFiles;
use crate::generate::{Recipe, Shape};
use crate::judge::formats::Range;
use crate::judge::layout::Cases;
use crate::solver::MAX_SIDE;
use crate::wording::input_name;

pub const COMMAND: Command = Command {
    name: "generate",
    help: include_str!("help/generate.txt"),
    flags: &[
        Flag::Format,
        Flag::Layout,
        Flag::Cases,
        Flag::Size,
        Flag::Shape,
        Flag::Seed,
        Flag::Tests,
    ],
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
    if let Some(folder) = arguments.value(Flag::Tests) {
        return write_tests(arguments, &dialect, Path::new(folder));
    }
    let size =
        arguments.text(Flag::Size).map(|it| dialect.parse_size(Flag::Size, &it)).transpose()?;
    let recipe = recipe(arguments, &dialect, size, DEFAULT_CASES)?;
    let seed = arguments.seed()?.or_else(|| recipe.is_random().then(fresh_seed));
    let written = recipe.write(seed.unwrap_or(0), &mut io::stdout().lock());
    written.map_err(|error| Failure::of(&error, ""))
}

/// Writes the files that `check` tries, each with its answers.
fn write_tests(arguments: &Arguments, dialect: &Dialect, folder: &Path) -> Result<(), Failure> {
    let name = input_name(folder.as_os_str());
    if arguments.has(Flag::Shape) {
        return Err(Failure::usage("--shape does not apply to --tests, which has every shape"));
    }
    // An empty name means the current folder, but cannot be listed.
    if Path::new(".").join(folder).read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::usage(format!("{name} is not empty")).with_advice("name a new folder"));
    }
    let files = TestFiles::new(arguments, dialect)?.files;
    let write_all = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for (number, file) in (1..).zip(&files) {
            let (input, answers) = file.with_answers(&dialect.layout, &file.cases)?;
            let path = folder.join(format!("{number:03}-{}", file.stage.name.replace(' ', "-")));
            fs::write(path.with_extension("in"), input)?;
            fs::write(path.with_extension("out"), answers)?;
        }
        Ok(())
    };
    write_all().map_err(|cause| Failure::cannot_write(&name, &cause))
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
