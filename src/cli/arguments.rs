//! Sorts a command's arguments into flags and operands, and reads the flags' values.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

use crate::cli::catalog::{Format, FORMATS};
use crate::cli::failure::Failure;
use crate::cli::Command;
use crate::judge::error::quote;
use crate::judge::session::{Options, Router};
use crate::solver::engine::{Engine, Solver};

pub const ENGINES: [(&str, Engine); 4] = [
    ("auto", Engine::Auto),
    ("bfs", Engine::Bfs),
    ("bfs-full", Engine::BfsFull),
    ("formula", Engine::Formula),
];

#[derive(Clone, Copy)]
pub enum Flag {
    Switch(&'static str),
    Valued(&'static str),
}

impl Flag {
    fn name(self) -> &'static str {
        let (Flag::Switch(name) | Flag::Valued(name)) = self;
        name
    }
}

pub enum Request {
    Help,
    Version,
    Run(Arguments),
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    /// Each flag that was given, with its value if it takes one.
    flags: Vec<(&'static str, String)>,
}

impl Request {
    pub fn parse(command: &Command, words: &[OsString]) -> Result<Request, Failure> {
        let mut arguments = Arguments::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            match &*word.to_string_lossy() {
                "--help" | "-h" => return Ok(Request::Help),
                "--version" | "-V" => return Ok(Request::Version),
                "--" => arguments.operands.extend(words.by_ref().cloned()),
                flag if flag.starts_with('-') && flag != "-" => {
                    arguments.flags.push(parse_flag(command, flag, &mut words)?);
                }
                _ => arguments.operands.push(word.clone()),
            }
        }
        match arguments.operands.get(command.operands) {
            None => Ok(Request::Run(arguments)),
            Some(extra) => Err(Failure::usage(format!(
                "{} is one argument too many; see `knight-steps {} --help`",
                quote_argument(extra),
                command.name
            ))),
        }
    }
}

fn parse_flag<'a>(
    command: &Command,
    word: &str,
    rest: &mut impl Iterator<Item = &'a OsString>,
) -> Result<(&'static str, String), Failure> {
    let (name, attached) = word.split_once('=').map_or((word, None), |(name, it)| (name, Some(it)));
    let Some(&flag) = command.flags.iter().find(|flag| flag.name() == name) else {
        let names = command.flags.iter().map(|flag| flag.name());
        return Err(unknown("flag", name, names.chain(["--help", "--version"])));
    };
    let value = match (flag, attached) {
        (Flag::Switch(_), None) => String::new(),
        (Flag::Switch(_), Some(_)) => return Err(Failure::usage(format!("{name} takes no value"))),
        (Flag::Valued(_), Some(value)) => value.to_string(),
        (Flag::Valued(_), None) => match rest.next() {
            Some(value) => value.to_string_lossy().into_owned(),
            None => return Err(Failure::usage(format!("{name} needs a value; see --help"))),
        },
    };
    Ok((flag.name(), value))
}

impl Arguments {
    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    /// When a flag is repeated the last one counts, so that it can override a shell alias.
    fn value(&self, flag: &str) -> Option<&str> {
        self.flags.iter().rfind(|(name, _)| *name == flag).map(|(_, value)| value.as_str())
    }

    pub fn number(&self, flag: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
        let Some(text) = self.value(flag) else { return Ok(None) };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(Failure::usage(format!(
                "{flag} is {}, but it takes a whole number from {} to {}",
                quote(text.as_bytes()),
                range.start(),
                range.end()
            ))),
        }
    }

    /// The one of `choices` that the flag names. The first is the default.
    pub fn choice<T: Copy>(&self, flag: &str, choices: &[(&str, T)]) -> Result<T, Failure> {
        let text = self.value(flag).unwrap_or(choices[0].0);
        let chosen = choices.iter().find(|(name, _)| *name == text).map(|&(_, choice)| choice);
        chosen.ok_or_else(|| unknown(&flag[2..], text, choices.iter().map(|&(name, _)| name)))
    }

    pub fn format(&self) -> Result<&'static Format, Failure> {
        let name = self.value("--format").unwrap_or(FORMATS[0].name);
        Format::named(name)
            .ok_or_else(|| unknown("format", name, FORMATS.iter().flat_map(Format::names)))
    }

    pub fn options(&self) -> Result<Options, Failure> {
        let engine = self.choice("--engine", &ENGINES)?;
        let router = self.has("--path").then_some::<Router>(Solver::route);
        Ok(Options { engine, router, lenient: self.has("--lenient") })
    }

    /// The format and the options, if they go together.
    pub fn format_and_options(&self) -> Result<(&'static Format, Options), Failure> {
        let (format, options) = (self.format()?, self.options()?);
        format.accept(options).map_err(Failure::usage)?;
        Ok((format, options))
    }
}

pub fn quote_argument(word: &OsStr) -> String {
    quote(word.as_encoded_bytes())
}

fn unknown<'a>(kind: &str, found: &str, choices: impl Iterator<Item = &'a str>) -> Failure {
    let choices = choices.collect::<Vec<_>>().join(", ");
    Failure::usage(format!("unknown {kind} {}; the choices are {choices}", quote(found.as_bytes())))
}
