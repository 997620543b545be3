//! What `--limit` and `--memory` let a solution take.

use std::time::Duration;

use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::trial::rules::Allowance;
use crate::wording::quote;

const MAX_MEBIBYTES: u64 = 1_000_000;

pub fn given(arguments: &Arguments) -> Result<Allowance, Failure> {
    let time = arguments.text(Flag::Limit).map(|text| parse_seconds(&text)).transpose()?;
    let mebibytes = arguments.number(Flag::Memory, 1..=MAX_MEBIBYTES)?;
    Ok(Allowance { time, memory: mebibytes.map(|mebibytes| mebibytes << 20) })
}

fn parse_seconds(text: &str) -> Result<Duration, Failure> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let message = format!("--limit is {}, but it takes seconds, such as 2 or 0.5", quote(text));
    limit.filter(|limit| !limit.is_zero()).ok_or(Failure::usage(message))
}
