//! `bundle`: prints one source file for a judge.

use std::fs;

use crate::cli::arguments::{Arguments, Command, Flag};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, input_name, print, Failure};
use crate::judge::formats::Format;
use crate::judge::Options;
use crate::solver::Engine;
use crate::submit::{cpp, rust};

pub const COMMAND: Command = Command {
    name: "bundle",
    help: include_str!("help/bundle.txt"),
    flags: &[
        Flag::Valued("--format"),
        Flag::Valued("--engine"),
        Flag::Switch("--path"),
        Flag::Valued("--layout"),
        Flag::Valued("--language"),
        Flag::Valued("--output"),
    ],
    operands: 0,
    action: bundle,
};

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Rust,
    Cpp,
}

fn bundle(arguments: &Arguments) -> Result<(), Failure> {
    let dialect = Dialect::chosen(arguments)?.unwrap_or_default();
    let options = Options { path: arguments.has("--path"), ..Options::new(arguments.engine()?) };
    let language =
        arguments.choice("--language", &[("rust", Language::Rust), ("cpp", Language::Cpp)])?;
    dialect.accept(options).map_err(Failure::usage)?;

    let (layout, function) = (&dialect.layout, dialect.format.and_then(|format| format.function));
    let code = match language {
        Language::Rust => rust::write(layout, function, options),
        Language::Cpp => cpp::write(layout, function, options),
    };
    let source = header(&dialect, options, language) + &code.map_err(Failure::usage)?;
    if let Some(Format { judge, .. }) = dialect.format.filter(|it| !it.judge.takes_rust) {
        if language == Language::Rust {
            let command = format!("knight-steps bundle {} --language cpp", dialect.flag());
            complain(&format!("{} {}; `{command}` gives C++", judge.name, judge.facts));
        }
    }
    match arguments.value("--output").filter(|&path| path != "-") {
        None => print(&source),
        Some(path) => fs::write(path, source).map_err(|cause| Failure {
            status: 1,
            message: Some(format!("{}: cannot write it: {cause}", input_name(path))),
        }),
    }
}

fn header(dialect: &Dialect, options: Options, language: Language) -> String {
    let mut flags = dialect.flag();
    if options.engine != Engine::Auto {
        flags += &format!(" --engine {}", options.engine.name());
    }
    flags += if options.path { " --path" } else { "" };
    flags += if language == Language::Cpp { " --language cpp" } else { "" };
    let purpose = match dialect.format {
        Some(format) => format!("Solves {} {}", format.judge.name, format.problem),
        None => "Finds the fewest knight moves".to_string(),
    };
    format!("// {purpose}.\n// Made by: knight-steps bundle {flags}\n\n")
}
