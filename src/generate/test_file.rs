//! One file of a test set.

use std::io;

use crate::generate::stages::Stage;
use crate::generate::text::{Case, InputWriter};
use crate::judge::answer::answer;
use crate::judge::error::TextError;
use crate::judge::layout::Layout;
use crate::judge::options::Options;
use crate::solver::Engine;

pub struct TestFile {
    pub stage: &'static Stage,
    /// What comes before the cases is taken from this one.
    pub head: Case,
    pub cases: Vec<Case>,
}

impl TestFile {
    /// The input that holds just `cases` of this file, and its answers.
    pub fn with_answers(&self, layout: &Layout, cases: &[Case]) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let invalid = |error: TextError| io::Error::other(error.describe("a generated input"));
        let input = self.text(layout, cases);
        let mut answers = Vec::new();
        answer(layout, Options::new(Engine::Auto), &mut &input[..], &mut answers, &mut |_| {})
            .map_err(invalid)?;
        Ok((input, answers))
    }

    /// The input that holds just `cases` of this file.
    pub fn text(&self, layout: &Layout, cases: &[Case]) -> Vec<u8> {
        InputWriter::of(layout, &self.head, cases)
    }

    /// Whether `case` agrees with what this file gives once, for all its cases.
    pub fn can_hold(&self, layout: &Layout, case: &Case) -> bool {
        let shares_walls = layout.head.iter().any(|word| word.is_walls());
        let are_open = self.head.walls.is_none() && case.walls.is_none();
        (!shares_walls || are_open && self.head.values.size == case.values.size)
            && layout.shared_slots().all(|slot| self.head.values[slot] == case.values[slot])
    }
}
