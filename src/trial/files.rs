//! Finds inputs and sources in folders, in natural order.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::listing::Listed;

/// Hears of each pipe or device that lies in a folder. Reading one could wait for ever.
pub type Skip = fn(&Path);

/// What a search met, in natural order.
pub enum Entry {
    Wanted(PathBuf),
    /// A file that lies directly in a named folder, and is not wanted.
    OtherFile(PathBuf),
    /// A folder with no wanted file at any depth.
    EmptyFolder(PathBuf),
}

/// The files that `paths` name, and the wanted files under the folders that they name.
pub fn find(paths: &[OsString], is_wanted: fn(&Path) -> bool, skip: Skip) -> Vec<PathBuf> {
    // A shell puts `10.in` before `2.in`.
    let mut paths = paths.to_vec();
    sort_naturally(&mut paths);
    let wanted = |entry| if let Entry::Wanted(path) = entry { Some(path) } else { None };
    survey(&paths, is_wanted, skip).into_iter().filter_map(wanted).listed()
}

/// What `paths` name and what lies under them, with the files and folders that are not wanted.
pub fn survey(paths: &[OsString], is_wanted: fn(&Path) -> bool, skip: Skip) -> Vec<Entry> {
    let mut search = Search { is_wanted, skip, walked: HashSet::new() };
    paths.iter().flat_map(|path| search.walk(Path::new(path), true)).listed()
}

struct Search {
    is_wanted: fn(&Path) -> bool,
    skip: Skip,
    walked: HashSet<PathBuf>,
}

impl Search {
    /// What cannot be listed is taken as a file, so that it is read or gets a row with its error.
    fn walk(&mut self, path: &Path, is_named: bool) -> Vec<Entry> {
        let Ok((real, entries)) = list(path) else { return vec![Entry::Wanted(path.to_owned())] };
        // Links can lead to one folder twice, or back to one above.
        if !self.walked.insert(real) {
            return Vec::new();
        }
        let mut found = Vec::new();
        for entry in entries {
            if entry.is_dir() {
                found.extend(self.walk(&entry, false));
            } else if (self.is_wanted)(&entry) && !is_special(&entry, self.skip) {
                found.push(Entry::Wanted(entry));
            } else if is_named {
                found.push(Entry::OtherFile(entry));
            }
        }
        let has_wanted = found.iter().any(|entry| matches!(entry, Entry::Wanted(_)));
        if found.is_empty() || !has_wanted && !is_named {
            return vec![Entry::EmptyFolder(path.to_owned())];
        }
        found
    }
}

/// A folder's real path, and its entries in natural order. Dot-files are left out, as `oj` does.
fn list(folder: &Path) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names: Vec<OsString> = names.collect::<io::Result<_>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    sort_naturally(&mut names);
    Ok((folder.canonicalize()?, names.iter().map(|name| folder.join(name)).listed()))
}

fn sort_naturally(names: &mut [OsString]) {
    names.sort_by_cached_key(|name| (natural_key(name.as_encoded_bytes()), name.clone()));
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

pub fn is_special(path: &Path, skip: Skip) -> bool {
    let is_special = path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    if is_special {
        skip(path);
    }
    is_special
}
