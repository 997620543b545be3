//! Sorts a command's arguments into flags and operands, and reads the flags' values.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

use crate::cli::failure::Failure;
use crate::judge::quote;
use crate::solver::Engine;

/// The first is the default.
const ENGINES: [Engine; 5] =
    [Engine::Auto, Engine::Bfs, Engine::BfsFull, Engine::Formula, Engine::Queue];

pub struct Command {
    pub name: &'static str,
    /// It is also the list of flags, so that the two cannot differ.
    pub help: &'static str,
    pub operands: Operands,
    pub action: fn(&Arguments) -> Result<(), Failure>,
}

/// The arguments that are not flags.
#[derive(Clone, Copy, PartialEq)]
pub enum Operands {
    AtMost(usize),
    Paths,
    /// The first starts a command, which takes the rest of the line.
    Program,
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    /// Each flag that was given, with its values.
    flags: Vec<(&'static str, Vec<OsString>)>,
}

impl Command {
    /// `--help` and `--version` end the parsing, so that no other mistake stands in their way.
    pub fn parse(&self, given: &[OsString]) -> Result<Arguments, Failure> {
        let (mut arguments, mut given) = (Arguments::default(), given.iter().cloned());
        let only = |flag| Ok(Arguments { operands: Vec::new(), flags: vec![(flag, Vec::new())] });
        while let Some(argument) = given.next() {
            match &*argument.to_string_lossy() {
                "--help" | "-h" => return only("--help"),
                "--version" | "-V" => return only("--version"),
                "--" => arguments.operands.extend(given.by_ref()),
                flag if flag.starts_with('-') && flag != "-" => {
                    arguments.flags.push(parse_flag(self, flag, &mut given)?);
                }
                _ if self.operands == Operands::Program => {
                    arguments.operands = [argument].into_iter().chain(given.by_ref()).collect();
                }
                _ => arguments.operands.push(argument),
            }
        }
        let Operands::AtMost(most) = self.operands else { return Ok(arguments) };
        let Some(extra) = arguments.operands.get(most) else { return Ok(arguments) };
        let cause = format!("{} is one argument too many", quote(extra.as_encoded_bytes()));
        Err(Failure::usage(format!("{cause}; see `knight-steps {} --help`", self.name)))
    }

    /// Each flag and how many values it takes, from lines such as `  --seed S       what it does`.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let lines = self.help.lines().filter(|line| line.starts_with("  --"));
        lines.filter_map(|line| line.trim().split("  ").next()).map(|it| match it.split_once(' ') {
            None => (it, 0),
            Some((name, "...")) => (name, usize::MAX),
            Some((name, _)) => (name, 1),
        })
    }
}

fn parse_flag(
    command: &Command,
    argument: &str,
    rest: &mut impl Iterator<Item = OsString>,
) -> Result<(&'static str, Vec<OsString>), Failure> {
    let (name, attached) =
        argument.split_once('=').map_or((argument, None), |(name, it)| (name, Some(it)));
    let Some((name, most)) = command.flags().find(|(it, _)| *it == name) else {
        let names = command.flags().map(|(name, _)| name);
        return Err(unknown("flag", name, names.chain(["--help", "--version"])));
    };
    if most == 0 && attached.is_some() {
        return Err(Failure::usage(format!("{name} takes no value")));
    }
    let values: Vec<OsString> =
        attached.map(OsString::from).into_iter().chain(rest).take(most).collect();
    if most > 0 && values.is_empty() {
        return Err(Failure::usage(format!("{name} needs a value; see --help")));
    }
    Ok((name, values))
}

impl Arguments {
    pub fn has(&self, flag: &str) -> bool {
        self.values(flag).is_some()
    }

    /// When a flag is repeated the last one counts, so that it can override a shell alias.
    pub fn values(&self, flag: &str) -> Option<&[OsString]> {
        self.flags.iter().rfind(|(name, _)| *name == flag).map(|(_, values)| &values[..])
    }

    pub fn value(&self, flag: &str) -> Option<&OsStr> {
        Some(self.values(flag)?.first()?)
    }

    pub fn text(&self, flag: &str) -> Option<Cow<'_, str>> {
        self.value(flag).map(OsStr::to_string_lossy)
    }

    pub fn number(&self, flag: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
        self.text(flag).map(|text| parse_number(flag, &text, range)).transpose()
    }

    /// The one of `choices` that the flag names. The first is the default.
    pub fn choice<T: Copy>(&self, flag: &str, choices: &[(&str, T)]) -> Result<T, Failure> {
        self.text(flag).map_or(Ok(choices[0].1), |text| choose(&flag[2..], &text, choices))
    }

    pub fn seed(&self) -> Result<Option<u64>, Failure> {
        self.number("--seed", 0..=u64::MAX)
    }

    pub fn engine(&self) -> Result<Engine, Failure> {
        self.text("--engine").map_or(Ok(ENGINES[0]), |text| parse_engine(&text))
    }
}

pub fn parse_engine(text: &str) -> Result<Engine, Failure> {
    choose("engine", text, &ENGINES.map(|engine| (engine.name(), engine)))
}

pub fn parse_number(flag: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, Failure> {
    let (found, least, most) = (quote(text), range.start(), range.end());
    let message = format!("{flag} is {found}, but it takes a whole number from {least} to {most}");
    text.parse().ok().filter(|number| range.contains(number)).ok_or(Failure::usage(message))
}

fn choose<T: Copy>(kind: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Failure> {
    let chosen = choices.iter().find(|(name, _)| *name == text).map(|&(_, choice)| choice);
    chosen.ok_or_else(|| unknown(kind, text, choices.iter().map(|&(name, _)| name)))
}

pub fn unknown<'a>(kind: &str, found: &str, choices: impl Iterator<Item = &'a str>) -> Failure {
    let choices = choices.collect::<Vec<_>>().join(", ");
    Failure::usage(format!("unknown {kind} {}; the choices are {choices}", quote(found)))
}
