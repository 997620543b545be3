//! Finds the input files, and those that hold their expected answers.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The endings of expected files in every letter case, in the order that they are tried.
const ENDINGS: &str = "ans Ans aNs ANs anS AnS aNS ANS out Out oUt OUt ouT OuT oUT OUT";

/// Hears of each pipe or device that lies in a folder. Reading one could wait for ever.
type PassOver = fn(&Path);

/// The files that `paths` name, and the `.in` files under the folders that they name.
pub fn find(paths: &[OsString], pass_over: PassOver) -> Vec<PathBuf> {
    let mut walked = HashSet::new();
    let mut found = Vec::new();
    for path in paths {
        walk(Path::new(path), &mut walked, &mut found, pass_over);
    }
    found
}

/// What cannot be listed is taken as an input, so that it is read or gets a row with its error.
fn walk(path: &Path, walked: &mut HashSet<PathBuf>, found: &mut Vec<PathBuf>, pass_over: PassOver) {
    let Ok((real, entries)) = list(path) else { return found.push(path.to_owned()) };
    // Links can lead to one folder twice, or back to one above.
    if !walked.insert(real) {
        return;
    }
    for entry in entries {
        let is_input = entry.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
        if entry.is_dir() {
            walk(&entry, walked, found, pass_over);
        } else if is_input && !is_special(&entry, pass_over) {
            found.push(entry);
        }
    }
}

/// A folder's real path, and its entries in natural order. Dot-files are left out, as `oj` does.
fn list(folder: &Path) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names: Vec<OsString> = names.collect::<io::Result<_>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| (natural_key(name.as_encoded_bytes()), name.clone()));
    Ok((folder.canonicalize()?, names.iter().map(|name| folder.join(name)).collect()))
}

/// Sorts `2.in` before `10.in`, by putting the length of each number before it.
fn natural_key(name: &[u8]) -> Vec<u8> {
    let mut key = Vec::new();
    for part in name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let zeros = part.iter().take_while(|&&byte| byte == b'0').count();
        if part[0].is_ascii_digit() {
            key.extend([b'0', (part.len() - zeros) as u8]);
        }
        key.extend(&part[zeros..]);
    }
    key
}

/// The file that holds the answers to `input`, if there is one. On Kattis that is `.ans`, and a
/// `.out` beside it is some run's output.
pub fn expected(input: &Path, pass_over: PassOver) -> Option<PathBuf> {
    let own = input.extension().unwrap_or_default();
    let endings = ENDINGS.split(' ').filter(|ending| !own.eq_ignore_ascii_case(ending));
    let mut beside = endings.map(|ending| input.with_extension(ending));
    beside.find(|path| !is_special(path, pass_over) && path.is_file())
}

fn is_special(path: &Path, pass_over: PassOver) -> bool {
    let is_special = path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    if is_special {
        pass_over(path);
    }
    is_special
}
