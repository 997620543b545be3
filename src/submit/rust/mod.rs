//! How Rust spells a submission. What it writes compiles from 1.48 on, in every edition.

pub mod modules;

use crate::judge::formats::Function;
use crate::submit::code::{braced, in_pairs, lines};
use crate::submit::edit::{edited, Edit};
use crate::submit::phrases::{Grid, Needs, Part, PhraseBook, RowAndColumn, Walls};
use crate::submit::plan::{Corners, Method};

/// Here only so that the compiler and the lints see the parts.
#[allow(dead_code)]
#[clippy::msrv = "1.48"]
mod parts {
    include!("parts/band.rs");
    include!("parts/formula.rs");
    include!("parts/has_count.rs");
    include!("parts/letter.rs");
    include!("parts/marks.rs");
    include!("parts/number.rs");
    include!("parts/rectangle.rs");
    include!("parts/separators.rs");
    mod queue;
    mod queue_map;
}

const NUMBER: &str = include_str!("parts/number.rs");
const QUEUE: &str = include_str!("parts/queue.rs");
const QUEUE_MAP: &str = include_str!("parts/queue_map.rs");
const FORMULA: &str = include_str!("parts/formula.rs");

const NO_SIGNS: [Edit; 2] = [
    Edit::remove_lines(NUMBER, "    // The second sign", "sign.len())..];\n"),
    Edit::change(&[NUMBER], "if minus.is_some() { -value } else { value }", "value"),
];
/// A name may follow a number at once, as in `e2e4`.
const NAMES: Edit = Edit::remove(&[NUMBER], " && rest.iter().take(1).all(is_separator)");
const NO_WALLS: [Edit; 2] = [
    Edit::remove(&[QUEUE, QUEUE_MAP], ", blocked: &[bool]"),
    Edit::remove(&[QUEUE, QUEUE_MAP], " && !blocked[index(next)]"),
];
const NO_SIDE: [Edit; 3] = [
    Edit::remove(&[FORMULA], " The side is 5 or more."),
    Edit::remove(&[FORMULA], "side: i64, "),
    Edit::remove_lines(FORMULA, "    let is_corner", "\n"),
];
const BY_A_CORNER: &str = "        (1, 1) if is_corner(kx, ky) || is_corner(tx, ty) => 4,\n";
const NO_CORNER: Edit = Edit::remove(&[FORMULA], BY_A_CORNER);
const TO_THE_CORNER: Edit =
    Edit::change(&[FORMULA], BY_A_CORNER, "        (1, 1) => 4, // The target is the corner.\n");

pub struct Rust;

impl PhraseBook for Rust {
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> String {
        [vec![main], readers, algorithms].concat().join("\n")
    }

    fn part(&self, part: Part, needs: Needs) -> String {
        let walls: &[Edit] = if needs.has_walls { &[] } else { &NO_WALLS };
        let signs: &[Edit] = if needs.has_signs { &[] } else { &NO_SIGNS };
        let names: &[Edit] = if needs.has_names { &[NAMES] } else { &[] };
        match part {
            Part::Steps(Method::Queue) => edited(QUEUE, walls),
            Part::QueueMap => edited(QUEUE_MAP, walls),
            Part::Steps(Method::Band) => include_str!("parts/band.rs").into(),
            Part::Steps(Method::Rectangle) => include_str!("parts/rectangle.rs").into(),
            Part::Steps(Method::Formula) => match needs.corners {
                Corners::Four => FORMULA.into(),
                Corners::One => edited(&edited(FORMULA, &NO_SIDE), &[TO_THE_CORNER]),
                Corners::None => edited(&edited(FORMULA, &NO_SIDE), &[NO_CORNER]),
            },
            Part::OptionalCount => include_str!("parts/has_count.rs").into(),
            Part::Letter => include_str!("parts/letter.rs").into(),
            Part::Marks => include_str!("parts/marks.rs").into(),
            Part::Number => edited(NUMBER, &[signs, names].concat()),
            Part::Separators => include_str!("parts/separators.rs").into(),
        }
    }

    fn main(&self, comment: &str, body: &str, needs: Needs) -> String {
        let stop_at_end = lines([
            r#"let end = input.windows(3).position(|word| word.eq_ignore_ascii_case(b"END"));"#,
            "input.truncate(end.unwrap_or(input.len()));",
        ]);
        let read = lines([
            "use std::io::{self, BufWriter, Read, Write};",
            "let mut input = Vec::new();",
            "io::stdin().read_to_end(&mut input).unwrap();",
            if needs.stops_at_end { &stop_at_end } else { "" },
            "answer(&mut &input[..], &mut BufWriter::new(io::stdout()));",
        ]);
        let answer = "fn answer(input: &mut &[u8], output: &mut impl Write) -> Option<()>";
        format!("{}\n\n/// {comment}\n{}", braced("fn main()", &read), braced(answer, body))
    }

