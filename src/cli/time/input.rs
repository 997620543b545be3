//! One input to time, which is a file or is generated, and is held in memory.

use std::path::{Path, PathBuf};

use crate::cli::dialect::Dialect;
use crate::cli::held::{self, Held, MAX_BYTES, TOO_LARGE};
use crate::cli::solutions::warn_of_skipped;
use crate::generate::Recipe;
use crate::trial::{naming, Trial};
use crate::wording::input_name;

pub struct Input<'a> {
    pub name: String,
    pub dialect: Dialect,
    /// The size that it is generated at, if it is generated.
    pub size: Option<i64>,
    origin: Origin<'a>,
}

enum Origin<'a> {
    /// It is `-` for standard input.
    File(PathBuf),
    Generated {
        recipe: Recipe<'a>,
        seed: u64,
    },
}

impl<'a> Input<'a> {
    pub fn of_file(path: PathBuf, chosen: Option<&Dialect>) -> Input<'a> {
        let name = input_name(path.as_os_str());
        let dialect = Dialect::of_input(&path, chosen);
        Input { name, dialect, size: None, origin: Origin::File(path) }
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
        let read =
            |path: &Path| held::read(path).map_err(|it| it.describe(&input_name(path.as_os_str())));
        let input = match &self.origin {
            Origin::File(path) => read(path)?,
            Origin::Generated { recipe, seed } => {
                let mut held = Held::default();
                recipe
                    .write(*seed, &mut held)
                    .map_err(|_| format!("{}: {TOO_LARGE}", self.name))?;
                held.bytes
            }
        };
        let (layout, comparison) = (&self.dialect.layout, self.dialect.comparison());
        let mut trial = Trial { layout, comparison, input, expected: None };
        let answers = match &self.origin {
            Origin::File(path) if path.as_os_str() != "-" => naming::answers(path, warn_of_skipped),
            _ => None,
        };
        trial.expected = answers.as_deref().map(read).transpose()?;
        Ok((trial, answers.map(|path| input_name(path.as_os_str()))))
    }
}
