//! How C++ spells a submission. What it writes compiles from C++98 with `long long` to C++20.

use crate::judge::formats::Function;
use crate::submit::code::{braced, count_down, in_pairs, indented, lines};
use crate::submit::edit::{edited, Edit};
use crate::submit::phrases::{Grid, Needs, Part, PhraseBook, RowAndColumn, Walls};
use crate::submit::plan::{Corners, Method};

const NUMBER: &str = include_str!("parts/number.cpp");
const QUEUE: &str = include_str!("parts/queue.cpp");
const QUEUE_MAP: &str = include_str!("parts/queue_map.cpp");
const FORMULA: &str = include_str!("parts/formula.cpp");
const RECTANGLE: &str = include_str!("parts/rectangle.cpp");

const NARROW: [Edit; 2] = [
    Edit::change(&[NUMBER, FORMULA, RECTANGLE], "long long", "int"),
    Edit::change(&[NUMBER], "1e17", "1e8"),
];
const NO_END: Edit = Edit::remove_lines(NUMBER, "    if (std::toupper(c) == 'E')", "    }\n");
const NO_SIGNS: [Edit; 2] = [
    Edit::remove_lines(NUMBER, "    const bool isTypesetMinus", "c = std::getchar();\n"),
    Edit::remove(&[NUMBER], "sign * "),
];
const NAMES: Edit = Edit::change(
    &[NUMBER],
    "if (c != EOF && !isSeparator(c)) std::exit(1);",
    "std::ungetc(c, stdin);  // It may start the next name.",
);
const NO_WALLS: [Edit; 2] = [
    Edit::remove(&[QUEUE, QUEUE_MAP], ",\n        const std::vector<bool>& blocked"),
    Edit::remove(&[QUEUE, QUEUE_MAP], " || blocked[next]"),
];
const NO_SIDE: [Edit; 3] = [
    Edit::remove(&[FORMULA], " The side is 5 or more."),
    Edit::remove(&[FORMULA], "long long side, "),
    Edit::remove_lines(FORMULA, "    const bool fromCorner", "ty % (side - 1) == 0;\n"),
];
const BY_A_CORNER: &str =
    "    if (down == 1 && across == 1 && (fromCorner || toCorner)) return 4;\n";
const NO_CORNER: Edit = Edit::remove(&[FORMULA], BY_A_CORNER);
const TO_THE_CORNER: Edit = Edit::change(
    &[FORMULA],
    BY_A_CORNER,
    "    if (down == 1 && across == 1) return 4;  // The target is the corner.\n",
);

pub struct Cpp {
    /// Whether its numbers need 64 bits.
    pub is_wide: bool,
}

impl Cpp {
    fn int(&self) -> &'static str {
        if self.is_wide {
            "long long"
        } else {
            "int"
        }
    }

    /// How `printf` names that type.
    fn conversion(&self) -> &'static str {
        if self.is_wide {
            "lld"
        } else {
            "d"
        }
    }

    fn each_listed(&self, body: &str) -> String {
        braced("for (std::size_t i = 0; i < xs.size(); i++)", body)
    }
}

impl PhraseBook for Cpp {
    /// A function must come before its callers.
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> String {
        [algorithms, readers, vec![main]].concat().join("\n")
    }

    fn part(&self, part: Part, needs: Needs) -> String {
        let walls: &[Edit] = if needs.has_walls { &[] } else { &NO_WALLS };
        let width: &[Edit] = if self.is_wide { &[] } else { &NARROW };
        let end: &[Edit] = if needs.stops_at_end { &[] } else { &[NO_END] };
        let names: &[Edit] = if needs.has_names { &[NAMES] } else { &[] };
        let signs: &[Edit] = if needs.has_signs { &[] } else { &NO_SIGNS };
        match part {
            Part::Steps(Method::Queue) => edited(QUEUE, walls),
            Part::QueueMap => edited(QUEUE_MAP, walls),
            Part::Steps(Method::Band) => include_str!("parts/band.cpp").into(),
            Part::Steps(Method::Rectangle) => edited(RECTANGLE, width),
            Part::Steps(Method::Formula) => match needs.corners {
                Corners::Four => edited(FORMULA, width),
                Corners::One => edited(FORMULA, &[&NO_SIDE[..], &[TO_THE_CORNER], width].concat()),
                Corners::None => edited(FORMULA, &[&NO_SIDE[..], &[NO_CORNER], width].concat()),
            },
            Part::OptionalCount => String::new(),
            Part::Letter => include_str!("parts/letter.cpp").into(),
            Part::Marks => include_str!("parts/marks.cpp").into(),
            Part::Number => edited(NUMBER, &[end, signs, names, width].concat()),
            Part::Separators => include_str!("parts/separators.cpp").into(),
        }
    }

    fn main(&self, comment: &str, body: &str, _: Needs) -> String {
        format!("#include <cstdio>\n// {comment}\n{}", braced("int main()", body))
    }

