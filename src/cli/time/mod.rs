//! `time`: is each solver right, which is fastest, and how does each grow?
//!
//! Each [`entrant`] is [`measure`]d on each [`input`]. The [`results`] go to a [`report`], which is a
//! [`table`] or [`csv`], and perhaps to a [`plot`].

mod csv;
mod entrant;
mod failures;
mod input;
mod measure;
mod plot;
mod report;
mod results;
mod start;
mod summary;
mod table;

use std::path::Path;

use crate::cli::arguments::{parse_engine, Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
use crate::cli::flag::Flag;
use crate::cli::generate::recipe;
use crate::cli::progress::Progress;
use crate::cli::solutions::{warn_of_skipped, Student};
use crate::cli::{allowance, output};
use crate::judge::formats::Range;
use crate::judge::options::Options;
use crate::listing::Listed;
use crate::solver::{Engine, MAX_STORED_SIDE};
use crate::trial::kind::has_source_ending;
use crate::trial::timing::Repeats;
use crate::trial::{files, naming};
use crate::wording::{input_name, spell_limit};
use entrant::{Entrant, Rival};
use input::Input;
use measure::Race;
use plot::Curve;
use report::Report;
use results::Heat;
use start::Starts;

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
        Flag::Plot,
        Flag::Force,
    ],
    operands: Operands::Paths,
    action: time,
};

const ALL_ENGINES: [Engine; 4] = [Engine::Queue, Engine::Bfs, Engine::BfsFull, Engine::Formula];
/// Every run's time is kept, for the median.
const MAX_RUNS: u64 = 1_000_000;
const DEFAULT_CASES: u64 = 100;
/// A textbook search in Python crosses about so many squares in three seconds.
const SQUARES_FOR_A_RIVAL: u64 = 3_000_000;
const DEFAULT_SEED: u64 = 1;

fn time(arguments: &Arguments) -> Result<(), Failure> {
    let chosen = Dialect::chosen(arguments)?;
    let mut race = Race {
        entrants: engines(arguments, chosen.as_ref())?,
        limits: allowance::given(arguments)?.limits(),
        lenient: arguments.has(Flag::Lenient),
        repeats: Repeats {
            runs: arguments.number(Flag::Runs, 1..=MAX_RUNS)?.unwrap_or(5),
            warmups: arguments.number(Flag::Warmup, 0..=MAX_RUNS)?.unwrap_or(1),
        },
    };
    let default = chosen.clone().unwrap_or_default();
    let inputs = match arguments.text(Flag::Sizes) {
        Some(sizes) => generated(arguments, &sizes, &default)?,
        None => named(arguments, chosen.as_ref())?,
    };
    let (as_csv, is_forced) = (arguments.has(Flag::Csv), arguments.has(Flag::Force));
    let picture = arguments.value(Flag::Plot).map(Path::new);
    match picture {
        Some(path) => output::admit(path, is_forced)?,
        None if is_forced => return Err(Failure::usage("--force needs --plot")),
        None => {}
    }
    race.entrants.extend(rivals(arguments, &inputs)?);

    let mut report = Report::new(&race, &inputs, as_csv);
    let mut starts = Starts::new(&race);
    for (number, input) in (1..).zip(&inputs) {
        let progress = Progress::new(format!("file {number} of {}, ", inputs.len()));
        let mut heat = race.measure(input, &|_| true, progress)?;
        if race.times_processes() && (!as_csv || picture.is_some()) {
            starts.note(&race, &mut heat, &input.dialect)?;
        }
        report.add(heat)?;
    }
    report.finish()?;
    if let Some(path) = picture {
        output::write(path, &draw(&race, &report.heats, &default), is_forced)?;
    }
    if report.has_failure() {
        return Err(Failure::FAILED);
    }
    Ok(())
}

fn engines(arguments: &Arguments, chosen: Option<&Dialect>) -> Result<Vec<Entrant>, Failure> {
    let mut engines = Vec::new();
    for names in arguments.each(Flag::Engine) {
        for name in names.to_string_lossy().split(',').map(str::trim) {
            if name == "all" {
                engines.extend(
                    ALL_ENGINES.map(|engine| Entrant::Engine { engine, is_optional: true }),
                );
                continue;
            }
            let engine = parse_engine(name)?;
            if let Some(dialect) = chosen {
                dialect.accept(Options::new(engine)).map_err(Failure::usage)?;
            }
            engines.push(Entrant::Engine { engine, is_optional: false });
        }
    }
    if engines.is_empty() {
        engines.push(Entrant::Engine { engine: Engine::Auto, is_optional: false });
    }
    Ok(engines)
}

/// All that `--against` names, built.
fn rivals(arguments: &Arguments, inputs: &[Input<'_>]) -> Result<Vec<Entrant>, Failure> {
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
    let dialects = inputs.iter().map(|input| &input.dialect).listed();
    let build = |solution| Rival::build(solution, &dialects, is_alone).map(Entrant::Rival);
    solutions.into_iter().map(build).collect()
}

fn draw(race: &Race, heats: &[Heat], dialect: &Dialect) -> String {
    let curve = |(solver, entrant): (usize, &Entrant)| {
        let failure = heats.iter().find_map(|heat| {
            let verdict = heat.cells[solver].as_ref()?.verdict;
            verdict.is_failure().then(|| format!(" ({} at {})", verdict.label(), heat.name))
        });
        let name = entrant.name() + &failure.unwrap_or_default();
        Curve { name, points: summary::points(heats, solver) }
    };
    let curves = race.entrants.iter().enumerate().map(curve).listed();
    plot::svg(&curves, &format!("The time of one case of {}, {}", dialect.name(), race.method()))
}

fn named<'a>(arguments: &Arguments, chosen: Option<&Dialect>) -> Result<Vec<Input<'a>>, Failure> {
    if let Some(flag) =
        [Flag::Cases, Flag::Shape, Flag::Seed, Flag::Plot].into_iter().find(|&it| arguments.has(it))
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
        let names: Vec<String> = arguments.operands.iter().map(|path| input_name(path)).listed();
        let failure = Failure::usage(format!("found no input file at {}", names.join(", ")));
        let advice = format!("in a folder, an input has a name like {}", naming::EXAMPLES);
        return Err(failure.with_advice(&advice));
    }
    Ok(paths.into_iter().map(|path| Input::of_file(path, chosen)).listed())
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
    let has_rivals = !arguments.solutions.is_empty();
    let input = |size: &str| {
        let size = dialect.parse_size(Flag::Sizes, size.trim())?;
        let cases = if has_rivals { cases_for_a_rival(dialect, size) } else { DEFAULT_CASES };
        let recipe = recipe(arguments, dialect, Some(size), cases)?;
        let Range { least, most, .. } = dialect.range();
        if has_rivals && dialect.format.is_some() && !(least..=most).contains(&size) {
            let name = dialect.name();
            let most = spell_limit(most);
            complain(&format!("warning: size {size} is outside {name}'s range, {least} to {most}"));
        }
        Input::generated(dialect, recipe, size, seed).map_err(Failure::usage)
    };
    sizes.split(',').map(input).collect()
}

/// Large boards get fewer cases, so that a textbook search finishes. One that is too large for any
/// search is for a closed form.
fn cases_for_a_rival(dialect: &Dialect, size: i64) -> u64 {
    if size > MAX_STORED_SIDE {
        return DEFAULT_CASES;
    }
    // With no edge to stop it, a search spreads in every direction, and past its target.
    let side = if dialect.layout.is_without_end() { 3 * size } else { size } as u64;
    (SQUARES_FOR_A_RIVAL / (side * side)).clamp(1, DEFAULT_CASES)
}