    fn function(&self, function: Function, body: &str) -> String {
        assert!(function == Function::LeetCode, "only LeetCode is known to take Rust");
        let body = lines(["let (tx, ty) = (i64::from(x), i64::from(y));", body]);
        braced("impl Solution", &braced("pub fn min_knight_moves(x: i32, y: i32) -> i32", &body))
    }

    fn done(&self) -> &'static str {
        "Some(())"
    }

    fn give_back(&self, steps: &str) -> String {
        format!("{steps} as i32")
    }

    fn refuse(&self) -> &'static str {
        "panic!(\"out of range\");"
    }

    fn number(&self) -> &'static str {
        "number(input)?"
    }

    fn letter(&self) -> &'static str {
        "letter(input)?"
    }

    fn optional_count(&self) -> &'static str {
        "if has_count(input) { number(input)? } else { i64::MAX }"
    }

    fn list(&self, read_square: &str) -> String {
        let each = format!("{read_square}\nlisted.push((x, y));");
        format!("let mut listed = Vec::new();\n{}", self.repeat(self.number(), &each))
    }

    fn grid(
        &self,
        RowAndColumn { row: rows, column: columns }: &RowAndColumn,
        marks: &str,
    ) -> String {
        format!("let grid = marks(input, {rows} * {columns}, b\"{marks}\")?;")
    }

    fn find_in_grid(
        &self,
        RowAndColumn { row, column }: &RowAndColumn,
        mark: char,
        columns: &str,
    ) -> String {
        lines([
            format!("let at = grid.iter().position(|&mark| mark == b'{mark}').unwrap() as i64;"),
            format!("let ({row}, {column}) = (at / {columns}, at % {columns});"),
        ])
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("let {name} = {value};")
    }

    fn declare_two(&self, names: [&str; 2], values: [&str; 2]) -> String {
        format!("let ({}) = ({});", names.join(", "), values.join(", "))
    }

    fn repeat(&self, count: &str, body: &str) -> String {
        self.count_up("_", count, body)
    }

    fn repeat_for_ever(&self, body: &str) -> String {
        braced("loop", body)
    }

    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        braced(&format!("for {name} in 0..{end}"), body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| braced(" else", it));
        braced(&format!("if {condition}"), then) + &otherwise
    }

    fn skip_case(&self, condition: &str, instead: &str) -> String {
        self.branch(condition, &format!("{instead}\ncontinue;"), None)
    }

    fn max(&self, terms: &[String]) -> String {
        in_pairs("max", terms)
    }

    fn grow(&self, side: &str, value: &str) -> String {
        format!("use std::cmp::max;\n{}", self.declare(side, value))
    }

    fn grow_square_for_list(&self, side: &str) -> String {
        format!("let {side} = listed.iter().map(|&(x, y)| 1 + max(x, y)).fold({side}, max);")
    }

    fn grow_rectangle_for_list(
        &self,
        RowAndColumn { row: height, column: width }: &RowAndColumn,
    ) -> String {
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
                "let {mutable}blocked: Vec<bool> = grid.iter().map(|&mark| mark == b'{wall}').collect();"
            ),
            Some(grid @ Grid { wall, .. }) => {
                let index = grid.index_on(width);
                let block = format!("blocked[({index}) as usize] = mark == b'{wall}';");
                lines([all_open, braced("for (at, &mark) in (0..).zip(&grid)", &block)])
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

    fn print_text(&self, text: &str) -> String {
        write(text, "")
    }

    fn print_steps(&self, width: usize, after: &str) -> String {
        let padding = if width > 0 { format!(":<{width}") } else { String::new() };
        write(&format!("{{{padding}}}{after}"), ", steps")
    }

    fn print_sentence(&self, knight: &RowAndColumn, target: &RowAndColumn) -> String {
        let name =
            |RowAndColumn { row, column }: &RowAndColumn| format!(", file({column}), {row} + 1");
        lines([
            "let file = |column: i64| char::from(b'a' + column as u8);".to_string(),
            write("To get from {}{} to {}{} ", &(name(knight) + &name(target))),
            write("takes {} knight moves.\n", ", steps"),
        ])
    }
}

/// `arguments` starts with a comma, unless it is empty.
fn write(pattern: &str, arguments: &str) -> String {
    match pattern.strip_suffix('\n') {
        Some("") => "writeln!(output).ok()?;".to_string(),
        Some(line) => format!("writeln!(output, \"{line}\"{arguments}).ok()?;"),
        None => format!("write!(output, \"{pattern}\"{arguments}).ok()?;"),
    }
}
