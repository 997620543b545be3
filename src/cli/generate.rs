//! `generate`: streams a valid input for any layout, or writes a whole set of tests.

use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::Path;

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, tell, Failure};
use crate::cli::flag::Flag;
use crate::cli::test_files::TestFiles;
use crate::generate::{Recipe, Shape};
use crate::judge::formats::Range;
use crate::judge::layout::Cases;
use crate::solver::MAX_SIDE;
use crate::wording::{input_name, plural, shell_word};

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
    let files = TestFiles::new(arguments, dialect)?.files;
    let cannot_write = |cause: io::Error| Failure::cannot_write(&name, &cause);
    // An empty name means the current folder. And `new/..` can be listed only once `new` is made.
    let place = Path::new(".").join(folder);
    fs::create_dir_all(&place).map_err(cannot_write)?;
    if place.read_dir().map_err(cannot_write)?.next().is_some() {
        return Err(Failure::usage(format!("{name} is not empty")).with_advice("name a new folder"));
    }
    for (number, file) in (1..).zip(&files) {
        let (input, answers) =
            file.with_answers(&dialect.layout, &file.cases).map_err(cannot_write)?;
        let path = place.join(format!("{number:03}-{}", file.stage.name.replace(' ', "-")));
        for (ending, text) in [("in", input), ("out", answers)] {
            let new = File::create_new(path.with_extension(ending));
            new.and_then(|mut new| new.write_all(&text)).map_err(cannot_write)?;
        }
    }
    let is_plain = name.starts_with(|c: char| c != '-');
    let folder = shell_word(if is_plain { folder } else { &place }.as_os_str());
    let tests = plural(files.len() as u64, "test");
    tell(&format!("Wrote {tests}. To run them:\nknight-steps time {folder} {}\n", dialect.flag()));
    Ok(())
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
