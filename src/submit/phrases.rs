//! What a language must be able to say. The compiler sees to it that each one can.
//!
//! A phrase is lines of code, which are indented later, and may start with the imports that it
//! needs. `steps`, `cases`, `grid`, `listed`, `blocked` and `map` name the same things in all.

use crate::judge::formats::Function;
use crate::submit::plan::{Corners, Method};

/// A row and a column, or the numbers of each, as the submission spells them.
#[derive(Clone)]
pub struct RowAndColumn {
    pub row: String,
    pub column: String,
}

/// What stands round the body of a function that a judge calls.
#[derive(Clone, Copy)]
pub struct Frame {
    /// It gives the arguments the names that a `main` would read them into.
    pub before: &'static str,
    pub after: &'static str,
}

/// A function that a submission carries.
#[derive(Clone, Copy)]
pub enum Part {
    Steps(Method),
    QueueMap,
    /// What reads the input. Each is named after what it reads.
    OptionalCount,
    Letter,
    Marks,
    Number,
    SignedNumber,
}

/// What a part may leave out.
#[derive(Clone, Copy)]
pub struct Needs {
    pub has_walls: bool,
    pub has_names: bool,
    pub stops_at_end: bool,
    pub corners: Corners,
}

/// Where a case's blocked squares come from.
pub struct Walls<'a> {
    /// The board's size, after any growth.
    pub size: &'a RowAndColumn,
    pub grid: Option<Grid<'a>>,
    pub has_list: bool,
}

pub struct Grid<'a> {
    pub size: &'a RowAndColumn,
    /// The mark of a blocked square.
    pub wall: char,
    /// Whether the board may have grown past it.
    pub may_be_outgrown: bool,
}

pub trait PhraseBook {
    /// The sections of a source, in the order that the language wants.
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> Vec<String>;
    fn part(&self, part: Part, needs: Needs) -> String;
    /// A program that runs `body`, under a comment that says what it does.
    fn main(&self, comment: &str, body: &str, needs: Needs) -> String;
    fn frame(&self, function: Function) -> Frame;
    /// The end of a body that is not an endless loop.
    fn done(&self) -> &'static str;
    /// The end of a judge's function.
    fn give_back(&self, steps: &str) -> String;

    // Reading
    fn number(&self) -> &'static str;
    fn signed_number(&self) -> &'static str;
    fn letter(&self) -> &'static str;
    /// The number of cases, in a format where people may leave it out.
    fn optional_count(&self) -> &'static str;
    /// Reads a count, and then runs `read_square` for each `x` and `y` of `listed`.
    fn list(&self, read_square: &str) -> String;
    fn grid(&self, size: &RowAndColumn, marks: &str) -> String;
    fn find_in_grid(&self, square: &RowAndColumn, mark: char, columns: &str) -> String;

    // Statements
    fn declare(&self, name: &str, value: &str) -> String;
    fn declare_two(&self, names: [&str; 2], values: [&str; 2]) -> String;
    fn repeat(&self, count: &str, body: &str) -> String;
    fn repeat_for_ever(&self, body: &str) -> String;
    fn count_up(&self, name: &str, end: &str, body: &str) -> String;
    /// Each branch is one statement.
    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String;
    /// On `condition`, runs `instead` and goes on to the next case.
    fn skip_case(&self, condition: &str, instead: &str) -> String;

    // The board
    /// A fixed number, of the same type as one that is read.
    fn literal(&self, value: i64) -> String;
    fn max(&self, a: &str, b: &str) -> String;
    /// Declares a side that may grow again, for the list.
    fn grow(&self, side: &str, value: &str) -> String;
    fn grow_square_for_list(&self, side: &str) -> String;
    fn grow_rectangle_for_list(&self, size: &RowAndColumn) -> String;
    /// Declares `blocked`, a flat array.
    fn walls(&self, walls: &Walls<'_>) -> String;

    // Answering
    fn function_name(&self, method: Method) -> &'static str;
    /// A size or a square, as arguments.
    fn argument(&self, value: &RowAndColumn) -> String;
    fn walls_argument(&self) -> &'static str;
    /// One of two values.
    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String;
    /// Declares `map`, a flat array of moves.
    fn queue_map(&self, arguments: &str) -> String;
    fn map_entry(&self, index: &str) -> String;

    // Printing. Text has only letters, digits, `-` and spaces, and perhaps a last newline.
    fn print_text(&self, text: &str) -> String;
    /// Prints `steps`, padded on the right to `width`, and then `after`.
    fn print_steps(&self, width: usize, after: &str) -> String;
    fn print_sentence(&self, knight: &RowAndColumn, target: &RowAndColumn) -> String;
}

/// Joins phrases, of which some may be empty.
pub fn lines(code: impl IntoIterator<Item = String>) -> String {
    code.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
}
