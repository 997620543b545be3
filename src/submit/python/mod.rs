//! How Python spells a submission. What it writes runs from 3.5 on, and on PyPy.

use crate::judge::formats::Function;
use crate::submit::code::{indented, lines};
use crate::submit::edit::{edited, Edit};
use crate::submit::phrases::{Grid, MapRow, Needs, Part, PhraseBook, RowAndColumn, Walls};
use crate::submit::plan::{Corners, Method};

const SEPARATORS: &str = include_str!("parts/separators.py");
const NUMBER: &str = include_str!("parts/number.py");
const QUEUE: &str = include_str!("parts/queue.py");
const QUEUE_MAP: &str = include_str!("parts/queue_map.py");
const FORMULA: &str = include_str!("parts/formula.py");
const RECTANGLE: &str = include_str!("parts/rectangle.py");
const RECTANGLE_ROW: &str = include_str!("parts/rectangle_row.py");

const NO_END: Edit = Edit::remove(&[SEPARATORS], " or found.upper() == \"END\"");
const NO_SIGNS: Edit = Edit::remove_lines(SEPARATORS, "TEXT = TEXT.replace", "\n");
const SIGNS: [Edit; 2] = [
    Edit::remove_lines(NUMBER, "    if not 0", "return value\n"),
    Edit::change(&[NUMBER], "value = ", "return "),
];
/// A name may follow a number at once, as in `e2e4`, so each letter is a token.
const NAMES: [Edit; 2] = [
    Edit::change(&[SEPARATORS], "r'[^", r"r'[-+]?\d+|[^"),
    Edit::change(&[SEPARATORS], "]+'", "]'"),
];
const NO_WALLS: [Edit; 5] = [
    // The line is deeper in the first.
    Edit::remove(&[QUEUE], ",\n                blocked: Set[Tuple[int, int]]"),
    Edit::remove(&[QUEUE_MAP], ",\n              blocked: Set[Tuple[int, int]]"),
    Edit::remove(&[QUEUE], "from typing import Set, Tuple\n"),
    Edit::remove(&[QUEUE_MAP], ", Set, Tuple"),
    Edit::remove(
        &[QUEUE, QUEUE_MAP],
        "    for x, y in blocked:\n        is_open[row_starts[x] + y] = False\n",
    ),
];
const NO_SIDE: [Edit; 2] =
    [Edit::remove(&[FORMULA], " The side is 5 or more."), Edit::remove(&[FORMULA], "side: int, ")];
const NO_CORNER: Edit = Edit::remove_lines(FORMULA, "    edges = ", "return 4\n");
const TO_THE_CORNER: [Edit; 2] = [
    Edit::remove_lines(FORMULA, "    edges = ", "\n"),
    Edit::change(
        &[FORMULA],
        " and ({kx, ky} <= edges or {tx, ty} <= edges):  # One is a corner.",
        ":  # The target is the corner.",
    ),
];

/// Each section ends in a newline, and two blank lines stand between them.
const GAP: &str = "\n\n";

pub struct Python;

impl PhraseBook for Python {
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> String {
        format!("\n{}", [algorithms, readers, vec![main]].concat().join(GAP))
    }

    fn part(&self, part: Part, needs: Needs) -> String {
        let walls: &[Edit] = if needs.has_walls { &[] } else { &NO_WALLS };
        let end: &[Edit] = if needs.stops_at_end { &[] } else { &[NO_END] };
        let names: &[Edit] = if needs.has_names { &NAMES } else { &[] };
        let signs: &[Edit] = if needs.has_signs { &SIGNS } else { &[NO_SIGNS] };
        match part {
            Part::Steps(Method::Queue) => edited(QUEUE, walls),
            Part::QueueMap => edited(QUEUE_MAP, walls),
            Part::Steps(Method::Band) => include_str!("parts/band.py").into(),
            Part::Steps(Method::Rectangle) if needs.is_map => [RECTANGLE, RECTANGLE_ROW].join(GAP),
            Part::Steps(Method::Rectangle) => RECTANGLE.into(),
            Part::Steps(Method::Formula) => match needs.corners {
                Corners::Four => FORMULA.into(),
                Corners::One => edited(FORMULA, &[NO_SIDE, TO_THE_CORNER].concat()),
                Corners::None => edited(FORMULA, &[&NO_SIDE[..], &[NO_CORNER]].concat()),
            },
            Part::Separators => edited(SEPARATORS, &[end, signs, names].concat()),
            Part::Number => edited(NUMBER, signs),
            Part::Letter => include_str!("parts/letter.py").into(),
            Part::Marks => include_str!("parts/marks.py").into(),
            Part::OptionalCount => String::new(),
        }
    }

    fn main(&self, comment: &str, body: &str, _: Needs) -> String {
        let body = lines([&format!(r#""""{comment}""""#), body]);
        format!("{}\n{GAP}main()", block("def main() -> None", &body))
    }

    fn function(&self, function: Function, body: &str) -> String {
        let (parameters, names) = match function {
            Function::GeeksForGeeks => (
                "knightPos: List[int], targetPos: List[int], n: int",
                "from typing import List\n\
                 kx, ky = knightPos[0] - 1, knightPos[1] - 1\n\
                 tx, ty = targetPos[0] - 1, targetPos[1] - 1",
            ),
            Function::InterviewBit => (
                "A: int, B: int, C: int, D: int, E: int, F: int",
                "rows, columns, kx, ky, tx, ty = A, B, C - 1, D - 1, E - 1, F - 1",
            ),
            Function::LeetCode => ("tx: int, ty: int", ""),
        };
        let head = format!("def {}(self, {parameters}) -> int", function.name());
        block("class Solution", &block(&head, &lines([names, body])))
    }

    fn give_back(&self, steps: &str) -> String {
        format!("return {steps}")
    }

    fn refuse(&self) -> &'static str {
        "raise ValueError(\"out of range\")"
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "listed.add((x, y))"]);
        lines(["listed = set()", &self.repeat(self.number(), &each)])
    }

