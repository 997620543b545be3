//! The command line: [`arguments`] are parsed for one of the [`COMMANDS`], each in a module of its
//! own. [`catalog`] lists the formats. Unlike `solver` and `judge`, this may use current Rust.

mod arguments;
mod bundle;
pub mod catalog;
mod failure;
mod formats;
mod generate;
mod page;
mod show;
mod solve;
mod time;

use std::ffi::OsString;

use arguments::{Arguments, Flag, Request};
use failure::{complain, print, Failure};

pub struct Command {
    name: &'static str,
    help: &'static str,
    flags: &'static [Flag],
    /// The most arguments that are not flags.
    operands: usize,
    run: fn(&Arguments) -> Result<(), Failure>,
}

/// The commands that are named by the first argument. With none named, it is [`solve`].
const COMMANDS: [&Command; 6] = [
    &formats::COMMAND,
    &bundle::COMMAND,
    &time::COMMAND,
    &generate::COMMAND,
    &show::COMMAND,
    &page::COMMAND,
];

/// Does what the arguments after the program's name ask, and returns the exit status.
pub fn run(words: Vec<OsString>) -> u8 {
    let Err(failure) = dispatch(&words) else { return 0 };
    if let Some(message) = &failure.message {
        complain(message);
    }
    failure.status
}

fn dispatch(words: &[OsString]) -> Result<(), Failure> {
    let named = words.first().and_then(|first| COMMANDS.iter().find(|it| first == it.name));
    let (command, words) = named.map_or((&solve::COMMAND, words), |&it| (it, &words[1..]));
    match Request::parse(command, words)? {
        Request::Help => print(command.help),
        Request::Version => print(concat!("knight-steps ", env!("CARGO_PKG_VERSION"), "\n")),
        Request::Run(arguments) => (command.run)(&arguments),
    }
}
