//! `time`: checks and times inputs. Each goes through [`measure`], and its rows to a [`report`].

mod csv;
mod input;
mod measure;
mod report;
mod rival;
mod table;

use std::path::Path;

use crate::cli::allowance;
use crate::cli::arguments::{parse_engine, Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
use crate::cli::flag::Flag;
use crate::cli::generate::recipe;
use crate::cli::progress::Progress;
use crate::cli::solutions::{warn_of_skipped, Student};
use crate::judge::formats::Range;
use crate::judge::options::Options;
use crate::solver::Engine;
use crate::trial::kind::has_source_ending;
use crate::trial::timing::Repeats;
use crate::trial::{files, naming};
use crate::wording::{input_name, spell_limit};
use input::Input;
use measure::{Entrant, Setup};
use report::Report;
use rival::Rival;

pub const COMMAND: Command = Command {
    name: "time",
    help: include_str!("../help/time.txt"),
    flags: &[
        Flag::Format,
        Flag::Layout,
        Flag::Lenient,
        Flag::Engine,
        Flag::Sizes,
        Flag::Cases,
        Flag::Shape,
        Flag::Seed,
        Flag::Against,
        Flag::Limit,
        Flag::Memory,
        Flag::Runs,
        Flag::Warmup,
        Flag::Csv,
    ],
    operands: Operands::Paths,
    action: time,
};

const ALL_ENGINES: [Engine; 4] = [Engine::Queue, Engine::Bfs, Engine::BfsFull, Engine::Formula];
/// Every run's time is kept, for the median.
const MAX_RUNS: u64 = 1_000_000;
const DEFAULT_CASES: u64 = 100;
const DEFAULT_SEED: u64 = 1;

fn time(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let mut setup = setup(arguments)?;
    if let Some(dialect) = &chosen {
        let mut named = setup.engines.iter().filter(|entrant| !entrant.is_optional);
        named.try_for_each(|it| dialect.accept(Options::new(it.engine))).map_err(Failure::usage)?;
    }
    let default = chosen.clone().unwrap_or_default();
    let inputs = match arguments.text(Flag::Sizes) {
        Some(sizes) => generated(arguments, &sizes, &default)?,
        None => named(arguments, chosen.as_ref())?,
    };
    let mut solutions = Vec::new();
    for given in &arguments.solutions {
        for student in given.students()? {
            match student {
                Student::Solution(solution) => solutions.push(solution),
                Student::NoSource { name, cause } => complain(&format!("warning: {name}: {cause}")),
            }
        }
    }
    let is_alone = solutions.len() == 1;
    for solution in solutions {
        let dialects = inputs.iter().map(|input| &input.dialect);
        setup.rivals.push(Rival::build(solution, dialects, is_alone)?);
    }

    let mut report = Report::start(&setup, &inputs, arguments.has(Flag::Csv))?;
    for (number, input) in (1..).zip(&inputs) {
        let progress = Progress::new(format!("file {number} of {}, ", inputs.len()));
        report.add(input, &setup.measure(input, progress)?)?;
    }
    report.finish()
}

fn setup(arguments: &Arguments) -> Result<Setup, Failure> {
    let mut engines = Vec::new();
    for names in arguments.each(Flag::Engine) {
        for name in names.to_string_lossy().split(',').map(str::trim) {
            match name {
                "all" => {
                    engines.extend(ALL_ENGINES.map(|it| Entrant { engine: it, is_optional: true }))
                }
                _ => engines.push(Entrant { engine: parse_engine(name)?, is_optional: false }),
            }
        }
    }
    if engines.is_empty() {
        engines.push(Entrant { engine: Engine::Auto, is_optional: false });
    }
    Ok(Setup {
        engines,
        rivals: Vec::new(),
        limits: allowance::given(arguments)?.limits(),
        lenient: arguments.has(Flag::Lenient),
        repeats: Repeats {
            runs: arguments.number(Flag::Runs, 1..=MAX_RUNS)?.unwrap_or(5),
            warmups: arguments.number(Flag::Warmup, 0..=MAX_RUNS)?.unwrap_or(1),
        },
    })
}

fn named<'a>(arguments: &Arguments, chosen: Option<&Dialect>) -> Result<Vec<Input<'a>>, Failure> {
    if let Some(flag) =
        [Flag::Cases, Flag::Shape, Flag::Seed].into_iter().find(|&it| arguments.has(it))
    {
        return Err(Failure::usage(format!("{flag} is for generated inputs, and needs --sizes")));
    }
    if arguments.operands.is_empty() {
        return Err(Failure::usage(
            "time needs a file or a folder, as in `knight-steps time samples`, or else --sizes",
        ));
    }
    if let Some(source) = arguments.operands.iter().find(|it| has_source_ending(Path::new(it))) {
        let cause = format!("{} is a source, not an input", input_name(source));
        return Err(Failure::usage(cause).with_advice("put --against before it"));
    }
    let paths = files::find(&arguments.operands, naming::is_input, warn_of_skipped);
    if !paths.iter().any(|path| path.as_os_str() == "-" || path.try_exists().unwrap_or(true)) {
        let names: Vec<String> = arguments.operands.iter().map(|path| input_name(path)).collect();
        let failure = Failure::usage(format!("found no input file at {}", names.join(", ")));
        let advice = format!("in a folder, an input has a name like {}", naming::EXAMPLES);
        return Err(failure.with_advice(&advice));
    }
    Ok(paths.into_iter().map(|path| Input::of_file(path, chosen)).collect())
}

fn generated<'a>(
    arguments: &Arguments,
    sizes: &str,
    dialect: &'a Dialect,
) -> Result<Vec<Input<'a>>, Failure> {
    if !arguments.operands.is_empty() {
        return Err(Failure::usage("--sizes makes its own inputs, and takes no file or folder"));
    }
    let seed = arguments.seed()?.unwrap_or(DEFAULT_SEED);
    let input = |size: &str| {
        let size = dialect.parse_size(Flag::Sizes, size.trim())?;
        let recipe = recipe(arguments, dialect, Some(size), DEFAULT_CASES)?;
        let Range { least, most, .. } = dialect.range();
        if !arguments.solutions.is_empty()
            && dialect.format.is_some()
            && !(least..=most).contains(&size)
        {
            let name = dialect.name();
            let most = spell_limit(most);
            complain(&format!("warning: size {size} is outside {name}'s range, {least} to {most}"));
        }
        Input::generated(dialect, recipe, size, seed).map_err(Failure::usage)
    };
    sizes.split(',').map(input).collect()
}
