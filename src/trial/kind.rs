//! Tells a source from a program.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::listing::Listed;
use crate::trial::compile::Toolchain;

/// A compiled program has a zero among so many of its first bytes, and text has none.
const START_BYTES: u64 = 16;

pub fn has_source_ending(path: &Path) -> bool {
    Toolchain::of(path).is_some()
}

pub fn is_source(path: &Path) -> bool {
    has_source_ending(path) && !(is_executable(path) && start_of(path).starts_with(b"#!"))
}

/// On some disks every file is executable, so that alone does not tell.
pub fn is_program(path: &Path) -> bool {
    let start = start_of(path);
    is_executable(path) && (start.starts_with(b"#!") || start.contains(&0))
}

/// Nothing, if it cannot be read.
fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    start
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|it| it.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// Whether a shell would take `name` for a program on the PATH.
pub fn is_on_path(name: &Path) -> bool {
    let file = name.with_extension(env::consts::EXE_EXTENSION);
    let folders = env::var_os("PATH").unwrap_or_default();
    name.file_name() == Some(name.as_os_str())
        && env::split_paths(&folders).any(|folder| folder.join(&file).is_file())
}

/// The words of a command, unless a file has that very name. As in `make`, quotes keep a word with
/// spaces together.
pub fn split_command(command: &OsStr) -> Vec<OsString> {
    if Path::new(command).exists() {
        return vec![command.to_owned()];
    }
    let mut words = vec![String::new()];
    let mut open_quote = None;
    for character in command.to_string_lossy().chars() {
        match (open_quote, character) {
            (None, '"' | '\'') => open_quote = Some(character),
            (None, ' ' | '\t') => words.push(String::new()),
            _ if open_quote == Some(character) => open_quote = None,
            _ => words.last_mut().expect("it starts with one").push(character),
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).map(OsString::from).listed()
}
