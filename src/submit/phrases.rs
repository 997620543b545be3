//! What a language must be able to say.
//!
//! A phrase is lines of code that start at the margin. It indents any body that it is given, and
//! adds the imports that it needs. `steps`, `cases`, `grid` and `blocked` name the same things in
//! every language. A default is the spelling that two or more languages share.

use crate::judge::formats::Function;
use crate::listing::Listed;
use crate::submit::code::{braced, indented, lines, under, wrapped, COMMA};
use crate::submit::guard::Requirement;
use crate::submit::operand::{Operand, RowAndColumn};
use crate::submit::parts::Parts;
use crate::submit::plan::Method;

/// A call is no wider than this, so that it fits into a declaration.
pub const CALL_WIDTH: usize = 66;

/// One word of the input, and the variables that it gives.
#[derive(Clone, Copy)]
pub enum InputWord {
    /// 1 is taken from it if it `counts_from_1`.
    Number { name: &'static str, counts_from_1: bool },
    /// A chess name. `word` is what the square is called.
    Name { word: &'static str, row: &'static str, column: &'static str },
}

/// What an algorithm is called with.
#[derive(Clone, Copy)]
pub enum Argument {
    One(Operand),
    /// A size or a square.
    Both(RowAndColumn),
    /// How far it is from the first to the second.
    Offset(Operand, Operand),
    Walls,
}

/// A piece of a printed line. Spaces stand between them.
#[derive(Clone, Copy)]
pub enum Printed<'a> {
    /// It has only letters, digits, spaces, `-` and `.`.
    Text(&'a str),
    Value(&'a str),
}

/// Row `tx` of a map.
pub struct MapRow<'a> {
    pub method: Method,
    pub size: RowAndColumn,
    pub knight: RowAndColumn,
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
    fn give_back(&self, value: &str) -> String {
        format!("return {value};")
    }
    /// What an algorithm returns, as the type that a judge's function does.
    fn as_int(&self, steps: &str) -> String {
        steps.to_string()
    }
    /// One assertion, of one or more `requirements`.
    fn require(&self, requirements: &[Requirement]) -> String;

    // Reading
    /// Reads one or more words, in one statement where the language allows.
    fn read(&self, inputs: &[InputWord]) -> String;
    /// Declares `cases`.
    fn read_count(&self) -> String {
        self.read(&[InputWord::Number { name: "cases", counts_from_1: false }])
    }
    /// For as long as the input has words, reads the `first` ones of a case and runs `body`. If the
    /// input `is_counted`, it also stops after so many `cases`.
    fn each_case(&self, is_counted: bool, first: &[InputWord], body: &str) -> String;
    /// Declares `grid`, which is so many words joined.
    fn grid(&self, rows: Operand) -> String;
    /// Declares the `square` that has the `mark`. `word` is what that square is called.
    fn find_in_grid(
        &self,
        word: &str,
        square: RowAndColumn,
        mark: char,
        columns: Operand,
    ) -> String;

    // Statements
    fn declare(&self, name: &str, value: &str) -> String;
    fn count_up(&self, name: &str, end: Operand, body: &str) -> String {
        braced(&format!("for (int {name} = 0; {name} < {end}; {name}++)"), body)
    }
    fn repeat(&self, times: Operand, body: &str) -> String {
        self.count_up("i", times, body)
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

    // The board
    /// What follows a constant that needs 64 bits.
    fn long_suffix(&self) -> &'static str {
        ""
    }
    /// Makes the `side` hold each of the `coordinates`.
    fn grow(&self, side: Operand, coordinates: &[Operand]) -> String;
    /// Declares `blocked`, with every square open.
    fn no_walls(&self, size: RowAndColumn) -> String;
    /// Declares `blocked`, with the squares of the grid that have the `mark`.
    fn walls_of_grid(&self, size: RowAndColumn, mark: char) -> String;
    /// Adds `x`, `y` to `blocked`.
    fn block(&self, columns: Operand) -> String {
        format!("blocked[x * {columns} + y] = true;")
    }
    /// Runs `read_square` for each of the `walls`, and keeps each `x` and `y`.
    fn keep_list(&self, walls: Operand, read_square: &str) -> String;
    /// Runs `body` for each `x` and `y` that was kept.
    fn each_kept(&self, body: &str) -> String;

    // Answering
    /// A function of the parts. It is named after its `method`, and the `result` that it gives.
    fn call(&self, method: Method, result: &str, arguments: &[Argument]) -> String;
    /// One of two values.
    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String {
        lines([condition, &indented(&format!("? {then}\n: {otherwise}"))])
    }
    /// Declares the map of moves.
    fn declare_map(&self, value: &str) -> String;
    /// What that map has for `tx` and `ty`.
    fn map_entry(&self, columns: Operand) -> String {
        format!("map[tx * {columns} + ty]")
    }

    // Printing
    fn print_line(&self, pieces: &[Printed<'_>]) -> String;
    /// The name of the square that was read as `word`, whose row is in `row`.
    fn name_as_read(&self, word: &str, _row: Operand) -> String {
        word.to_string()
    }
    fn print_row(&self, row: &MapRow<'_>) -> String;
}

impl InputWord {
    /// Whether both are, so that one statement can read them.
    pub fn are_numbers(&self, other: &InputWord) -> bool {
        matches!((self, other), (InputWord::Number { .. }, InputWord::Number { .. }))
    }
}

impl Argument {
    /// Its values, for a language that has no pairs. `spell` writes an operand.
    pub fn flat(self, spell: &dyn Fn(Operand) -> String) -> Vec<String> {
        match self {
            Argument::One(value) | Argument::Offset(Operand::Constant(0), value) => {
                vec![spell(value)]
            }
            Argument::Both((row, column)) => vec![spell(row), spell(column)],
            Argument::Offset(from, to) => vec![format!("{} - {}", spell(to), spell(from))],
            Argument::Walls => vec!["blocked".to_string()],
        }
    }
}

/// A call of the function with that `name`.
pub fn call(name: &str, arguments: impl IntoIterator<Item = Vec<String>>) -> String {
    let arguments = arguments.into_iter().flatten().listed();
    wrapped(&format!("{name}("), &arguments, COMMA, ")", CALL_WIDTH)
}

/// As in `queueSteps`.
pub fn camel_case(first: &str, second: &str) -> String {
    format!("{first}{}{}", second[..1].to_uppercase(), &second[1..])
}
