//! What a language must be able to say.
//!
//! A phrase is lines of code that start at the margin. It indents any body that it is given, and may
//! have lines for the imports that it needs. `steps`, `cases`, `grid` and `blocked` name the
//! same things in every language. A default is the spelling that two or more languages share.

use crate::judge::formats::Function;
use crate::submit::code::{braced, indented, lines};
use crate::submit::plan::{Corners, Method};

/// A row and a column, or the numbers of each, as the submission spells them.
#[derive(Clone)]
pub struct RowAndColumn {
    pub row: String,
    pub column: String,
}

/// A function that a submission carries.
#[derive(Clone, Copy)]
pub enum Part {
    Steps(Method),
    QueueMap,
    /// The rest read the input. Each is named after what it reads.
    Separators,
    Number,
    Letter,
    Marks,
    OptionalCount,
}

/// What a part may leave out.
#[derive(Clone, Copy)]
pub struct Needs {
    pub has_walls: bool,
    pub has_names: bool,
    pub has_signs: bool,
    pub is_map: bool,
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

impl Grid<'_> {
    /// Where its mark number `at` is in the flat array of a board that is `width` wide.
    pub fn index_on(&self, width: &str) -> String {
        let columns = &self.size.column;
        if self.may_be_outgrown {
            format!("at / {columns} * {width} + at % {columns}")
        } else {
            "at".to_string()
        }
    }
}

/// Row `tx` of a map.
pub struct MapRow<'a> {
    pub method: Method,
    pub size: &'a RowAndColumn,
    pub knight: &'a RowAndColumn,
    /// The moves to its square in column `ty`.
    pub steps: &'a str,
    /// The spaces after each number, as a format's quirks give them.
    pub padding: Option<usize>,
    /// What is printed for unreachable, if that is not -1.
    pub word: Option<&'a str>,
}

pub trait PhraseBook {
    /// A whole source, with its sections in the order that the language wants.
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> String;
    fn part(&self, part: Part, needs: Needs) -> String;
    /// A program that runs `body`, under a comment that says what it does.
    fn main(&self, comment: &str, body: &str, needs: Needs) -> String;
    /// The function that a judge calls. It gives its arguments the names that `main` would use.
    fn function(&self, function: Function, body: &str) -> String;
    /// The end of a body that is not an endless loop.
    fn done(&self) -> &'static str {
        ""
    }
    /// The end of a judge's function.
    fn give_back(&self, steps: &str) -> String;
    /// Ends the program with a failing status, because of a bad size or square.
    fn refuse(&self) -> &'static str;

    // Reading
    fn number(&self) -> &'static str {
        "number()"
    }
    fn letter(&self) -> &'static str {
        "letter()"
    }
    /// The number of cases, in a format where people may leave it out. A judge never does.
    fn optional_count(&self) -> &'static str {
        self.number()
    }
    /// Reads a count, and then runs `read_square` for each blocked square. It keeps each `x` and `y`.
    fn list(&self, read_square: &str) -> String;
    fn grid(&self, size: &RowAndColumn, marks: &str) -> String;
    /// Declares the `square` that has the `mark`. The program fails if none has.
    fn find_in_grid(&self, square: &RowAndColumn, mark: char, columns: &str) -> String;

    // Statements
    fn declare(&self, name: &str, value: &str) -> String;
    fn declare_two(&self, names: [&str; 2], values: [&str; 2]) -> String;
    fn repeat(&self, count: &str, body: &str) -> String;
    fn repeat_for_ever(&self, body: &str) -> String {
        braced("while (true)", body)
    }
    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        braced(&format!("for (int {name} = 0; {name} < {end}; {name}++)"), body)
    }
    /// Each branch is one phrase.
    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String;
    /// On `condition`, runs `instead` and goes on to the next case.
    fn skip_case(&self, condition: &str, instead: &str) -> String {
        braced(&format!("if ({condition})"), &lines([instead, "continue;"]))
    }
    fn any_of(&self, conditions: &[String]) -> String {
        conditions.join(" || ")
    }
    fn all_of(&self, conditions: &[String]) -> String {
        conditions.join(" && ")
    }

    // The board
    /// A fixed number, of the same type as one that is read.
    fn literal(&self, value: i64) -> String {
        value.to_string()
    }
    /// The greatest of two or more values.
    fn max(&self, terms: &[String]) -> String;
    /// Declares a side that may grow again, for the list.
    fn grow(&self, side: &str, value: &str) -> String {
        self.declare(side, value)
    }
    fn grow_square_for_list(&self, side: &str) -> String;
    fn grow_rectangle_for_list(&self, size: &RowAndColumn) -> String;
    /// Declares `blocked`.
    fn walls(&self, walls: &Walls<'_>) -> String;

    // Answering
    fn call(&self, method: Method, arguments: &[String]) -> String;
    /// A size or a square, as arguments.
    fn arguments(&self, RowAndColumn { row, column }: &RowAndColumn) -> Vec<String> {
        vec![row.clone(), column.clone()]
    }
    fn walls_argument(&self) -> &'static str {
        "blocked"
    }
    /// One of two values.
    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String {
        lines([condition, &indented(&format!("? {then}\n: {otherwise}"))])
    }
    /// Declares the map of moves.
    fn queue_map(&self, arguments: &str) -> String;
    /// What that map has for `tx` and `ty`.
    fn map_entry(&self, columns: &str) -> String {
        format!("map[tx * {columns} + ty]")
    }

    // Printing. Text has only letters, digits, `-` and spaces, and perhaps a last newline.
    fn print_text(&self, text: &str) -> String;
    /// Prints `steps`, padded on the right to `width`, and then `after`.
    fn print_steps(&self, width: usize, after: &str) -> String;
    fn print_sentence(&self, knight: &RowAndColumn, target: &RowAndColumn) -> String;
    /// Prints a whole row, in a language that is too slow to print a square at a time.
    fn print_row(&self, _: &MapRow<'_>) -> Option<String> {
        None
    }
}
