//! The `knight-steps` command: arguments in, exit status out.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(knight_steps::internals::main(env::args_os().skip(1).collect()))
}

// Linking the unwinder in spares each start the loading of a shared library for it, which takes
// longer than answering a case.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static")]
extern "C" {}
