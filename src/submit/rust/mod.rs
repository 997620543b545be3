//! How Rust spells a submission. What it writes compiles from 1.48 on, in every edition.

pub mod modules;

use crate::judge::formats::Function;
use crate::submit::edit::{edited, Edit};
use crate::submit::phrases::{lines, Frame, Grid, Needs, Part, PhraseBook, RowAndColumn, Walls};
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
    include!("parts/signed.rs");
    mod queue;
    mod queue_map;
}

const NUMBER: &str = include_str!("parts/number.rs");
const QUEUE: &str = include_str!("parts/queue.rs");
const QUEUE_MAP: &str = include_str!("parts/queue_map.rs");
const FORMULA: &str = include_str!("parts/formula.rs");

const NO_WALLS: [Edit; 2] = [
    Edit::remove(&[QUEUE, QUEUE_MAP], ", blocked: &[bool]"),
    Edit::remove(&[QUEUE, QUEUE_MAP], " && !blocked[index(next)]"),
];
const NO_SIDE: [Edit; 3] = [
    Edit::remove(&[FORMULA], " The side is 5 or more."),
    Edit::remove(&[FORMULA], "side: i64, "),
    Edit::remove(
        &[FORMULA],
        "    let is_corner = |x: i64, y: i64| x % (side - 1) == 0 && y % (side - 1) == 0;\n",
    ),
];
const BY_A_CORNER: &str = "        (1, 1) if is_corner(kx, ky) || is_corner(tx, ty) => 4,\n";
const NO_CORNER: Edit = Edit::remove(&[FORMULA], BY_A_CORNER);
const TO_THE_CORNER: Edit =
    Edit::change(&[FORMULA], BY_A_CORNER, "        (1, 1) => 4, // The target is the corner.\n");

pub struct Rust;

impl PhraseBook for Rust {
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> Vec<String> {
        [vec![main], readers, algorithms].concat()
    }

    fn part(&self, part: Part, needs: Needs) -> String {
        let walls: &[Edit] = if needs.has_walls { &[] } else { &NO_WALLS };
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
            Part::Number => NUMBER.into(),
            Part::SignedNumber => format!("{}\n{NUMBER}", include_str!("parts/signed.rs")),
        }
    }

    fn main(&self, comment: &str, body: &str, needs: Needs) -> String {
        let stop_at_end = "
            let end = input.windows(3).position(|word| word.eq_ignore_ascii_case(b\"END\"));
            input.truncate(end.unwrap_or(input.len()));";
        let stop_at_end = if needs.stops_at_end { stop_at_end } else { "" };
        format!(
            "use std::io::{{self, BufWriter, Read, Write}};
            fn main() {{
                let mut input = Vec::new();
                io::stdin().read_to_end(&mut input).unwrap();{stop_at_end}
                answer(&mut &input[..], &mut BufWriter::new(io::stdout()));
            }}

            /// {comment}
            fn answer(input: &mut &[u8], output: &mut impl Write) -> Option<()> {{
                {body}
            }}"
        )
    }

    fn frame(&self, function: Function) -> Frame {
        match function {
            Function::LeetCode => Frame {
                before: "impl Solution {
                    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
                        let (tx, ty) = (i64::from(x), i64::from(y));",
                after: "}\n}",
            },
            Function::GeeksForGeeks | Function::InterviewBit => {
                unreachable!("neither is known to take Rust")
            }
        }
    }

    fn done(&self) -> &'static str {
        "Some(())"
    }

    fn give_back(&self, steps: &str) -> String {
        format!("{steps} as i32")
    }

    fn number(&self) -> &'static str {
        "number(input)?"
    }

    fn signed_number(&self) -> &'static str {
        "signed(input)?"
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
        format!(
            "let at = grid.iter().position(|&mark| mark == b'{mark}')? as i64;
            let ({row}, {column}) = (at / {columns}, at % {columns});"
        )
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
        format!("loop {{\n{body}\n}}")
    }

    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        format!("for {name} in 0..{end} {{\n{body}\n}}")
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| format!(" else {{\n{it}\n}}"));
        format!("if {condition} {{\n{then}\n}}{otherwise}")
    }

    fn skip_case(&self, condition: &str, instead: &str) -> String {
        self.branch(condition, &format!("{instead}\ncontinue;"), None)
    }

    fn literal(&self, value: i64) -> String {
        value.to_string()
    }

    fn max(&self, a: &str, b: &str) -> String {
        format!("max({a}, {b})")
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
        format!(
            "let {height} = listed.iter().map(|&(x, _)| 1 + x).fold({height}, max);
            let {width} = listed.iter().map(|&(_, y)| 1 + y).fold({width}, max);"
        )
    }

    fn walls(&self, walls: &Walls<'_>) -> String {
        let RowAndColumn { row: height, column: width } = walls.size;
        let all_open = format!("let mut blocked = vec![false; ({height} * {width}) as usize];");
        let mutable = if walls.has_list { "mut " } else { "" };
        let of_grid = match walls.grid {
            None => all_open,
            Some(Grid { wall, may_be_outgrown: false, .. }) => format!(
                "let {mutable}blocked: Vec<bool> = grid.iter().map(|&mark| mark == b'{wall}').collect();"
            ),
            Some(Grid { wall, size: RowAndColumn { column: columns, .. }, .. }) => format!(
                "{all_open}
                for (at, &mark) in (0..).zip(&grid) {{
                    blocked[(at / {columns} * {width} + at % {columns}) as usize] = mark == b'{wall}';
                }}"
            ),
        };
        let of_list = format!(
            "for &(x, y) in &listed {{
                blocked[(x * {width} + y) as usize] = true;
            }}"
        );
        lines([of_grid].into_iter().chain(walls.has_list.then_some(of_list)))
    }

    fn function_name(&self, method: Method) -> &'static str {
        match method {
            Method::Queue => "queue_steps",
            Method::Band => "band_steps",
            Method::Rectangle => "rectangle_steps",
            Method::Formula => "formula_steps",
        }
    }

    fn argument(&self, RowAndColumn { row, column }: &RowAndColumn) -> String {
        format!("({row}, {column})")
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

    fn map_entry(&self, index: &str) -> String {
        format!("map[({index}) as usize]")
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
