//! `generate`: streams a valid input for any layout.

mod drawn;
mod every;
mod picker;
mod plan;
mod random;
pub mod text;
mod walls;

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io;

use crate::cli::arguments::{Arguments, Command, Flag};
use crate::cli::dialect::Dialect;
use crate::cli::failure::{complain, Failure};
pub use plan::{Plan, Wishes};

pub const COMMAND: Command = Command {
    name: "generate",
    help: include_str!("../help/generate.txt"),
    flags: &[
        Flag::Valued("--format"),
        Flag::Valued("--cases"),
        Flag::Valued("--size"),
        Flag::Valued("--shape"),
        Flag::Valued("--seed"),
        Flag::Valued("--layout"),
    ],
    operands: 0,
    run,
};

const DEFAULT_CASES: u64 = 10;
/// The longest example that is worth putting in a message.
const MAX_EXAMPLE: usize = 120;

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let dialect = Dialect::chosen(arguments)?.unwrap_or_default();
    let wishes = Wishes::of(arguments, DEFAULT_CASES)?;
    let size = arguments.number("--size", Plan::sizes(&dialect))?;
    let plan = Plan::new(&dialect, wishes, size).map_err(Failure::usage)?;
    let seed = if plan.is_random() { wishes.seed.unwrap_or_else(fresh_seed) } else { 0 };
    plan.write(seed, &mut io::stdout().lock()).map_err(|error| Failure::of(&error, ""))
}

fn fresh_seed() -> u64 {
    // The standard library keys its hashers from the system's randomness.
    let seed = RandomState::new().hash_one(()) >> 32;
    complain(&format!("to repeat this input, add --seed {seed}"));
    seed
}

/// A short input, if the dialect has one.
pub fn example(dialect: &Dialect) -> Option<String> {
    if let Some(format) = dialect.format {
        return Some(format.example.to_string());
    }
    let plan = |size: Option<u64>| Plan::new(dialect, Wishes::ONE_CASE, size).ok();
    let mut text = io::Cursor::new([0; MAX_EXAMPLE]);
    plan(Some(4)).or_else(|| plan(None))?.write(1, &mut text).ok()?;
    Some(String::from_utf8_lossy(&text.get_ref()[..text.position() as usize]).into_owned())
}
