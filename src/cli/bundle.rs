//! `bundle`: prints one source file for a judge.

use std::ffi::OsStr;
use std::path::Path;

use crate::cli::arguments::{Arguments, Command, Operands};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, print, Failure};
use crate::cli::flag::Flag;
use crate::cli::output;
use crate::judge::error::spell_limit;
use crate::judge::formats::Format;
use crate::judge::options::Options;
use crate::solver::{Engine, MAX_AUTO_SEARCH};
use crate::submit::{self, Language, Plan, Refusal};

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

const LANGUAGES: [(&str, Language); 2] = [("rust", Language::Rust), ("cpp", Language::Cpp)];

fn bundle(arguments: &Arguments) -> Result<(), Failure> {
    let dialect = Dialect::chosen(arguments)?.unwrap_or_default();
    let options = Options { path: arguments.has(Flag::Path), ..Options::new(arguments.engine()?) };
    let output = arguments.value(Flag::Output).filter(|&path| path != "-");
    let language = language(arguments, output)?;
    dialect.accept(options).map_err(Failure::usage)?;

    let plan = Plan::new(&dialect.layout, dialect.format, options, language)
        .map_err(|refusal| Failure::usage(explain(refusal, &dialect)))?;
    let source = submit::write(&plan, &header(&dialect, options, &plan));
    if let Some(Format { judge, .. }) = dialect.format.filter(|it| !it.judge.takes_rust) {
        if language == Language::Rust {
            let command = format!("knight-steps bundle {} --language cpp", dialect.flag());
            complain(&format!("{} {}; `{command}` gives C++", judge.name, judge.facts));
        }
    }
    match output {
        None => print(&source),
        Some(path) => output::write(Path::new(path), &source, arguments.has(Flag::Force)),
    }
}

/// What `--language` says, or else the ending of the `output` file.
fn language(arguments: &Arguments, output: Option<&OsStr>) -> Result<Language, Failure> {
    let ending = output.and_then(|path| Path::new(path).extension()).unwrap_or_default();
    match ending.to_ascii_lowercase().to_str() {
        _ if arguments.has(Flag::Language) => arguments.choice(Flag::Language, &LANGUAGES),
        Some("cpp" | "cc" | "cxx") => Ok(Language::Cpp),
        Some(ending @ ("c" | "java" | "py")) => Err(Failure::usage(format!(
            "--output names a .{ending} file, but a submission is Rust or C++; \
             end it in .rs or .cpp"
        ))),
        _ => Ok(Language::Rust),
    }
}

fn explain(refusal: Refusal, dialect: &Dialect) -> String {
    match refusal {
        Refusal::OnlyInRust => "routes and bfs-full are for Rust alone; use --language rust".into(),
        Refusal::RouteFromFunction => format!(
            "LeetCode's function returns only a count; drop --path, or for a program that prints \
             routes use --layout \"{}\"",
            dialect.layout
        ),
        Refusal::FormulaWithWalls => {
            "the closed form knows no blocked squares; use --engine auto".into()
        }
        Refusal::RouteWithoutNames => {
            "a route on an endless board may pass squares with no name; drop --path, or add a size \
             such as N=8 to the layout"
                .into()
        }
    }
}

fn header(dialect: &Dialect, options: Options, plan: &Plan<'_>) -> String {
    let mut flags = dialect.flag();
    if options.engine != Engine::Auto {
        flags += &format!(" --engine {}", options.engine.name());
    }
    flags += if options.path { " --path" } else { "" };
    flags += if plan.language == Language::Cpp { " --language cpp" } else { "" };
    let purpose = match dialect.format {
        Some(format) => format!("Solves {} {}", format.judge.name, format.problem),
        None => "Finds the fewest knight moves".to_string(),
    };
    let limit = plan.max_side().map(|side| format!(" Sides go to {}.", spell_limit(side)));
    let limit = limit.unwrap_or_default();
    let mut header = format!("// {purpose}.{limit}\n// Made by: knight-steps bundle {flags}\n");
    if plan.outruns_the_checks() {
        let side = spell_limit(MAX_AUTO_SEARCH);
        header += &format!(
            "// The search was checked at every distance to {side} a side, \
             and only sampled past that.\n"
        );
    }
    header
}
