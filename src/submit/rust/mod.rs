//! How Rust spells a submission. What it writes compiles from 1.48 on, in every edition.

pub mod modules;

use crate::judge::formats::Function;
use crate::judge::layout::{Cases, Word};
use crate::listing::Listed;
use crate::submit::code::{
    assignment, braced, less_1_if, lines, operator, wrapped, Imports, COMMA, WIDTH,
};
use crate::submit::guard::Requirement;
use crate::submit::operand::{each_compared, spelled, Operand, RowAndColumn};
use crate::submit::parts::Parts;
use crate::submit::phrases::{self, Argument, InputWord, MapRow, PhraseBook, Printed};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

/// Here only so that the compiler and the lints see the parts.
#[allow(dead_code)]
#[clippy::msrv = "1.48"]
mod parts {
    include!("parts/band.rs");
    include!("parts/has_count.rs");
    include!("parts/rectangle.rs");
    mod corner;
    mod corner_map;
    mod endless;
    mod queue;
    mod queue_map;
    mod square;
}

const PARSE: &str = ".parse::<i64>().unwrap()";

pub struct Rust<'a> {
    pub plan: &'a Plan<'a>,
    pub imports: &'a Imports,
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

    fn read_numbers(&self, inputs: &[InputWord]) -> String {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for input in inputs {
            let &InputWord::Number { name, counts_from_1 } = input else { continue };
            names.push(name);
            values.push(format!("next(){}", less_1_if(counts_from_1)));
        }
        let (names, values) =
            (format!("let ({})", names.join(", ")), format!("({});", values.join(", ")));
        lines([format!("let mut next = || {};", self.number()), assignment(&names, &values)])
    }

    fn has_optional_count(&self) -> bool {
        self.plan.function.is_none() && self.plan.layout.quirks.cases == Cases::OptionalCount
    }
}

