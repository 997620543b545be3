//! How Python spells a submission. What it writes runs from 3.5 on, and on PyPy.

use std::mem;

use crate::judge::formats::Function;
use crate::judge::layout::Cases;
use crate::listing::Listed;
use crate::submit::code::{indented, less_1_if, lines, operator, wrapped, Imports, COMMA, WIDTH};
use crate::submit::guard::Requirement;
use crate::submit::operand::{spelled, Operand, RowAndColumn};
use crate::submit::parts::Parts;
use crate::submit::phrases::{self, Argument, InputWord, MapRow, PhraseBook, Printed};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

const RECTANGLE_AND_ROW: &str =
    concat!(include_str!("parts/rectangle.py"), "\n\n", include_str!("parts/rectangle_row.py"));
/// Each section ends in a newline, and two blank lines stand between them.
const GAP: &str = "\n\n";

pub struct Python<'a> {
    pub plan: &'a Plan<'a>,
    pub imports: &'a Imports,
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
            square: include_str!("parts/square.py"),
            corner: include_str!("parts/corner.py"),
            corner_map: include_str!("parts/corner_map.py"),
            endless: include_str!("parts/endless.py"),
            import: "from ",
            no_walls: &[
                (",\n        blocked: Set[Tuple[int, int]]", ""),
                ("from typing import Set, Tuple\n", ""),
                ("    for x, y in blocked:\n        is_open[row_starts[x] + y] = False\n", ""),
            ],
            narrow: &[],
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let cut = if self.plan.layout.quirks.cases == Cases::UntilEnd {
            ".split(\"END\")[0]"
        } else {
            ""
        };
        self.imports.add("import sys");
        self.imports.add("from collections import deque");
        let body = lines([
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
                "kx, ky = knightPos[0] - 1, knightPos[1] - 1\n\
                 tx, ty = targetPos[0] - 1, targetPos[1] - 1",
            ),
            Function::InterviewBit => (
                "A: int, B: int, C: int, D: int, E: int, F: int",
                "rows, columns, kx, ky, tx, ty = A, B, C - 1, D - 1, E - 1, F - 1",
            ),
            Function::LeetCode => ("tx: int, ty: int", ""),
        };
        if function == Function::GeeksForGeeks {
            self.imports.add("from typing import List");
        }
        let head = format!("def {}(self, {parameters}) -> int", function.name());
        block("class Solution", &block(&head, &lines([names, body])))
    }

    fn give_back(&self, value: &str) -> String {
        format!("return {value}")
    }

    fn require(&self, requirements: &[Requirement]) -> String {
        let term = |requirement: &Requirement| {
            Some(match requirement {
                Requirement::Within(values, side) => match values[..] {
                    [value] => format!("0 <= {value} < {side}"),
                    [first, second] => format!("0 <= {first} < {side} and 0 <= {second} < {side}"),
                    _ => {
                        format!("all(0 <= at < {side} for at in ({}))", spelled(values).join(", "))
                    }
                },
                Requirement::AtLeast(values, least) => {
                    format!("{} >= {least}", extreme("min", values))
                }
                Requirement::AtMost(values, most) => {
                    format!("{} <= {most}", extreme("max", values))
                }
                Requirement::GridHasSize((rows, columns)) => {
                    format!("len(grid) == {rows} * {columns}")
                }
                // To look for it fails by itself.
                Requirement::GridHasMark(_) => return None,
            })
        };
        let terms = requirements.iter().filter_map(term).listed();
        match format!("assert {}", terms.join(" and ")) {
            line if line.len() <= WIDTH => line,
            _ => wrapped("assert (", &terms, operator("and "), ")", WIDTH),
        }
    }

    fn read(&self, inputs: &[InputWord]) -> String {
        let are_alike = |a: &InputWord, b: &InputWord| mem::discriminant(a) == mem::discriminant(b);
        lines(inputs.chunk_by(are_alike).map(read_alike))
    }

    fn each_case(&self, is_counted: bool, first: &[InputWord], body: &str) -> String {
        let (head, count) = if is_counted {
            ("while cases > 0 and words", "cases -= 1")
        } else {
            ("while words", "")
        };
        block(head, &lines([count, &self.read(first), body]))
    }

    fn grid(&self, rows: Operand) -> String {
        format!("grid = \"\".join(words.popleft() for _ in range({rows}))")
    }

    fn find_in_grid(
        &self,
        _: &str,
        (row, column): RowAndColumn,
        mark: char,
        columns: Operand,
    ) -> String {
        format!("{row}, {column} = divmod(grid.index(\"{mark}\"), {columns})")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn count_up(&self, name: &str, end: Operand, body: &str) -> String {
        block(&format!("for {name} in range({end})"), body)
    }

    fn repeat(&self, times: Operand, body: &str) -> String {
        self.count_up("_", times, body)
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

    fn grow(&self, side: Operand, coordinates: &[Operand]) -> String {
        format!("{side} = max({side}, 1 + {})", extreme("max", coordinates))
    }

    fn no_walls(&self, _size: RowAndColumn) -> String {
        "blocked = set()".to_string()
    }

    fn walls_of_grid(&self, (_, columns): RowAndColumn, mark: char) -> String {
        let squares = format!("divmod(at, {columns}) for at, mark in enumerate(grid)");
        format!("blocked = {{{squares} if mark == \"{mark}\"}}")
    }

    fn block(&self, _columns: Operand) -> String {
        "blocked.add((x, y))".to_string()
    }

    fn keep_list(&self, walls: Operand, read_square: &str) -> String {
        lines(["listed = []", &self.repeat(walls, &lines([read_square, "listed.append((x, y))"]))])
    }

    fn each_kept(&self, body: &str) -> String {
        block("for x, y in listed", body)
    }

    fn call(&self, method: Method, result: &str, arguments: &[Argument]) -> String {
        let arguments = arguments.iter().flat_map(|it| it.flat(&|it| it.to_string())).listed();
        let name = format!("{}_{result}", method.name());
        match format!("{name}({})", arguments.join(", ")) {
            line if line.len() <= phrases::CALL_WIDTH => line,
            _ => format!("{name}(\n{}", wrapped("        ", &arguments, COMMA, ")", WIDTH - 4)),
        }
    }

    fn choose(&self, condition: &str, then: &str, otherwise: &str) -> String {
        format!("(\n{}\n)", indented(&format!("{then}\nif {condition}\nelse {otherwise}")))
    }

    fn declare_map(&self, value: &str) -> String {
        self.declare("table", value)
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        // `print` puts the spaces in.
        let pieces = pieces.iter().flat_map(|&piece| print::quoted(&[piece]));
        format!("print({})", pieces.listed().join(", "))
    }

    /// Python is too slow to print a square at a time.
    fn print_row(&self, map: &MapRow<'_>) -> String {
        let row = match map.method {
            Method::Queue => "table[tx]".to_string(),
            Method::Rectangle => {
                let row = Argument::One(Operand::Variable("tx"));
                self.call(
                    map.method,
                    "row",
                    &[Argument::Both(map.size), Argument::Both(map.knight), row],
                )
            }
            _ => format!("[{} for ty in range({})]", map.steps, map.size.1),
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

/// The `min` or the `max` of one or more `values`.
fn extreme(function: &str, values: &[Operand]) -> String {
    match values {
        [value] => value.to_string(),
        _ => format!("{function}({})", spelled(values).join(", ")),
    }
}

/// Reads words that are all numbers, or all names.
fn read_alike(inputs: &[InputWord]) -> String {
    let (mut names, mut from_1, mut squares) = (Vec::new(), Vec::new(), Vec::new());
    for &input in inputs {
        match input {
            InputWord::Number { name, counts_from_1 } => {
                names.push(name);
                from_1.extend(counts_from_1.then_some(name));
            }
            InputWord::Name { word, row, column } => {
                names.push(word);
                squares.push(format!(
                    "{row}, {column} = int({word}[1:]) - 1, ord({word}[0]) - ord(\"a\")"
                ));
            }
        }
    }
    let are_all_from_1 = from_1.len() == names.len();
    let one = match squares.is_empty() {
        true => format!("int(words.popleft()){}", less_1_if(are_all_from_1)),
        false => "words.popleft()".to_string(),
    };
    let all = match names.len() {
        1 => one,
        count => format!("({one} for _ in range({count}))"),
    };
    let lowered = from_1.iter().map(|name| format!("{name} - 1")).listed().join(", ");
    let lower = (!from_1.is_empty() && !are_all_from_1)
        .then(|| format!("{} = {lowered}", from_1.join(", ")));
    lines([format!("{} = {all}", names.join(", "))].into_iter().chain(lower).chain(squares))
}
