//! How judges name a test's input, and the file that holds its answers.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::trial::files::{is_special, Skip};
use crate::trial::kind::is_program;

/// In these patterns, `*` is a test's name and `#` is its number. Letter case does not count.
struct Naming {
    /// The folder that the input must be in, if that matters.
    folder: Option<&'static str>,
    input: &'static str,
    /// The first that is there has the answers.
    answers: &'static [&'static str],
}

/// On Kattis the answers are in `.ans`, and a `.out` beside that is some run's.
const USUAL: Naming = Naming { folder: None, input: "*.in", answers: &["*.ans", "*.out"] };
const NAMINGS: [Naming; 5] = [
    USUAL,
    // HackerRank
    Naming { folder: None, input: "input#.txt", answers: &["output#.txt"] },
    Naming { folder: Some("input"), input: "input#.txt", answers: &["../output/output#.txt"] },
    // Polygon
    Naming { folder: None, input: "#", answers: &["#.a"] },
    // Some schools, with a folder for each test
    Naming { folder: None, input: "*.inp", answers: &["*.out"] },
];
pub const EXAMPLES: &str = "a.in, input01.txt, 01 or A.INP";

impl Naming {
    /// What the wildcard stands for, if `path` is an input by this naming.
    fn test_name<'a>(&self, path: &'a Path) -> Option<&'a OsStr> {
        let name = path.file_name()?;
        let test = match self.input.starts_with('*') {
            true => path.file_stem()?,
            false => OsStr::new(name.to_str()?.trim_matches(|c: char| !c.is_ascii_digit())),
        };
        let is_number = test.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        let fits = !test.is_empty()
            && (is_number || self.input.starts_with('*'))
            && spellings(self.input, test)[0].eq_ignore_ascii_case(name)
            && self.folder.is_none_or(|folder| is_in_folder(path, folder));
        fits.then_some(test)
    }
}

pub fn is_input(path: &Path) -> bool {
    // A compiled solution may be named after its problem's number.
    let is_solution = || path.extension().is_none() && path.is_file() && is_program(path);
    NAMINGS.iter().any(|naming| naming.test_name(path).is_some()) && !is_solution()
}

/// The file that holds the answers to `input`, if there is one. An input with any other name may
/// have them in the usual way.
pub fn answers(input: &Path, skip: Skip) -> Option<PathBuf> {
    let own = NAMINGS.iter().filter_map(|naming| Some((naming, naming.test_name(input)?)));
    let mut names = Vec::new();
    for (naming, test) in own.chain([(&USUAL, input.file_stem()?)]) {
        for name in naming.answers.iter().flat_map(|pattern| spellings(pattern, test)) {
            if !names.contains(&name) && !name.eq_ignore_ascii_case(input.file_name()?) {
                names.push(name);
            }
        }
    }
    let mut paths = names.iter().map(|name| input.with_file_name(name));
    paths.find(|path| !is_special(path, skip) && path.is_file())
}

/// `pattern` for this `test`: first as it is written, and then with the capitals that people use.
fn spellings(pattern: &str, test: &OsStr) -> Vec<OsString> {
    let (start, end) = pattern.split_once(['*', '#']).expect("a pattern has a wildcard");
    let mut names = Vec::new();
    for start in [start, &start.to_uppercase(), &start.replace("output", "Output")] {
        for end in [end, &end.to_uppercase()] {
            names.push([start.as_ref(), test, end.as_ref()].join(OsStr::new("")));
        }
    }
    names
}

fn is_in_folder(file: &Path, folder: &str) -> bool {
    let real = Path::new(".").join(file).with_file_name("").canonicalize().unwrap_or_default();
    real.file_name().is_some_and(|name| name.eq_ignore_ascii_case(folder))
}