    fn grid(
        &self,
        RowAndColumn { row: rows, column: columns }: &RowAndColumn,
        marks: &str,
    ) -> String {
        format!("grid = marks({rows} * {columns}, \"{marks}\")")
    }

    fn find_in_grid(
        &self,
        RowAndColumn { row, column }: &RowAndColumn,
        mark: char,
        columns: &str,
    ) -> String {
        format!("{row}, {column} = divmod(grid.index(\"{mark}\"), {columns})")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn declare_two(&self, names: [&str; 2], values: [&str; 2]) -> String {
        self.declare(&names.join(", "), &values.join(", "))
    }

    fn repeat(&self, count: &str, body: &str) -> String {
        self.count_up("_", count, body)
    }

    fn repeat_for_ever(&self, body: &str) -> String {
        block("while True", body)
    }

    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        block(&format!("for {name} in range({end})"), body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| block("else", it));
        lines([block(&format!("if {condition}"), then), otherwise])
    }

    fn skip_case(&self, condition: &str, instead: &str) -> String {
        self.branch(condition, &lines([instead, "continue"]), None)
    }

    fn any_of(&self, conditions: &[String]) -> String {
        conditions.join(" or ")
    }

    fn all_of(&self, conditions: &[String]) -> String {
        conditions.join(" and ")
    }

    fn max(&self, terms: &[String]) -> String {
        format!("max({})", terms.join(", "))
    }

    fn grow_square_for_list(&self, side: &str) -> String {
        block("for x, y in listed", &format!("{side} = max({side}, 1 + x, 1 + y)"))
    }

    fn grow_rectangle_for_list(
        &self,
        RowAndColumn { row: height, column: width }: &RowAndColumn,
    ) -> String {
        let grow = format!("{height}, {width} = max({height}, 1 + x), max({width}, 1 + y)");
        block("for x, y in listed", &grow)
    }

    /// `blocked` is a set of squares, so it does not depend on the board's size.
    fn walls(&self, walls: &Walls<'_>) -> String {
        let Some(Grid { size: RowAndColumn { column: columns, .. }, wall, .. }) = walls.grid else {
            return "blocked = listed".to_string();
        };
        let squares = format!("divmod(at, {columns}) for at, mark in enumerate(grid)");
        lines([
            format!("blocked = {{{squares} if mark == \"{wall}\"}}").as_str(),
            if walls.has_list { "blocked |= listed" } else { "" },
        ])
    }

    fn call(&self, method: Method, arguments: &[String]) -> String {
        format!("{}_steps({})", method.name(), arguments.join(", "))
    }

    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String {
        format!("(\n{}\n)", indented(&format!("{then}\nif {condition}\nelse {otherwise}")))
    }

    fn queue_map(&self, arguments: &str) -> String {
        format!("table = queue_map({arguments})")
    }

    fn map_entry(&self, _: &str) -> String {
        "table[tx][ty]".to_string()
    }

    fn print_text(&self, text: &str) -> String {
        match text.strip_suffix('\n') {
            Some(line) => print(&format!("\"{line}\""), "\n"),
            None => print(&format!("\"{text}\""), ""),
        }
    }

    fn print_steps(&self, width: usize, after: &str) -> String {
        print(&if width > 0 { format!("str(steps).ljust({width})") } else { "steps".into() }, after)
    }

    fn print_sentence(&self, knight: &RowAndColumn, target: &RowAndColumn) -> String {
        let name = |RowAndColumn { row, column }: &RowAndColumn| {
            format!("chr(ord(\"a\") + {column}) + str({row} + 1)")
        };
        lines([
            self.declare_two(["knight", "target"], [&name(knight), &name(target)]),
            r#"print("To get from", knight, "to", target, "takes", steps, "knight moves.")"#.into(),
        ])
    }

    fn print_row(&self, map: &MapRow<'_>) -> Option<String> {
        let row = match map.method {
            Method::Queue => "table[tx]".to_string(),
            Method::Rectangle => {
                let arguments = [self.arguments(map.size), self.arguments(map.knight)].concat();
                format!("rectangle_row({}, tx)", arguments.join(", "))
            }
            _ => format!("[{} for ty in range({})]", map.steps, map.size.column),
        };
        let mut cell = "str(steps)".to_string();
        if let Some(word) = map.word {
            cell = format!("\"{word}\" if steps < 0 else {cell}");
        }
        if let Some(width @ 2..) = map.padding {
            cell = format!("format({cell}, \"<{}\")", width - 1);
        }
        let after = if map.padding.is_some() { " \n" } else { "\n" };
        let text = format!("\" \".join([{cell} for steps in row])");
        Some(lines([self.declare("row", &row), print(&text, after)]))
    }
}

fn block(head: &str, body: &str) -> String {
    format!("{head}:\n{}", indented(body))
}

fn print(value: &str, after: &str) -> String {
    match after {
        "\n" => format!("print({value})"),
        _ => format!("print({value}, end=\"{}\")", after.escape_default()),
    }
}
