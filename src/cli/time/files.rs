//! Finds the inputs, their formats and their expected answers.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::catalog::{Format, FORMATS};
use crate::cli::failure::{input_name, Failure};

pub struct Input {
    pub path: PathBuf,
    pub name: String,
}

/// The files that `paths` name, and the `.in` files under the folders that they name.
pub fn find(paths: &[OsString]) -> Result<Vec<Input>, Failure> {
    if paths.is_empty() {
        return Err(Failure::usage(
            "time needs a file or a folder, as in `knight-steps time samples`",
        ));
    }
    let mut found = Vec::new();
    for path in paths {
        walk(Path::new(path), &mut Vec::new(), &mut found);
    }
    let inputs: Vec<Input> = found.into_iter().map(Input::new).collect();
    if inputs.iter().any(Input::may_exist) {
        return Ok(inputs);
    }
    let names: Vec<String> = paths.iter().map(|path| input_name(path)).collect();
    Err(Failure::usage(format!(
        "found no input file at {}; name a file, or a folder that holds NAME.in files",
        names.join(", ")
    )))
}

/// What cannot be listed is taken as an input, so that it is read or gets a row with its error.
fn walk(path: &Path, ancestors: &mut Vec<PathBuf>, found: &mut Vec<PathBuf>) {
    let Ok((real, entries)) = list(path) else { return found.push(path.to_owned()) };
    // A link back to a folder above would never end.
    if ancestors.contains(&real) {
        return;
    }
    ancestors.push(real);
    for entry in entries {
        if entry.is_dir() {
            walk(&entry, ancestors, found);
        } else if entry.extension().is_some_and(|ending| ending == "in") {
            found.push(entry);
        }
    }
    ancestors.pop();
}

/// A folder's real path, and its entries in sorted order.
fn list(folder: &Path) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut entries: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    entries.sort();
    Ok((folder.canonicalize()?, entries))
}

impl Input {
    fn new(path: PathBuf) -> Input {
        Input { name: input_name(path.as_os_str()), path }
    }

    fn is_stdin(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    fn may_exist(&self) -> bool {
        self.is_stdin() || self.path.try_exists().unwrap_or(true)
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.is_stdin() {
            io::stdin().read_to_end(&mut bytes)?;
        } else {
            File::open(&self.path)?.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// The format that the file's folder is named after, or else the default.
    pub fn format_of_folder(&self) -> &'static Format {
        let named = |folder: &Path| Format::named(folder.file_name()?.to_str()?);
        // `a.in` and `../a.in` do not spell out their folder's name.
        let path = Path::new(".").join(&self.path);
        let folder = path.parent().filter(|_| !self.is_stdin());
        let format = folder.and_then(|it| named(it).or_else(|| named(&it.canonicalize().ok()?)));
        format.unwrap_or(&FORMATS[0])
    }

    /// The file that holds the expected answers, if there is one.
    pub fn expected(&self) -> Option<PathBuf> {
        let beside = ["out", "ans"].map(|ending| self.path.with_extension(ending));
        beside.into_iter().find(|path| !self.is_stdin() && *path != self.path && path.is_file())
    }
}
