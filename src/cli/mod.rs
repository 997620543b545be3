//! The command line. [`arguments`] are parsed for one of the [`COMMANDS`], each in a module of its
//! own. A [`dialect`] is the format or layout that the user chose.

mod advice;
mod allowance;
mod arguments;
mod bundle;
mod check;
mod commands;
mod csv;
mod dialect;
mod failure;
pub mod figures;
mod flag;
mod formats;
mod generate;
mod held;
mod output;
mod page;
mod progress;
mod record;
mod show;
mod solution;
mod solutions;
mod solve;
mod terminal;
mod test_files;
mod time;
mod unbuilt;

use std::ffi::OsString;

use arguments::Request;
use commands::COMMANDS;
use failure::{complain, print, Failure};

/// Does what the arguments after the program's name ask, and returns the exit status.
pub fn main(given: Vec<OsString>) -> u8 {
    let Err(failure) = dispatch(&given) else { return 0 };
    if let Some(message) = &failure.message {
        complain(message);
    }
    failure.status
}

fn dispatch(given: &[OsString]) -> Result<(), Failure> {
    let named = given.first().and_then(|first| COMMANDS.iter().find(|it| first == it.name));
    let (command, given) = match named {
        Some(&command) => (command, &given[1..]),
        None => (&solve::COMMAND, given),
    };
    match command.parse(given.to_vec())? {
        Request::Help => print(command.help),
        Request::Version => print(concat!("knight-steps ", env!("CARGO_PKG_VERSION"), "\n")),
        Request::Run(arguments) => (command.action)(&arguments),
    }
}
