//! What a language must be able to say.
//!
//! A phrase is lines of code that start at the margin. It indents any body that it is given, and may
//! have lines for the imports that it needs. `steps`, `cases`, `grid` and `blocked` name the
//! same things in every language. A default is the spelling that two or more languages share.

use crate::judge::formats::Function;
use crate::submit::code::{braced, indented, lines, under};
use crate::submit::parts::Parts;
use crate::submit::plan::Method;

/// A row and a column, or the numbers of each, as the submission spells them.
#[derive(Clone)]
pub struct RowAndColumn {
    pub row: String,
    pub column: String,
}

/// One word of the input, and the variables that it gives.
#[derive(Clone, Copy)]
pub enum Input {
    /// 1 is taken from it if it `counts_from_1`.
    Number { name: &'static str, counts_from_1: bool },
    /// A chess name. `word` is what the square is called.
    Name { word: &'static str, row: &'static str, column: &'static str },
}

/// A piece of a printed line. Spaces stand between them.
#[derive(Clone, Copy)]
pub enum Printed<'a> {
    /// It has only letters, digits, spaces, `-` and `.`.
    Text(&'a str),
    Value(&'a str),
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
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String;
    fn parts(&self) -> Parts;
    /// A program that cuts its input into words and runs `body`. A comment says what it does.
    fn main(&self, comment: &str, body: &str) -> String;
    /// The function that a judge calls. It gives its arguments the names that `main` would use.
    fn function(&self, function: Function, body: &str) -> String;
    /// The end of a judge's function.
    fn give_back(&self, steps: &str) -> String {
        format!("return {steps};")
    }
    /// Ends the program with a failing status, and says why.
    fn fail(&self, message: &str) -> String;

    // Reading
    fn read(&self, inputs: &[Input]) -> String;
    /// Declares `cases`.
    fn read_count(&self) -> String {
        self.read(&[Input::Number { name: "cases", counts_from_1: false }])
    }
    /// For as long as the input has words, reads the `first` ones of a case and runs `body`. If the
    /// input `is_counted`, it also stops after so many `cases`.
    fn each_case(&self, is_counted: bool, first: &[Input], body: &str) -> String;
    /// Runs `read_square` for each of the `walls`. It keeps each `x` and `y`.
    fn list(&self, read_square: &str) -> String;
    /// Declares `grid`, which is so many words joined.
    fn grid(&self, rows: &str) -> String;
    fn grid_len(&self) -> &'static str;
    fn grid_lacks(&self, mark: char) -> String;
    /// Declares the `square` that has the `mark`. `word` is what that square is called.
    fn find_in_grid(&self, word: &str, square: &RowAndColumn, mark: char, columns: &str) -> String;

    // Statements
    fn declare(&self, name: &str, value: &str) -> String;
    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        braced(&format!("for (int {name} = 0; {name} < {end}; {name}++)"), body)
    }
    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| under("else", it));
        lines([under(&format!("if ({condition})"), then), otherwise])
    }
    fn any_of(&self, conditions: &[String]) -> String {
        conditions.join(" || ")
    }
    fn all_of(&self, conditions: &[String]) -> String {
        conditions.join(" && ")
    }
    /// Whether any of one or more `values` is `<` or `>` a bound.
    fn any_is(&self, values: &[&str], sign: char, bound: i64) -> String {
        self.any_of(&Vec::from_iter(values.iter().map(|value| format!("{value} {sign} {bound}"))))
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
    /// Makes the sides hold each listed square. On a square board they are one variable.
    fn grow_for_list(&self, size: &RowAndColumn) -> String;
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

    // Printing
    fn print_line(&self, pieces: &[Printed<'_>]) -> String;
    /// The name of the square that was read as `word`, whose row is in `row`.
    fn name_as_read(&self, word: &str, _row: &str) -> String {
        word.to_string()
    }
    fn print_row(&self, row: &MapRow<'_>) -> String;
}
