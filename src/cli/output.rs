//! Writes the file that `--output` or `--plot` names, and never loses what was there.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;

use crate::cli::failure::Failure;
use crate::trial::leftovers::uninterrupted;
use crate::wording::input_name;

/// Systems give up on a longer chain of links too.
const MAX_LINKS: usize = 40;

/// Other content is replaced only if that `is_forced`.
pub fn write(path: &Path, text: &str, is_forced: bool) -> Result<(), Failure> {
    let name = input_name(path.as_os_str());
    let old = fs::metadata(path).ok();
    let written = match &old {
        Some(old) if is_device(path, old) => append(path, text),
        Some(old) if old.len() == text.len() as u64 && has_text(path, text) => Ok(()),
        Some(old) if old.len() > 0 && !is_forced => return Err(already_exists(&name)),
        _ => uninterrupted(|| replace(path, text, old)).and_then(|written| written),
    };
    written.map_err(|cause| Failure::cannot_write(&name, &cause))
}

/// Refuses now what [`write()`] would refuse after a long job, whose text is new each time.
pub fn admit(path: &Path, is_forced: bool) -> Result<(), Failure> {
    let name = input_name(path.as_os_str());
    let cannot_write = |cause: io::Error| Failure::cannot_write(&name, &cause);
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(cannot_write(io::Error::other("it is a folder"))),
        Ok(old) if old.len() > 0 && !is_device(path, &old) && !is_forced => {
            Err(already_exists(&name))
        }
        Ok(_) => Ok(()),
        Err(_) => fs::metadata(path.with_file_name(".")).map(drop).map_err(cannot_write),
    }
}

fn already_exists(name: &str) -> Failure {
    Failure::usage(format!("{name} already exists, and has other content"))
        .with_advice("use another name, or add --force")
}

/// `/dev/stdout` looks like a file when the shell has sent the output to one.
fn is_device(path: &Path, metadata: &Metadata) -> bool {
    let folder = path.parent().and_then(Path::to_str);
    !metadata.is_file() || matches!(folder, Some("/dev" | "/dev/fd"))
}

fn has_text(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(text.as_bytes())
}

/// The new file takes the place of the `old` one only when it is whole.
fn replace(path: &Path, text: &str, old: Option<Metadata>) -> io::Result<()> {
    let path = follow_links(path)?;
    let draft = path.with_file_name(format!(".knight-steps-{}", process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| old.map_or(Ok(()), |old| file.set_permissions(old.permissions())))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A link stays a link, even if the file that it leads to does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}
