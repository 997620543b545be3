//! How Python spells a submission. What it writes runs from 3.5 on, and on PyPy.

use crate::judge::formats::Function;
use crate::judge::layout::Cases;
use crate::submit::code::{indented, less_1_if, lines};
use crate::submit::parts::Edit::{Change, Remove, RemoveLines};
use crate::submit::parts::Parts;
use crate::submit::phrases::{Grid, Input, MapRow, PhraseBook, Printed, RowAndColumn, Walls};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

const RECTANGLE_AND_ROW: &str =
    concat!(include_str!("parts/rectangle.py"), "\n\n", include_str!("parts/rectangle_row.py"));
/// Each section ends in a newline, and two blank lines stand between them.
const GAP: &str = "\n\n";

pub struct Python<'a> {
    pub plan: &'a Plan<'a>,
}

impl PhraseBook for Python<'_> {
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String {
        format!("\n{}", [algorithms, vec![main]].concat().join(GAP))
    }

    fn parts(&self) -> Parts {
        Parts {
            queue: include_str!("parts/queue.py"),
            queue_map: include_str!("parts/queue_map.py"),
            band: include_str!("parts/band.py"),
            rectangle: if self.plan.layout.is_map {
                RECTANGLE_AND_ROW
            } else {
                include_str!("parts/rectangle.py")
            },
            formula: include_str!("parts/formula.py"),
            no_walls: &[
                Remove(",\n        blocked: Set[Tuple[int, int]]"),
                RemoveLines("from typing import Set"),
                Remove("    for x, y in blocked:\n        is_open[row_starts[x] + y] = False\n"),
            ],
            narrow: &[],
            no_side: &[
                RemoveLines("The side is 5 or more."),
                Remove("side: int, "),
                RemoveLines("side - 1"),
            ],
            no_corner: Remove("    if down == across == 1 and in_corner:\n        return 4\n"),
            to_the_corner: Change(" and in_corner:", ":  # The target is the corner."),
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let cut = if self.plan.layout.quirks.cases == Cases::UntilEnd {
            ".split(\"END\")[0]"
        } else {
            ""
        };
        let body = lines([
            "import sys\nfrom collections import deque",
            &format!(r#""""{comment}""""#),
            &format!("words = deque(sys.stdin.read(){cut}.split())"),
            body,
        ]);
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

    fn fail(&self, message: &str) -> String {
        format!("raise ValueError(\"{message}\")")
    }

    fn read(&self, inputs: &[Input]) -> String {
        lines(inputs.iter().map(|&input| match input {
            Input::Number { name, counts_from_1 } => {
                format!("{name} = int(words.popleft()){}", less_1_if(counts_from_1))
            }
            Input::Name { word, row, column } => format!(
                "{word} = words.popleft()\n\
                 {row}, {column} = int({word}[1:]) - 1, ord({word}[0]) - ord(\"a\")"
            ),
        }))
    }

    fn each_case(&self, is_counted: bool, first: &[Input], body: &str) -> String {
        let (head, count) = if is_counted {
            ("while cases > 0 and words", "cases -= 1")
        } else {
            ("while words", "")
        };
        block(head, &lines([count, &self.read(first), body]))
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "listed.add((x, y))"]);
        lines(["listed = set()", &self.count_up("_", "walls", &each)])
    }

    fn grid(&self, rows: &str) -> String {
        format!("grid = \"\".join(words.popleft() for _ in range({rows}))")
    }

    fn grid_len(&self) -> &'static str {
        "len(grid)"
    }

    fn grid_lacks(&self, mark: char) -> String {
        format!("\"{mark}\" not in grid")
    }

    fn find_in_grid(&self, _: &str, square: &RowAndColumn, mark: char, columns: &str) -> String {
        format!("{}, {} = divmod(grid.index(\"{mark}\"), {columns})", square.row, square.column)
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn count_up(&self, name: &str, end: &str, body: &str) -> String {
        block(&format!("for {name} in range({end})"), body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| block("else", it));
        lines([block(&format!("if {condition}"), then), otherwise])
    }

    fn any_of(&self, conditions: &[String]) -> String {
        conditions.join(" or ")
    }

    fn all_of(&self, conditions: &[String]) -> String {
        conditions.join(" and ")
    }

    fn any_is(&self, values: &[&str], sign: char, bound: i64) -> String {
        let extreme = if sign == '<' { "min" } else { "max" };
        match values {
            [value] => format!("{value} {sign} {bound}"),
            _ => format!("{extreme}({}) {sign} {bound}", values.join(", ")),
        }
    }

    fn max(&self, terms: &[String]) -> String {
        format!("max({})", terms.join(", "))
    }

    fn grow_for_list(&self, RowAndColumn { row: height, column: width }: &RowAndColumn) -> String {
        let grow = |side: &str, at: &str| format!("{side} = max({side}, 1 + {at})");
        block("for x, y in listed", &lines([grow(height, "x"), grow(width, "y")]))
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

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        // `print` puts the spaces in.
        let pieces = pieces.iter().flat_map(|&piece| print::quoted(&[piece]));
        format!("print({})", Vec::from_iter(pieces).join(", "))
    }

    /// Python is too slow to print a square at a time.
    fn print_row(&self, map: &MapRow<'_>) -> String {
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
        let end = if map.padding.is_some() { r#", end=" \n""# } else { "" };
        lines([
            self.declare("row", &row),
            format!("print(\" \".join([{cell} for steps in row]){end})"),
        ])
    }
}

fn block(head: &str, body: &str) -> String {
    format!("{head}:\n{}", indented(body))
}
