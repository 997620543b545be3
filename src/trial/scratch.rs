//! A temporary folder, which is removed when it is dropped or we are interrupted.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use crate::trial::leftovers;

pub struct Scratch {
    folder: PathBuf,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        Scratch::inside(&env::temp_dir())
    }

    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        let name = format!("knight-steps-{:016x}", RandomState::new().hash_one(()));
        let folder = path::absolute(parent.join(name))?;
        let builder = &mut fs::DirBuilder::new();
        // It holds the user's source, and a program that will be run.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        leftovers::watch()?;
        let mut leftovers = leftovers::lock();
        builder.create(&folder).map_err(|cause| cannot_write(&folder, &cause))?;
        leftovers.folders.push(folder.clone());
        Ok(Scratch { folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes a file, whose `name` may have folders in it, and returns its whole path.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        let _until_written = leftovers::lock();
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|cause| cannot_write(&path, &cause))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut leftovers = leftovers::lock();
        leftovers.folders.retain(|folder| *folder != self.folder);
        // What cannot be removed is left to the system, and changes no verdict.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn cannot_write(path: &Path, cause: &io::Error) -> io::Error {
    io::Error::other(format!("cannot write the temporary {}: {cause}", path.display()))
}
