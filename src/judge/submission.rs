//! What a bundle's `main` calls.

use std::io;
use std::process;

use crate::judge::session::{Format, Options, Session};

/// Answers standard input on standard output, with no warnings.
pub fn run(format: Format, options: Options) {
    let (mut input, mut output) = (io::stdin(), io::stdout());
    if let Err(error) = Session::new(&mut input, &mut output, options, &mut |_| {}).run(format) {
        if error.exit_status() != 0 {
            eprintln!("{}", error.describe("<stdin>"));
        }
        process::exit(i32::from(error.exit_status()));
    }
}
