//! Valid inputs: a layout and a seed in, the text of a judge's file out.
//!
//! A [`Recipe`] takes its cases from the random [`sampler`], or lists them all with [`exhaustive`],
//! and [`text`] lays them out. [`test_set()`] makes all the files that a judge would have, in
//! [`stages`]: some are drawn by the sampler too, and some come from [`lists`].

mod bounds;
mod exhaustive;
mod lists;
mod picker;
mod random;
mod sampler;
mod stages;
mod test_file;
mod test_set;
mod text;
mod walls;
mod wanted;

use std::io::Write;

use crate::judge::error::TextError;
use crate::judge::formats::Range;
use crate::judge::layout::slot::{COLUMNS, ROWS};
use crate::judge::layout::{Layout, Word};
use exhaustive::Exhaustive;
use picker::Picker;
pub use picker::Shape;
use random::Random;
pub use sampler::least_size;
use sampler::Sampler;
pub use stages::{Purpose, STAGES};
pub use test_file::TestFile;
pub use test_set::{test_set, Problem};
pub use text::{Case, InputWriter};

/// What is to be generated.
pub struct Recipe<'a> {
    layout: &'a Layout,
    pub cases: u64,
    supply: Supply<'a>,
}

enum Supply<'a> {
    Sampled(Shape, Range),
    Exhaustive(Exhaustive<'a>),
}

impl<'a> Recipe<'a> {
    pub fn sampled(layout: &'a Layout, range: Range, shape: Shape, cases: u64) -> Recipe<'a> {
        Recipe { layout, cases, supply: Supply::Sampled(shape, range) }
    }

    /// Every case in `range`, or why they cannot be listed.
    pub fn exhaustive(layout: &'a Layout, range: Range) -> Result<Recipe<'a>, &'static str> {
        let all = Exhaustive::new(layout, range)?;
        Ok(Recipe { layout, cases: all.cases, supply: Supply::Exhaustive(all) })
    }

    /// The fewest bytes that a case takes.
    pub fn least_bytes(&self) -> u64 {
        let side = match self.supply {
            Supply::Sampled(_, range) => range.least,
            Supply::Exhaustive(_) => 1,
        };
        let [rows, columns] = [ROWS, COLUMNS].map(|it| self.layout.fixed[it].unwrap_or(side));
        let area = || (rows * columns) as u64;
        self.layout.case.iter().map(|&word| if word == Word::Grid { area() } else { 2 }).sum()
    }

    pub fn is_random(&self) -> bool {
        matches!(self.supply, Supply::Sampled(..))
    }

    pub fn write(&self, seed: u64, output: &mut dyn Write) -> Result<(), TextError> {
        let mut text = InputWriter::new(self.layout, output);
        match self.supply {
            Supply::Exhaustive(ref all) => all.write(&mut text)?,
            Supply::Sampled(shape, range) => {
                let picker = Picker { random: Random::new(seed), shape, range };
                let mut sampler = Sampler::new(self.layout, picker);
                text.head(self.cases, &sampler.head)?;
                (0..self.cases).try_for_each(|_| text.case(&sampler.case()))?;
            }
        }
        text.finish()
    }
}
