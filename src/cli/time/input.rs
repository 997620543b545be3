//! One input to time, which is a file or is generated, and is held in memory.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::cli::dialect::Dialect;
use crate::cli::failure::input_name;
use crate::cli::time::files;
use crate::generate::Recipe;
use crate::judge::read::Decoder;
use crate::judge::Error;

const MAX_BYTES: u64 = 1 << 30;
const TOO_LARGE: &str = "time holds each input in memory, and is limited to 1 GiB a file";

pub struct Input<'a> {
    pub name: String,
    pub dialect: Dialect,
    origin: Origin<'a>,
}

enum Origin<'a> {
    File(PathBuf),
    Stdin,
    Generated { recipe: Recipe<'a>, size: u64, seed: u64 },
}

/// Answers to judge by, and where they are from.
pub struct Reference {
    pub text: Vec<u8>,
    pub source: String,
}

impl<'a> Input<'a> {
    pub fn of_file(path: PathBuf, chosen: Option<&Dialect>) -> Input<'a> {
        let (name, is_stdin) = (input_name(path.as_os_str()), path.as_os_str() == "-");
        let of_folder = || Dialect::of_folder(&path).filter(|_| !is_stdin);
        let dialect = chosen.cloned().or_else(of_folder).unwrap_or_default();
        Input { name, dialect, origin: if is_stdin { Origin::Stdin } else { Origin::File(path) } }
    }

    pub fn generated(
        dialect: &'a Dialect,
        recipe: Recipe<'a>,
        size: u64,
        seed: u64,
    ) -> Result<Input<'a>, String> {
        if recipe.cases.saturating_mul(recipe.least_bytes()) > MAX_BYTES {
            return Err(format!("{} cases of size {size} are too many: {TOO_LARGE}", recipe.cases));
        }
        let origin = Origin::Generated { recipe, size, seed };
        Ok(Input { name: format!("N={size}"), dialect: dialect.clone(), origin })
    }

    /// The size that it is generated at, if it is generated.
    pub fn size(&self) -> Option<u64> {
        match self.origin {
            Origin::Generated { size, .. } => Some(size),
            _ => None,
        }
    }

    /// No fewer than it has, if that can be told without reading it.
    pub fn most_cases(&self) -> Option<u64> {
        match &self.origin {
            Origin::File(path) => path.metadata().ok().map(|it| it.len() / 2),
            Origin::Stdin => None,
            Origin::Generated { recipe, .. } => Some(recipe.cases),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        let mut held = Held(Vec::new());
        let outcome = match &self.origin {
            Origin::File(path) => open(path).and_then(|mut file| held.copy(&mut file)),
            Origin::Stdin => held.copy(&mut io::stdin()),
            Origin::Generated { recipe, seed, .. } => {
                recipe.write(*seed, &mut held).map_err(|_| io::Error::other(TOO_LARGE))
            }
        };
        outcome.map(|()| held.0).map_err(|cause| Error::Read(cause).describe(&self.name))
    }

    /// What its expected file holds, if it has one.
    pub fn expected(&self) -> Result<Option<Reference>, String> {
        let Origin::File(path) = &self.origin else { return Ok(None) };
        let Some(path) = files::expected(path) else { return Ok(None) };
        let (source, mut held) = (input_name(path.as_os_str()), Held(Vec::new()));
        let outcome = open(&path).and_then(|file| held.copy(&mut Decoder::new(file)));
        outcome.map_err(|cause| Error::Read(cause).describe(&source))?;
        Ok(Some(Reference { text: held.0, source }))
    }
}

fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(file)
}

/// Bytes in memory, which refuse to pass the limit.
pub struct Held(pub Vec<u8>);

impl Held {
    fn copy(&mut self, source: &mut dyn Read) -> io::Result<()> {
        io::copy(source, self).map(|_len| ())
    }
}

impl Write for Held {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.0.len() + bytes.len()) as u64 > MAX_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
