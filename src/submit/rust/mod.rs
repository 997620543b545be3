//! How Rust spells a submission. What it writes compiles from 1.48 on, in every edition.

pub mod modules;

use crate::judge::formats::Function;
use crate::judge::layout::{Cases, Word};
use crate::submit::code::{braced, in_pairs, less_1_if, lines};
use crate::submit::parts::Edit::{Change, Remove, RemoveLines};
use crate::submit::parts::Parts;
use crate::submit::phrases::{Grid, Input, MapRow, PhraseBook, Printed, RowAndColumn, Walls};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

/// Here only so that the compiler and the lints see the parts.
#[allow(dead_code)]
#[clippy::msrv = "1.48"]
mod parts {
    include!("parts/band.rs");
    include!("parts/formula.rs");
    include!("parts/has_count.rs");
    include!("parts/rectangle.rs");
    mod queue;
    mod queue_map;
}

const PARSE: &str = ".parse::<i64>().unwrap()";

pub struct Rust<'a> {
    pub plan: &'a Plan<'a>,
}

impl Rust<'_> {
    fn has_only_numbers(&self) -> bool {
        !self.plan.layout.is_named() && !self.plan.layout.has(Word::Grid)
    }

    /// The iterator over the input.
    fn items(&self) -> &'static str {
        if self.has_only_numbers() {
            "numbers"
        } else {
            "words"
        }
    }

    fn number(&self) -> String {
        format!(
            "{}.next().unwrap(){}",
            self.items(),
            if self.has_only_numbers() { "" } else { PARSE }
        )
    }

    fn has_optional_count(&self) -> bool {
        self.plan.function.is_none() && self.plan.layout.quirks.cases == Cases::OptionalCount
    }
}

