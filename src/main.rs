//! The `knight-steps` command: arguments in, exit status out.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(knight_steps::internals::run(env::args_os().skip(1).collect()))
}
