//! `time`: checks and times inputs. Each goes through [`measure`], and its rows to a [`report`].

mod csv;
mod input;
mod measure;
mod report;
mod rival;
mod table;

use crate::cli::allowance::Allowance;
use crate::cli::arguments::{parse_engine, Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, input_name, Failure};
use crate::cli::flag::Flag;
use crate::cli::generate::recipe;
use crate::cli::progress::Progress;
use crate::cli::solution::Solution;
use crate::judge::error::spell_limit;
use crate::judge::formats::Range;
use crate::judge::options::Options;
use crate::solver::Engine;
use crate::trial::files;
use crate::trial::timing::Repeats;
use input::{pass_over, Input};
use measure::Setup;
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
    let allowance = Allowance::given(arguments)?;
    if let Some(dialect) = chosen.as_ref().filter(|_| !setup.skips_refusals) {
        let accept = |&engine: &Engine| dialect.accept(Options::new(engine));
        setup.engines.iter().try_for_each(accept).map_err(Failure::usage)?;
    }
    let default = chosen.clone().unwrap_or_default();
    let inputs = match arguments.text(Flag::Sizes) {
        Some(sizes) => generated(arguments, &sizes, &default)?,
        None => named(arguments, chosen.as_ref())?,
    };
    if let Some(words) = arguments.values(Flag::Against) {
        let dialects = inputs.iter().map(|input| &input.dialect);
        setup.rival = Some(Rival::build(Solution::parse(words, &COMMAND), allowance, dialects)?);
    }

    let mut report = Report::start(&setup, &inputs, arguments.has(Flag::Csv))?;
    for (number, input) in (1..).zip(&inputs) {
        let progress = Progress::new(format!("file {number} of {}, ", inputs.len()));
        report.add(input, &setup.measure(input, progress)?)?;
    }
    report.finish()
}

fn setup(arguments: &Arguments) -> Result<Setup, Failure> {
    let names = arguments.text(Flag::Engine).unwrap_or(Engine::Auto.name().into());
    let engines = match &*names {
        "all" => ALL_ENGINES.to_vec(),
        _ => names.split(',').map(|name| parse_engine(name.trim())).collect::<Result<_, _>>()?,
    };
    Ok(Setup {
        engines,
        skips_refusals: names == "all",
        rival: None,
        lenient: arguments.has(Flag::Lenient),
        is_generated: arguments.has(Flag::Sizes),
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
    let paths = files::find(&arguments.operands, pass_over);
    if !paths.iter().any(|path| path.as_os_str() == "-" || path.try_exists().unwrap_or(true)) {
        let names: Vec<String> = arguments.operands.iter().map(|path| input_name(path)).collect();
        let failure = Failure::usage(format!("found no input file at {}", names.join(", ")));
        return Err(failure.with_advice("name a file, or a folder that holds NAME.in files"));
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
        if arguments.has(Flag::Against)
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