impl PhraseBook for Rust<'_> {
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String {
        let has_count =
            self.has_optional_count().then(|| include_str!("parts/has_count.rs").into());
        Vec::from_iter([main].into_iter().chain(has_count).chain(algorithms)).join("\n")
    }

    fn parts(&self) -> Parts {
        Parts {
            queue: include_str!("parts/queue.rs"),
            queue_map: include_str!("parts/queue_map.rs"),
            band: include_str!("parts/band.rs"),
            rectangle: include_str!("parts/rectangle.rs"),
            formula: include_str!("parts/formula.rs"),
            no_walls: &[Remove(", blocked: &[bool]"), Remove(" && !blocked[index(next)]")],
            narrow: &[],
            no_side: &[
                RemoveLines("The side is 5 or more."),
                Remove("side: i64, "),
                RemoveLines("side - 1"),
            ],
            no_corner: RemoveLines("is_corner"),
            to_the_corner: Change(
                " if is_corner(kx, ky) || is_corner(tx, ty) => 4,",
                " => 4, // The target is the corner.",
            ),
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let cases = self.plan.layout.quirks.cases;
        let mut words = "text.split_whitespace()".to_string();
        let mut before_end = String::new();
        if cases == Cases::UntilEnd {
            before_end = format!("let words = {words}.take_while(|&word| word != \"END\");");
            words = "words".to_string();
        }
        let parsed =
            if self.has_only_numbers() { format!(".map(|it| it{PARSE})") } else { String::new() };
        let peekable = if cases == Cases::One { "" } else { ".peekable()" };
        let body = lines([
            "use std::io::{self, BufWriter, Read, Write};",
            "let mut text = String::new();",
            "io::stdin().read_to_string(&mut text).unwrap();",
            &before_end,
            &format!("let mut {} = {words}{parsed}{peekable};", self.items()),
            "let mut output = BufWriter::new(io::stdout());",
            body,
        ]);
        format!("/// {comment}\n{}", braced("fn main()", &body))
    }

    fn function(&self, function: Function, body: &str) -> String {
        assert!(function == Function::LeetCode, "only LeetCode is known to take Rust");
        let body = lines(["let (tx, ty) = (i64::from(x), i64::from(y));", body]);
        braced("impl Solution", &braced("pub fn min_knight_moves(x: i32, y: i32) -> i32", &body))
    }

    fn give_back(&self, steps: &str) -> String {
        format!("{steps} as i32")
    }

    fn fail(&self, message: &str) -> String {
        format!("panic!(\"{message}\");")
    }

    fn read(&self, inputs: &[Input]) -> String {
        lines(inputs.iter().map(|&input| match input {
            Input::Number { name: "cases", .. } => self.read_count(),
            Input::Number { name, counts_from_1 } => {
                self.declare(name, &(self.number() + less_1_if(counts_from_1)))
            }
            Input::Name { word, row, column } => lines([
                self.declare(word, "words.next().unwrap()"),
                self.declare(row, &format!("{word}[1..]{PARSE} - 1")),
                self.declare(column, &format!("{word}.as_bytes()[0] as i64 - 'a' as i64")),
            ]),
        }))
    }

    fn read_count(&self) -> String {
        let count = match self.has_optional_count() {
            true => format!("if has_count(&text) {{ {} }} else {{ i64::MAX }}", self.number()),
            false => self.number(),
        };
        self.declare("mut cases", &count)
    }

    fn each_case(&self, is_counted: bool, first: &[Input], body: &str) -> String {
        let (test, count) = if is_counted { ("cases > 0 && ", "cases -= 1;") } else { ("", "") };
        let head = format!("while {test}{}.peek().is_some()", self.items());
        braced(&head, &lines([count, &self.read(first), body]))
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "listed.push((x, y));"]);
        lines(["let mut listed = Vec::new();", &self.count_up("_", "walls", &each)])
    }

    fn grid(&self, rows: &str) -> String {
        format!("let grid: String = (0..{rows}).map(|_| words.next().unwrap()).collect();")
    }

    fn grid_len(&self) -> &'static str {
        "grid.len() as i64"
    }

    fn grid_lacks(&self, mark: char) -> String {
        format!("!grid.contains('{mark}')")
    }

    fn find_in_grid(&self, word: &str, square: &RowAndColumn, mark: char, columns: &str) -> String {
        let RowAndColumn { row, column } = square;
        lines([
            format!("let {word} = grid.find('{mark}').unwrap() as i64;"),
            format!("let ({row}, {column}) = ({word} / {columns}, {word} % {columns});"),
        ])
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("let {name} = {value};")
    }

    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        braced(&format!("for {name} in 0..{end}"), body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| braced(" else", it));
        braced(&format!("if {condition}"), then) + &otherwise
    }

    fn max(&self, terms: &[String]) -> String {
        in_pairs("max", terms)
    }

    fn grow(&self, side: &str, value: &str) -> String {
        format!("use std::cmp::max;\n{}", self.declare(side, value))
    }

    fn grow_for_list(&self, RowAndColumn { row: height, column: width }: &RowAndColumn) -> String {
        lines([
            format!("let {height} = listed.iter().map(|&(x, _)| 1 + x).fold({height}, max);"),
            format!("let {width} = listed.iter().map(|&(_, y)| 1 + y).fold({width}, max);"),
        ])
    }

    fn walls(&self, walls: &Walls<'_>) -> String {
        let RowAndColumn { row: height, column: width } = walls.size;
        let all_open = format!("let mut blocked = vec![false; ({height} * {width}) as usize];");
        let mutable = if walls.has_list { "mut " } else { "" };
        let of_grid = match &walls.grid {
            None => all_open,
            Some(Grid { wall, may_be_outgrown: false, .. }) => format!(
                "let {mutable}blocked: Vec<bool> = grid.bytes().map(|mark| mark == b'{wall}').collect();"
            ),
            Some(grid @ Grid { wall, .. }) => {
                let index = grid.index_on(width);
                let block = format!("blocked[({index}) as usize] = mark == b'{wall}';");
                lines([all_open, braced("for (at, mark) in (0..).zip(grid.bytes())", &block)])
            }
        };
        let block = format!("blocked[(x * {width} + y) as usize] = true;");
        let of_list = braced("for &(x, y) in &listed", &block);
        lines([of_grid].into_iter().chain(walls.has_list.then_some(of_list)))
    }

    fn call(&self, method: Method, arguments: &[String]) -> String {
        format!("{}_steps({})", method.name(), arguments.join(", "))
    }

    fn arguments(&self, RowAndColumn { row, column }: &RowAndColumn) -> Vec<String> {
        vec![format!("({row}, {column})")]
    }

    fn walls_argument(&self) -> &'static str {
        "&blocked"
    }

    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String {
        self.branch(condition, then, Some(otherwise))
    }

    fn queue_map(&self, arguments: &str) -> String {
        format!("let map = queue_map({arguments});")
    }

    fn map_entry(&self, columns: &str) -> String {
        format!("map[(tx * {columns} + ty) as usize]")
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        if pieces.is_empty() {
            return "writeln!(output).unwrap();".to_string();
        }
        let (mut pattern, mut values) = (Vec::new(), String::new());
        for piece in pieces {
            match *piece {
                Printed::Text(text) => pattern.push(text),
                Printed::Value(value) => {
                    pattern.push("{}");
                    values += &format!(", {value}");
                }
            }
        }
        format!("writeln!(output, \"{}\"{values}).unwrap();", pattern.join(" "))
    }

    fn print_row(&self, row: &MapRow<'_>) -> String {
        print::square_by_square(self, row, |piece, width, adds_space| {
            let space = if adds_space { " " } else { "" };
            let arguments = match (piece, width) {
                (Printed::Text(text), _) => format!("\"{text:width$}{space}\""),
                (Printed::Value(value), 0) => format!("\"{{}}{space}\", {value}"),
                (Printed::Value(value), _) => format!("\"{{:<{width}}}{space}\", {value}"),
            };
            format!("write!(output, {arguments}).unwrap();")
        })
    }
}
