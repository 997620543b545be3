//! One input to time, which is a file or is generated, and is held in memory.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::dialect::Dialect;
use crate::cli::solutions::warn_of_skipped;
use crate::generate::Recipe;
use crate::judge::error::TextError;
use crate::trial::{naming, Trial};
use crate::wording::input_name;

const MAX_BYTES: u64 = 1 << 30;
const TOO_LARGE: &str = "time holds each input in memory, and is limited to 1 GiB a file";

pub struct Input<'a> {
    pub name: String,
    pub dialect: Dialect,
    /// The size that it is generated at, if it is generated.
    pub size: Option<i64>,
    origin: Origin<'a>,
}

enum Origin<'a> {
    File(PathBuf),
    Stdin,
    Generated { recipe: Recipe<'a>, seed: u64 },
}

impl<'a> Input<'a> {
    pub fn of_file(path: PathBuf, chosen: Option<&Dialect>) -> Input<'a> {
        let name = input_name(path.as_os_str());
        let dialect = Dialect::of_input(&path, chosen);
        let file = (path.as_os_str() != "-").then_some(path);
        let origin = file.map_or(Origin::Stdin, Origin::File);
        Input { name, dialect, size: None, origin }
    }

    pub fn generated(
        dialect: &Dialect,
        recipe: Recipe<'a>,
        size: i64,
        seed: u64,
    ) -> Result<Self, String> {
        if recipe.cases.saturating_mul(recipe.least_bytes()) > MAX_BYTES {
            return Err(format!("{} cases of size {size} are too many: {TOO_LARGE}", recipe.cases));
        }
        let name = format!("N={size}");
        let origin = Origin::Generated { recipe, seed };
        Ok(Input { name, dialect: dialect.clone(), size: Some(size), origin })
    }

    /// Brings it into memory, with its expected file and that file's name if it has one.
    pub fn load(&self) -> Result<(Trial<'_>, Option<String>), String> {
        let input = read(&self.name, |buffer| match &self.origin {
            Origin::File(path) => io::copy(&mut open(path)?, buffer).map(drop),
            Origin::Stdin => io::copy(&mut io::stdin(), buffer).map(drop),
            Origin::Generated { recipe, seed } => {
                recipe.write(*seed, buffer).map_err(|_| io::Error::other(TOO_LARGE))
            }
        })?;
        let (layout, comparison) = (&self.dialect.layout, self.dialect.comparison());
        let mut trial = Trial { layout, comparison, input, expected: None };
        let Origin::File(path) = &self.origin else { return Ok((trial, None)) };
        let Some(path) = naming::answers(path, warn_of_skipped) else { return Ok((trial, None)) };
        let name = input_name(path.as_os_str());
        trial.expected = Some(read(&name, |buffer| io::copy(&mut open(&path)?, buffer).map(drop))?);
        Ok((trial, Some(name)))
    }
}

fn read(name: &str, fill: impl FnOnce(&mut Bounded) -> io::Result<()>) -> Result<Vec<u8>, String> {
    let mut buffer = Bounded::default();
    fill(&mut buffer).map(|()| buffer.bytes).map_err(|cause| TextError::Read(cause).describe(name))
}

fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(file)
}

/// Bytes in memory, which refuse to pass the limit.
#[derive(Default)]
pub struct Bounded {
    pub bytes: Vec<u8>,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.bytes.len() + bytes.len()) as u64 > MAX_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