    fn function(&self, function: Function, body: &str) -> String {
        let in_class =
            |method: String| format!("class Solution {{\npublic:\n{}\n}};", indented(&method));
        match function {
            Function::GeeksForGeeks => in_class(braced(
                "int minStepToReachTarget(std::vector<int>& knightPos, std::vector<int>& targetPos, int n)",
                &lines([
                    "#include <vector>",
                    "const int kx = knightPos[0] - 1, ky = knightPos[1] - 1;",
                    "const int tx = targetPos[0] - 1, ty = targetPos[1] - 1;",
                    body,
                ]),
            )),
            Function::InterviewBit => braced(
                "int Solution::knight(int A, int B, int C, int D, int E, int F)",
                &lines([
                    "const int rows = A, columns = B, kx = C - 1, ky = D - 1, tx = E - 1, ty = F - 1;",
                    body,
                ]),
            ),
            Function::LeetCode => in_class(braced("int minKnightMoves(int tx, int ty)", body)),
        }
    }

    fn give_back(&self, steps: &str) -> String {
        format!("return {steps};")
    }

    fn refuse(&self) -> &'static str {
        "std::exit(1);\n#include <cstdlib>"
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "xs.push_back(x);", "ys.push_back(y);"]);
        lines([
            "std::vector<int> xs, ys;",
            &braced("for (int walls = number(); walls > 0; walls--)", &each),
        ])
    }

    fn grid(
        &self,
        RowAndColumn { row: rows, column: columns }: &RowAndColumn,
        marks: &str,
    ) -> String {
        format!("const std::string grid = marks({rows} * {columns}, \"{marks}\");")
    }

    fn find_in_grid(
        &self,
        RowAndColumn { row, column }: &RowAndColumn,
        mark: char,
        columns: &str,
    ) -> String {
        let at = format!("grid.find('{mark}')");
        lines([
            self.branch(&format!("{at} == grid.npos"), self.refuse(), None),
            format!("const int {row} = {at} / {columns}, {column} = {at} % {columns};"),
        ])
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("const {} {name} = {value};", self.int())
    }

    fn declare_two(&self, [first, second]: [&str; 2], [a, b]: [&str; 2]) -> String {
        format!("const {} {first} = {a}, {second} = {b};", self.int())
    }

    fn repeat(&self, count: &str, body: &str) -> String {
        count_down(self.int(), count, body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let otherwise = otherwise.map_or(String::new(), |it| format!("\nelse {it}"));
        format!("if ({condition}) {then}{otherwise}")
    }

    fn literal(&self, value: i64) -> String {
        format!("{value}{}", if self.is_wide { "LL" } else { "" })
    }

    fn max(&self, terms: &[String]) -> String {
        in_pairs("std::max", terms)
    }

    fn grow(&self, side: &str, value: &str) -> String {
        format!("#include <algorithm>\n{} {side} = {value};", self.int())
    }

    fn grow_square_for_list(&self, side: &str) -> String {
        self.each_listed(&format!("{side} = std::max({side}, 1 + std::max(xs[i], ys[i]));"))
    }

    fn grow_rectangle_for_list(
        &self,
        RowAndColumn { row: height, column: width }: &RowAndColumn,
    ) -> String {
        self.each_listed(&lines([
            format!("{height} = std::max({height}, 1 + xs[i]);"),
            format!("{width} = std::max({width}, 1 + ys[i]);"),
        ]))
    }

    fn walls(&self, walls: &Walls<'_>) -> String {
        let RowAndColumn { row: height, column: width } = walls.size;
        let mut code = vec![format!("std::vector<bool> blocked({height} * {width});")];
        if let Some(grid @ Grid { size, wall, .. }) = &walls.grid {
            let RowAndColumn { row: rows, column: columns } = size;
            let block = format!("blocked[{}] = grid[at] == '{wall}';", grid.index_on(width));
            code.push(self.count_up("at", &format!("{rows} * {columns}"), &block));
        }
        if walls.has_list {
            let block = format!("blocked[xs[i] * {width} + ys[i]] = true;");
            code.push(self.each_listed(&block));
        }
        lines(code)
    }

    fn call(&self, method: Method, arguments: &[String]) -> String {
        format!("{}Steps({})", method.name(), arguments.join(", "))
    }

    fn queue_map(&self, arguments: &str) -> String {
        format!("const std::vector<int> map = queueMap({arguments});")
    }

    fn print_text(&self, text: &str) -> String {
        format!("std::printf(\"{}\");", text.escape_default())
    }

    fn print_steps(&self, width: usize, after: &str) -> String {
        let padding = if width > 0 { format!("-{width}") } else { String::new() };
        let after = after.escape_default();
        format!("std::printf(\"%{padding}{}{after}\", steps);", self.conversion())
    }

    fn print_sentence(&self, knight: &RowAndColumn, target: &RowAndColumn) -> String {
        let name = |RowAndColumn { row, column }: &RowAndColumn| {
            format!("char('a' + {column}), {row} + 1")
        };
        let d = self.conversion();
        let (from, to) = (name(knight), name(target));
        lines([
            format!(r#"std::printf("To get from %c%{d} to %c%{d} ", {from}, {to});"#),
            format!(r#"std::printf("takes %{d} knight moves.\n", steps);"#),
        ])
    }
}
