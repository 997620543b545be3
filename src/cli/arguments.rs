//! Sorts a command's arguments into flags and operands, and reads the flags' values.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::vec;

use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::cli::solutions::Solutions;
use crate::solver::Engine;
use crate::wording::quote;

/// The first is the default.
const ENGINES: [Engine; 5] =
    [Engine::Auto, Engine::Bfs, Engine::BfsFull, Engine::Formula, Engine::Queue];

/// The arguments that are still to be parsed.
pub type Rest = Peekable<vec::IntoIter<OsString>>;

pub struct Command {
    pub name: &'static str,
    pub help: &'static str,
    pub flags: &'static [Flag],
    pub operands: Operands,
    pub action: fn(&Arguments) -> Result<(), Failure>,
}

/// The arguments that are not flags.
#[derive(Clone, Copy, PartialEq)]
pub enum Operands {
    AtMost(usize),
    Paths,
    /// The user's own.
    Solutions,
}

/// What a command line asks for.
pub enum Request {
    Help,
    Version,
    Run(Arguments),
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    /// Those of each `--against`, or else the first operands of `check`.
    pub solutions: Vec<Solutions>,
    /// Each other flag that was given, with any value.
    flags: Vec<(Flag, Option<OsString>)>,
}

impl Command {
    /// `--help` and `--version` end the parsing, so that no other mistake stands in their way.
    pub fn parse(&self, given: Vec<OsString>) -> Result<Request, Failure> {
        let mut arguments = Arguments::default();
        let mut given = given.into_iter().peekable();
        let mut has_flags_ended = false;
        while let Some(argument) = given.next() {
            match &*argument.to_string_lossy() {
                _ if has_flags_ended => self.add_operand(argument, &mut given, &mut arguments)?,
                "--help" | "-h" => return Ok(Request::Help),
                "--version" | "-V" => return Ok(Request::Version),
                "--" => has_flags_ended = true,
                flag if flag.starts_with('-') && flag != "-" => {
                    match self.parse_flag(flag, &mut given)? {
                        (Flag::Against, Some(first)) => {
                            arguments.solutions.push(Solutions::take(first, &mut given, self)?)
                        }
                        other => arguments.flags.push(other),
                    }
                }
                _ => self.add_operand(argument, &mut given, &mut arguments)?,
            }
        }
        if let Operands::AtMost(most) = self.operands {
            if let Some(extra) = arguments.operands.get(most) {
                let cause = format!("{} is one argument too many", quote(extra.as_encoded_bytes()));
                let advice = format!("see `knight-steps {} --help`", self.name);
                return Err(Failure::usage(cause).with_advice(&advice));
            }
        }
        Ok(Request::Run(arguments))
    }

    fn add_operand(
        &self,
        operand: OsString,
        rest: &mut Rest,
        arguments: &mut Arguments,
    ) -> Result<(), Failure> {
        match (self.operands, arguments.solutions.first_mut()) {
            (Operands::Solutions, Some(solutions)) => solutions.add(operand)?,
            (Operands::Solutions, None) => {
                arguments.solutions.push(Solutions::take(operand, rest, self)?)
            }
            _ => arguments.operands.push(operand),
        }
        Ok(())
    }

    /// `argument` is `--flag` or `--flag=value`.
    fn parse_flag(
        &self,
        argument: &str,
        rest: &mut Rest,
    ) -> Result<(Flag, Option<OsString>), Failure> {
        let (name, attached) = match argument.split_once('=') {
            Some((name, value)) => (name, Some(OsString::from(value))),
            None => (argument, None),
        };
        let Some(&flag) = self.flags.iter().find(|flag| flag.name() == name) else {
            let names = self.flags.iter().map(|flag| flag.name());
            return Err(unknown("flag", name, names.chain(["--help", "--version"])));
        };
        if !flag.takes_value() {
            return match attached {
                None => Ok((flag, None)),
                Some(_) => Err(Failure::usage(format!("{flag} takes no value"))),
            };
        }
        match attached.or_else(|| rest.next()) {
            None => Err(Failure::usage(format!("{flag} needs a value; see --help"))),
            value => Ok((flag, value)),
        }
    }

    /// Whether `word` is one of its flags, with or without a value.
    pub fn has_flag(&self, word: &OsStr) -> bool {
        self.flags.iter().any(|flag| flag.starts(word))
    }
}

impl Arguments {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.iter().any(|(given, _)| *given == flag)
    }

    /// The value of each use of a flag that adds up.
    pub fn each(&self, flag: Flag) -> impl Iterator<Item = &OsStr> {
        let uses = self.flags.iter().filter(move |(given, _)| *given == flag);
        uses.filter_map(|(_, value)| value.as_deref())
    }

    /// When a flag is repeated the last one counts, so that it can override a shell alias.
    pub fn value(&self, flag: Flag) -> Option<&OsStr> {
        self.each(flag).last()
    }

    pub fn text(&self, flag: Flag) -> Option<Cow<'_, str>> {
        self.value(flag).map(OsStr::to_string_lossy)
    }

    pub fn number(&self, flag: Flag, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
        self.text(flag).map(|text| parse_number(flag, &text, range)).transpose()
    }

    /// The one of `choices` that the flag names. The first is the default.
    pub fn choice<T: Copy>(&self, flag: Flag, choices: &[(&str, T)]) -> Result<T, Failure> {
        self.text(flag).map_or(Ok(choices[0].1), |text| {
            choose(flag.name().trim_start_matches('-'), &text, choices)
        })
    }

    pub fn seed(&self) -> Result<Option<u64>, Failure> {
        self.number(Flag::Seed, 0..=u64::MAX)
    }

    pub fn engine(&self) -> Result<Engine, Failure> {
        self.text(Flag::Engine).map_or(Ok(ENGINES[0]), |text| parse_engine(&text))
    }
}

pub fn parse_engine(text: &str) -> Result<Engine, Failure> {
    choose("engine", text, &ENGINES.map(|engine| (engine.name(), engine)))
}

/// `name` is a flag, or the part of its value that `text` is.
pub fn parse_number(
    name: impl Display,
    text: &str,
    range: RangeInclusive<u64>,
) -> Result<u64, Failure> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Failure::usage(format!(
            "{name} is {}, but it takes a whole number from {} to {}",
            quote(text),
            range.start(),
            range.end()
        ))
    })
}

fn choose<T: Copy>(kind: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Failure> {
    let chosen = choices.iter().find(|(name, _)| *name == text).map(|&(_, choice)| choice);
    chosen.ok_or_else(|| unknown(kind, text, choices.iter().map(|&(name, _)| name)))
}

pub fn unknown<'a>(kind: &str, found: &str, choices: impl Iterator<Item = &'a str>) -> Failure {
    let choices = choices.collect::<Vec<_>>().join(", ");
    Failure::usage(format!("unknown {kind} {}; the choices are {choices}", quote(found)))
}
