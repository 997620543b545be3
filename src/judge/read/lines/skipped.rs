//! Counts what is skipped between one input and the next, so that no case goes with it (rule 5).

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::{Layout, Word};
use crate::judge::read::lines::heading::Follows;
use crate::judge::read::text::token::{self, is_blank, Meaning, COLONS};
use crate::judge::read::text::Line;

/// The outputs and explanations that follow one input.
pub struct Skipped<'a> {
    layout: &'a Layout,
    /// The answers of that input that no output has shown yet.
    answers_due: u64,
    /// The bare values that are no answers, and the line of the first.
    further: u64,
    first_further_line: Option<u64>,
    /// The last heading, and its line.
    follows: Follows,
    heading_line: u64,
    /// Whether that heading has had no text yet, and whether it is the one that ended the input.
    is_at_heading: bool,
    is_first_heading: bool,
    tally: LineTally,
}

/// What one line holds, so far.
#[derive(Default)]
struct LineTally {
    /// These count from its last colon. The colon of a label, as in `"x": 5`, is none.
    /// The first has those that could be answers, and the second those that only a case has.
    answers: u64,
    other_values: u64,
    has_other_text: bool,
    /// Whether an answer came before any other text, as in `4 moves`.
    starts_with_answer: bool,
    /// The values that it ends in, with only blanks between them.
    last_values: u64,
    /// Whether anything else has come since the last of those.
    is_after_mark: bool,
}

impl<'a> Skipped<'a> {
    pub fn new(layout: &'a Layout, answers_due: u64, follows: Follows, line: u64) -> Skipped<'a> {
        Skipped {
            layout,
            answers_due,
            further: 0,
            first_further_line: None,
            follows,
            heading_line: line,
            is_at_heading: true,
            is_first_heading: true,
            tally: LineTally::default(),
        }
    }

    pub fn add_heading(&mut self, follows: Follows, line: u64) {
        self.follows = follows;
        self.heading_line = line;
        self.is_at_heading = true;
        self.is_first_heading = false;
    }

    /// Takes a line or its next piece, and refuses it if that could make a case.
    pub fn add(&mut self, line: &Line) -> Result<(), TextError> {
        self.tally.add(&line.text, self.layout);
        if line.is_cut {
            return Ok(());
        }
        let tally = std::mem::take(&mut self.tally);
        let is_output = self.follows == Follows::Output;
        let is_below = line.number != self.heading_line;
        let is_bare = !tally.has_other_text && (is_output || is_below);
        let width = self.values_of_a_case();
        let is_row_of_map = self.layout.is_map && is_output && is_bare;
        if is_below && !is_row_of_map && width >= 2 && tally.last_values >= width {
            return Err(may_be_a_case(line.number));
        }
        let is_answer =
            tally.starts_with_answer || self.layout.quirks.sentence && tally.answers > 0;
        let opens_output = is_output && self.is_at_heading && is_answer;
        self.is_at_heading &= tally.answers == 0 && !tally.has_other_text;
        if opens_output && !self.is_first_heading && self.answers_due == 0 {
            let cause = "this output has no case; put \"Input:\" just before the values of its \
                         case, or remove it";
            return Err(Fault::new(Kind::Unclear, self.heading_line, cause).into());
        }
        if !is_bare {
            self.answers_due = self.answers_due.saturating_sub(opens_output.into());
            return Ok(());
        }
        let answers = if is_output { tally.answers.min(self.answers_due) } else { 0 };
        self.answers_due -= answers;
        let further = tally.answers - answers + tally.other_values;
        if further == 0 {
            return Ok(());
        }
        self.further += further;
        let first_line = *self.first_further_line.get_or_insert(line.number);
        if self.further < width {
            return Ok(());
        }
        Err(may_be_a_case(if further >= width { line.number } else { first_line }))
    }

    /// The fewest that a case has. A grid counts only if there is nothing else.
    fn values_of_a_case(&self) -> u64 {
        self.layout.case.iter().filter(|&&word| word != Word::Grid).count().max(1) as u64
    }
}

impl LineTally {
    fn add(&mut self, text: &str, layout: &Layout) {
        let mut follows_label = false;
        for (index, stretch) in text.split(COLONS).enumerate() {
            if index > 0 && !follows_label {
                *self = LineTally::default();
            }
            follows_label = false;
            for piece in stretch.split_inclusive(token::is_separator) {
                let word = piece.trim_end_matches(token::is_separator);
                for (meaning, _) in token::parts(word, layout) {
                    self.add_token(word, meaning, layout);
                    follows_label = matches!(meaning, Meaning::Label(_));
                }
                self.is_after_mark |= !piece[word.len()..].chars().all(is_blank);
            }
        }
    }

    fn add_token(&mut self, word: &str, meaning: Meaning, layout: &Layout) {
        let is_row_of_grid = || {
            layout.case == [Word::Grid] && word.chars().all(|it| layout.marks.text().contains(it))
        };
        match meaning {
            Meaning::Number(_) => self.answers += 1,
            Meaning::Name(_) => self.other_values += 1,
            Meaning::Other if word.eq_ignore_ascii_case(&layout.unreachable) => self.answers += 1,
            Meaning::Other if is_row_of_grid() => self.other_values += 1,
            Meaning::Other => self.has_other_text = true,
            Meaning::Hyphen | Meaning::Label(_) | Meaning::Equals | Meaning::End => {}
        }
        self.starts_with_answer |= self.answers > 0 && !self.has_other_text;
        let before = if std::mem::take(&mut self.is_after_mark) { 0 } else { self.last_values };
        self.last_values = if meaning.is_value() { before + 1 } else { 0 };
    }
}

pub fn may_be_a_case(line: u64) -> TextError {
    let cause = "this line follows an output, but it may be a case; \
                 put \"Input:\" before it, or remove it";
    Fault::new(Kind::Unclear, line, cause).into()
}
