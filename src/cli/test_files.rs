//! The test set that the options ask for: what `check` tries, and `generate --tests` writes.

use crate::cli::arguments::{parse_number, Arguments};
use crate::cli::dialect::Dialect;
use crate::cli::failure::Failure;
use crate::cli::flag::Flag;
use crate::generate::{test_set, Problem, TestFile, STAGES};
use crate::judge::formats::Range;
use crate::solver::MAX_SIDE;

const DEFAULT_SEED: u64 = 1;

pub struct TestFiles {
    pub files: Vec<TestFile>,
    /// Whether no size is past the judge's range.
    pub are_in_range: bool,
}

impl TestFiles {
    pub fn new(arguments: &Arguments, dialect: &Dialect) -> Result<TestFiles, Failure> {
        let range = range(arguments, dialect)?;
        let most_cases = arguments.number(Flag::Cases, 1..=MAX_SIDE as u64)?;
        let most_cases = most_cases.map(|most| usize::try_from(most).unwrap_or(usize::MAX));
        let seed = arguments.seed()?.unwrap_or(DEFAULT_SEED);
        let problem =
            Problem { layout: &dialect.layout, format: dialect.format, range, most_cases };
        let are_in_range = range.most <= dialect.range().most;
        Ok(TestFiles { files: test_set(problem, STAGES, seed), are_in_range })
    }
}

/// The judge's range, or what `--size [LEAST..]MOST` makes of it.
fn range(arguments: &Arguments, dialect: &Dialect) -> Result<Range, Failure> {
    let Some(text) = arguments.text(Flag::Size) else {
        return dialect.accept_size(None).map(|()| dialect.range());
    };
    let (least, most) = match text.split_once("..") {
        Some((least, most)) => (Some(least), most),
        None => (None, &*text),
    };
    let mut range = dialect.range().up_to(dialect.parse_size(Flag::Size, most)?);
    dialect.accept_size(Some(range.most))?;
    if let Some(least) = least {
        if dialect.layout.is_without_end() {
            return Err(Failure::usage("--size is only the largest coordinate here"));
        }
        range.least = parse_number("the start of --size", least, 1..=range.most as u64)? as i64;
    }
    Ok(range)
}
