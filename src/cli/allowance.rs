//! What `--limit` and `--memory` let a solution take.

use std::time::Duration;

use crate::cli::arguments::Arguments;
use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::judge::error::quote;

/// More than any judge is known to allow, and less than would stall a laptop.
const DEFAULT_MEMORY: u64 = 2 << 30;
const MAX_MEBIBYTES: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Option<Duration>,
    memory: Option<u64>,
}

impl Allowance {
    pub fn given(arguments: &Arguments) -> Result<Allowance, Failure> {
        let time = arguments.text(Flag::Limit).map(|text| parse_seconds(&text)).transpose()?;
        let mebibytes = arguments.number(Flag::Memory, 1..=MAX_MEBIBYTES)?;
        Ok(Allowance { time, memory: mebibytes.map(|mebibytes| mebibytes << 20) })
    }

    /// The cap on resident bytes. Nobody knows what a `size` past the judge's range should need.
    pub fn memory_cap(&self, dialect: &Dialect, size: Option<i64>) -> Option<u64> {
        let is_in_range = size <= Some(dialect.range().most);
        self.memory.or(is_in_range.then_some(DEFAULT_MEMORY))
    }
}

fn parse_seconds(text: &str) -> Result<Duration, Failure> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let message = format!("--limit is {}, but it takes seconds, such as 2 or 0.5", quote(text));
    limit.filter(|limit| !limit.is_zero()).ok_or(Failure::usage(message))
}
