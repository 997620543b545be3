//! Watches the lines that follow an output's heading, so that no case is skipped with them.

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::Layout;
use crate::judge::read::text::token::{self, Meaning, COLONS};
use crate::judge::read::text::Line;

/// What a line holds after its last colon. The colon of a label, as in `"x": 5`, does not count.
#[derive(Default)]
pub struct SkippedLine {
    values: usize,
    has_other_text: bool,
    has_colon: bool,
}

impl SkippedLine {
    /// Takes a line or its next piece, and refuses a line that could be a case.
    pub fn add(&mut self, line: &Line, layout: &Layout) -> Result<(), TextError> {
        let mut follows_label = false;
        for (index, stretch) in line.text.split(COLONS).enumerate() {
            if index > 0 && !follows_label {
                *self = SkippedLine { has_colon: true, ..SkippedLine::default() };
            }
            follows_label = false;
            for meaning in token::meanings(stretch, layout) {
                self.values += usize::from(meaning.is_value());
                self.has_other_text |= meaning == Meaning::Other;
                follows_label = matches!(meaning, Meaning::Label(_));
            }
        }
        if line.is_cut {
            return Ok(());
        }
        let SkippedLine { values, has_other_text, has_colon } = std::mem::take(self);
        let is_row_of_map = layout.is_map && !has_colon;
        if values < 2 || has_other_text || is_row_of_map {
            return Ok(());
        }
        let cause = "this line follows an output, but it may be a case; \
                     put \"Input:\" before it, or remove it";
        Err(Fault::new(Kind::Unclear, line.number, cause).into())
    }
}
