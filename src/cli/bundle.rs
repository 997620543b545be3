//! `bundle`: prints one source file for a judge.

use std::ffi::OsStr;
use std::path::Path;

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, print, Failure};
use crate::cli::flag::Flag;
use crate::cli::output;
use crate::judge::options::Options;
use crate::listing::Listed;
use crate::solver::{Engine, MAX_STORED_SIDE};
use crate::submit::{self, Language, Obstacle, Plan, LANGUAGES};
use crate::wording::{quote, spell_limit, spell_list};

pub const COMMAND: Command = Command {
    name: "bundle",
    help: include_str!("help/bundle.txt"),
    flags: &[
        Flag::Format,
        Flag::Layout,
        Flag::Engine,
        Flag::Path,
        Flag::Language,
        Flag::Output,
        Flag::Force,
    ],
    operands: Operands::AtMost(0),
    action: bundle,
};

fn bundle(arguments: &Arguments) -> Result<(), Failure> {
    let dialect = Dialect::chosen(arguments)?.unwrap_or_default();
    let options = Options { path: arguments.has(Flag::Path), ..Options::new(arguments.engine()?) };
    let output = arguments.value(Flag::Output).filter(|&path| path != "-");
    let language = language(arguments, output)?;
    dialect.accept(options).map_err(Failure::usage)?;

    let plan = Plan::new(&dialect.layout, dialect.format, options, language)
        .map_err(|obstacle| Failure::usage(explain(obstacle, &dialect)))?;
    let source = submit::write(&plan, &header(&dialect, options, &plan), output.map(Path::new));
    warn_if_not_taken(&dialect, language);
    match output {
        None => print(&source),
        Some(path) => output::write(Path::new(path), &source, arguments.has(Flag::Force)),
    }
}

/// What `--language` says, or else the ending of the `output` file.
fn language(arguments: &Arguments, output: Option<&OsStr>) -> Result<Language, Failure> {
    if arguments.has(Flag::Language) {
        return arguments.choice(Flag::Language, &LANGUAGES.map(|it| (it.keyword(), it)));
    }
    let Some(ending) = output.and_then(|path| Path::new(path).extension()) else {
        return Ok(Language::Rust);
    };
    let has_it = |it: &Language| it.endings().iter().any(|own| ending.eq_ignore_ascii_case(own));
    LANGUAGES.into_iter().find(has_it).ok_or_else(|| {
        let endings = LANGUAGES.map(|it| format!(".{} for {}", it.endings()[0], it.name()));
        Failure::usage(format!(
            "--output ends in {}, and bundle does not write that language; use {}",
            quote(format!(".{}", ending.to_string_lossy())),
            endings.join(", ")
        ))
    })
}

fn warn_if_not_taken(dialect: &Dialect, language: Language) {
    let Some(judge) = dialect.format.map(|format| &format.judge) else { return };
    if language.is_taken_by(judge) {
        return;
    }
    let taken = LANGUAGES.into_iter().filter(|it| it.is_taken_by(judge));
    complain(&format!(
        "{} {}. It is known to take {}; `knight-steps bundle {} --language cpp` gives C++",
        judge.name,
        judge.facts,
        spell_list(&taken.map(|it| it.name().to_string()).listed()),
        dialect.flag()
    ));
}

fn explain(obstacle: Obstacle, dialect: &Dialect) -> String {
    match obstacle {
        Obstacle::OnlyInRust => {
            "--path and --engine bfs-full work only in Rust; use --language rust".into()
        }
        Obstacle::RouteFromFunction => format!(
            "LeetCode's function returns only a count; remove --path, or get a whole program with \
             --layout \"{}\"",
            dialect.layout
        ),
        Obstacle::FormulaWithWalls => {
            "--engine formula cannot take blocked squares; use --engine auto".into()
        }
        Obstacle::RouteWithoutNames => {
            "on an endless board, a route may use squares that have no name; remove --path, or add \
             a size such as N=8 to the layout"
                .into()
        }
        Obstacle::SquareTooFar => format!(
            "this submission is limited to {} a side, and the layout has a square past that",
            spell_limit(MAX_STORED_SIDE)
        ),
    }
}

fn header(dialect: &Dialect, options: Options, plan: &Plan<'_>) -> String {
    let mut flags = dialect.flag();
    if options.engine != Engine::Auto {
        flags += &format!(" --engine {}", options.engine.name());
    }
    flags += if options.path { " --path" } else { "" };
    if plan.language != Language::Rust {
        flags += &format!(" --language {}", plan.language.keyword());
    }
    let purpose = match dialect.format {
        Some(format) => format!("Solves {} {}", format.judge.name, format.problem),
        None => "Finds the fewest knight moves".to_string(),
    };
    let limit = plan.max_side().map(spell_limit).map(|most| match plan.least_side() {
        1 => format!(" A side may be up to {most}."),
        least => format!(" A side may be from {least} to {most}."),
    });
    let lines = [
        format!("{purpose}.{}", limit.unwrap_or_default()),
        format!("Made by: knight-steps bundle {flags}"),
    ];
    lines.iter().map(|line| plan.language.comment(line) + "\n").collect()
}