impl PhraseBook for Rust<'_> {
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String {
        let has_count =
            self.has_optional_count().then(|| include_str!("parts/has_count.rs").into());
        [main].into_iter().chain(has_count).chain(algorithms).listed().join("\n")
    }

    fn parts(&self) -> Parts {
        Parts {
            queue: include_str!("parts/queue.rs"),
            queue_map: include_str!("parts/queue_map.rs"),
            band: include_str!("parts/band.rs"),
            rectangle: include_str!("parts/rectangle.rs"),
            square: include_str!("parts/square.rs"),
            corner: include_str!("parts/corner.rs"),
            corner_map: include_str!("parts/corner_map.rs"),
            endless: include_str!("parts/endless.rs"),
            import: "use ",
            no_walls: &[(", blocked: &[bool]", ""), (" && !blocked[index(next)]", "")],
            narrow: &[],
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
        self.imports.add("use std::io::{self, BufWriter, Read, Write};");
        let body = lines([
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

    fn give_back(&self, value: &str) -> String {
        value.to_string()
    }

    fn as_int(&self, steps: &str) -> String {
        format!("{steps} as i32")
    }

    fn require(&self, requirements: &[Requirement]) -> String {
        let terms = |requirement: &Requirement| match requirement {
            Requirement::Within(values, side) if values.len() > 2 => {
                vec![format!(
                    "[{}].iter().all(|at| (0..{side}).contains(at))",
                    spelled(values).join(", ")
                )]
            }
            Requirement::Within(values, side) => {
                values.iter().map(|at| format!("(0..{side}).contains(&{at})")).listed()
            }
            Requirement::AtLeast(values, least) => each_compared(values, ">=", *least),
            Requirement::AtMost(values, most) => each_compared(values, "<=", *most),
            Requirement::GridHasSize((rows, columns)) => {
                vec![format!("grid.len() as i64 == {rows} * {columns}")]
            }
            // To look for it fails by itself.
            Requirement::GridHasMark(_) => Vec::new(),
        };
        wrapped(
            "assert!(",
            &requirements.iter().flat_map(terms).listed(),
            operator("&& "),
            ");",
            WIDTH,
        )
    }

    fn read(&self, inputs: &[InputWord]) -> String {
        lines(inputs.chunk_by(InputWord::are_numbers).map(|inputs| match *inputs {
            [InputWord::Number { name, counts_from_1 }] => {
                self.declare(name, &(self.number() + less_1_if(counts_from_1)))
            }
            [InputWord::Name { word, row, column }] => lines([
                self.declare(word, "words.next().unwrap()"),
                self.declare(row, &format!("{word}[1..]{PARSE} - 1")),
                self.declare(column, &format!("{word}.as_bytes()[0] as i64 - 'a' as i64")),
            ]),
            _ => self.read_numbers(inputs),
        }))
    }

    fn read_count(&self) -> String {
        let count = match self.has_optional_count() {
            true => format!("if has_count(&text) {{ {} }} else {{ i64::MAX }}", self.number()),
            false => self.number(),
        };
        self.declare("cases", &count)
    }

    fn each_case(&self, is_counted: bool, first: &[InputWord], body: &str) -> String {
        let (items, body) = (self.items(), lines([&self.read(first), body]));
        if !is_counted {
            return braced(&format!("while {items}.peek().is_some()"), &body);
        }
        let at_the_end = self.branch(&format!("{items}.peek().is_none()"), "break;", None);
        self.repeat(Operand::Variable("cases"), &lines([at_the_end, body]))
    }

    fn grid(&self, rows: Operand) -> String {
        format!("let grid: String = (0..{rows}).map(|_| words.next().unwrap()).collect();")
    }

    fn find_in_grid(
        &self,
        word: &str,
        (row, column): RowAndColumn,
        mark: char,
        columns: Operand,
    ) -> String {
        lines([
            format!("let {word} = grid.find('{mark}').unwrap() as i64;"),
            format!("let ({row}, {column}) = ({word} / {columns}, {word} % {columns});"),
        ])
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("let {name} = {value};")
    }

    fn count_up(&self, name: &str, end: Operand, body: &str) -> String {
        braced(&format!("for {name} in 0..{end}"), body)
    }

    fn repeat(&self, times: Operand, body: &str) -> String {
        self.count_up("_", times, body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| braced(" else", it));
        braced(&format!("if {condition}"), then) + &otherwise
    }

    fn grow(&self, side: Operand, coordinates: &[Operand]) -> String {
        let maxima: String = coordinates.iter().map(|at| format!(".max({at} + 1)")).collect();
        format!("let {side} = {side}{maxima};")
    }

    fn no_walls(&self, (rows, columns): RowAndColumn) -> String {
        format!("let mut blocked = vec![false; ({rows} * {columns}) as usize];")
    }

    fn walls_of_grid(&self, _size: RowAndColumn, mark: char) -> String {
        let mutable = if self.plan.keeps_list() { "mut " } else { "" };
        format!("let {mutable}blocked: Vec<bool> = grid.bytes().map(|mark| mark == b'{mark}').collect();")
    }

    fn block(&self, columns: Operand) -> String {
        format!("blocked[(x * {columns} + y) as usize] = true;")
    }

    fn keep_list(&self, walls: Operand, read_square: &str) -> String {
        let each = lines([read_square, "listed.push((x, y));"]);
        lines(["let mut listed = Vec::new();", &self.repeat(walls, &each)])
    }

    fn each_kept(&self, body: &str) -> String {
        braced("for &(x, y) in &listed", body)
    }

    fn call(&self, method: Method, result: &str, arguments: &[Argument]) -> String {
        let spell = |&argument: &Argument| match argument {
            Argument::Both(pair) => vec![tuple(pair)],
            Argument::Walls => vec!["&blocked".to_string()],
            _ => argument.flat(&|it| it.to_string()),
        };
        phrases::call(&format!("{}_{result}", method.name()), arguments.iter().map(spell))
    }

    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String {
        self.branch(condition, then, Some(otherwise))
    }

    fn declare_map(&self, value: &str) -> String {
        self.declare("map", value)
    }

    fn map_entry(&self, columns: Operand) -> String {
        format!("map[(tx * {columns} + ty) as usize]")
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        if pieces.is_empty() {
            return "writeln!(output).unwrap();".to_string();
        }
        let (mut pattern, mut values) = (Vec::new(), Vec::new());
        for piece in pieces {
            match *piece {
                Printed::Text(text) => pattern.push(text),
                Printed::Value(value) => {
                    pattern.push("{}");
                    values.push(value.to_string());
                }
            }
        }
        values.insert(0, format!("\"{}\"", pattern.join(" ")));
        wrapped("writeln!(output, ", &values, COMMA, ").unwrap();", WIDTH)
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

fn tuple((row, column): RowAndColumn) -> String {
    format!("({row}, {column})")
}
