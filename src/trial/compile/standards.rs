//! Which standards are worth a try, after others have refused a source.
//!
//! A typo is an error under every standard, and each try takes seconds. So a standard is skipped
//! when the one before it and the one after it have both given the same error.

use crate::listing::Listed;

/// The first errors are enough to compare.
const MAX_ERRORS: usize = 100;

#[derive(Clone, Copy)]
pub struct Standard {
    pub year: u32,
    pub flag: &'static str,
}

/// The lines of a tool's messages that give an error.
#[derive(Clone)]
pub struct Errors(Vec<String>);

impl Errors {
    pub fn new(messages: &str, source_name: &str) -> Errors {
        let errors = || messages.lines().filter(|line| line.contains("error"));
        // Others only follow from the source's own. But the linker's name no source.
        let is_own = |line: &&str| line.starts_with(source_name);
        let has_own = errors().any(|line| is_own(&line));
        Errors(
            errors()
                .filter(|line| !has_own || is_own(line))
                .take(MAX_ERRORS)
                .map(String::from)
                .listed(),
        )
    }

    /// Whether one error is among each of `all`, of which there are several.
    pub fn share_one<'a>(all: impl IntoIterator<Item = &'a Errors>) -> bool {
        match all.into_iter().listed()[..] {
            [first, ref others @ ..] if !others.is_empty() => {
                first.0.iter().any(|error| others.iter().all(|it| it.0.contains(error)))
            }
            _ => false,
        }
    }
}

impl Standard {
    /// `refused` has the year of each standard that was tried, and its errors.
    pub fn is_hopeless(self, all: &[Standard], refused: &[(u32, Errors)]) -> bool {
        let years = || all.iter().map(|standard| standard.year);
        let before = years().filter(|&year| year < self.year).max();
        let after = years().filter(|&year| year > self.year).min();
        let neighbours = refused.iter().filter(|(year, _)| [before, after].contains(&Some(*year)));
        Errors::share_one(neighbours.map(|(_, errors)| errors))
    }
}
