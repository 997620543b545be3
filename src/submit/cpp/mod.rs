//! How C++ spells a submission. What it writes compiles from C++98 with `long long` to C++20.

use crate::judge::formats::Function;
use crate::judge::layout::Cases;
use crate::submit::code::{braced, in_pairs, indented, lines};
use crate::submit::parts::Edit::{Change, Remove, RemoveLines};
use crate::submit::parts::Parts;
use crate::submit::phrases::{Grid, Input, MapRow, PhraseBook, Printed, RowAndColumn, Walls};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

const EACH_LISTED: &str = "for (std::size_t i = 0; i < xs.size(); i++)";
const STATUS: &str = "// Fail if the reading stopped at a word that is not a number.
return !std::cin.eof() && (std::cin.fail() || std::cin.peek() > ' ');";
const STATUS_AT_END: &str = "#include <string>
// Fail if the reading stopped at any word but END.
std::string word;
std::cin.clear();
return std::cin >> word && word != \"END\";";

pub struct Cpp<'a> {
    pub plan: &'a Plan<'a>,
}

/// The three steps of reading some words.
struct Reading {
    declarations: String,
    /// It is true if all were read.
    extraction: String,
    /// This makes their squares count from 0.
    conversion: String,
}

impl Cpp<'_> {
    fn int(&self) -> &'static str {
        if self.plan.is_wide() {
            "long long"
        } else {
            "int"
        }
    }

    fn reading(&self, inputs: &[Input]) -> Reading {
        let (mut numbers, mut letters, mut in_order) = (Vec::new(), Vec::new(), Vec::new());
        let (mut lowered, mut columns) = (Vec::new(), Vec::new());
        for &input in inputs {
            let (number, counts_from_1) = match input {
                Input::Number { name, counts_from_1 } => (name, counts_from_1),
                Input::Name { word, row, column } => {
                    let letter = format!("{word}File");
                    columns.push(format!("{column} = {letter} - 'a'"));
                    in_order.push(letter.clone());
                    letters.push(letter);
                    (row, true)
                }
            };
            numbers.push(number.to_string());
            in_order.push(number.to_string());
            lowered.extend(counts_from_1.then(|| format!("{number}--")));
        }
        let statement = |start: &str, items: Vec<String>| match items.is_empty() {
            true => String::new(),
            false => format!("{start}{};", items.join(", ")),
        };
        let int = self.int();
        Reading {
            declarations: lines([
                statement("char ", letters),
                statement(&format!("{int} "), numbers),
            ]),
            extraction: format!("std::cin >> {}", in_order.join(" >> ")),
            conversion: lines([
                statement("", lowered),
                statement(&format!("const {int} "), columns),
            ]),
        }
    }
}

impl PhraseBook for Cpp<'_> {
    /// A function must come before its callers.
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String {
        [algorithms, vec![main]].concat().join("\n")
    }

    fn parts(&self) -> Parts {
        Parts {
            queue: include_str!("parts/queue.cpp"),
            queue_map: include_str!("parts/queue_map.cpp"),
            band: include_str!("parts/band.cpp"),
            rectangle: include_str!("parts/rectangle.cpp"),
            formula: include_str!("parts/formula.cpp"),
            no_walls: &[
                Remove(",\n        const std::vector<bool>& blocked"),
                Remove(" || blocked[next]"),
            ],
            narrow: &[Change("long long", "int")],
            no_side: &[
                RemoveLines("The side is 5 or more."),
                Remove("long long side, "),
                RemoveLines("side - 1"),
            ],
            no_corner: RemoveLines("fromCorner"),
            to_the_corner: Change(
                " && (fromCorner || toCorner)) return 4;",
                ") return 4;  // The target is the corner.",
            ),
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let (untie, status) = match self.plan.layout.quirks.cases {
            Cases::One => ("", ""),
            Cases::UntilEnd => ("std::cin.tie(0);", STATUS_AT_END),
            _ => ("std::cin.tie(0);", STATUS),
        };
        let body = lines(["std::ios::sync_with_stdio(false);", untie, body, status]);
        format!("#include <iostream>\n// {comment}\n{}", braced("int main()", &body))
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

    fn fail(&self, message: &str) -> String {
        match self.plan.function {
            Some(_) => format!("#include <stdexcept>\nthrow std::out_of_range(\"{message}\");"),
            None => format!("std::cerr << \"{message}\\n\";\nreturn 1;"),
        }
    }

    fn read(&self, inputs: &[Input]) -> String {
        let Reading { declarations, extraction, conversion } = self.reading(inputs);
        // With one case, no later read would show that a number ended inside its word.
        let test = match self.plan.layout.quirks.cases {
            Cases::One => {
                format!("if (!({extraction}) || std::cin.peek() > ' ') return 1;  // Not a number.")
            }
            _ => format!("if (!({extraction})) return 1;"),
        };
        lines([declarations, test, conversion])
    }

    /// If this fails, so does the next read.
    fn read_count(&self) -> String {
        format!("{} cases = 0;\nstd::cin >> cases;", self.int())
    }

    fn each_case(&self, is_counted: bool, first: &[Input], body: &str) -> String {
        let Reading { declarations, extraction, conversion } = self.reading(first);
        let count = if is_counted { "cases-- > 0 && " } else { "" };
        let has_case = if first.is_empty() { "!(std::cin >> std::ws).eof()" } else { &extraction };
        lines([
            declarations,
            braced(&format!("while ({count}{has_case})"), &lines([&conversion, body])),
        ])
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "xs.push_back(x);", "ys.push_back(y);"]);
        lines(["std::vector<int> xs, ys;", &self.count_up("i", "walls", &each)])
    }

    fn grid(&self, rows: &str) -> String {
        let each = format!("for (int i = 0; i < {rows} && std::cin >> row; i++) grid += row;");
        lines(["#include <string>\nstd::string grid, row;", &each])
    }

    fn grid_len(&self) -> &'static str {
        "int(grid.size())"
    }

    fn grid_lacks(&self, mark: char) -> String {
        format!("grid.find('{mark}') == grid.npos")
    }

    fn find_in_grid(&self, word: &str, square: &RowAndColumn, mark: char, columns: &str) -> String {
        let RowAndColumn { row, column } = square;
        format!("const int {word} = grid.find('{mark}'), {row} = {word} / {columns}, {column} = {word} % {columns};")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("const {} {name} = {value};", self.int())
    }

    fn literal(&self, value: i64) -> String {
        format!("{value}{}", if self.plan.is_wide() { "LL" } else { "" })
    }

    fn max(&self, terms: &[String]) -> String {
        in_pairs("std::max", terms)
    }

    fn grow(&self, side: &str, value: &str) -> String {
        format!("#include <algorithm>\n{} {side} = {value};", self.int())
    }

    fn grow_for_list(&self, RowAndColumn { row: height, column: width }: &RowAndColumn) -> String {
        let grow = |side: &str, list: &str| format!("{side} = std::max({side}, 1 + {list}[i]);");
        braced(EACH_LISTED, &lines([grow(height, "xs"), grow(width, "ys")]))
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
            code.push(braced(EACH_LISTED, &block));
        }
        lines(code)
    }

    fn call(&self, method: Method, arguments: &[String]) -> String {
        format!("{}Steps({})", method.name(), arguments.join(", "))
    }

    fn queue_map(&self, arguments: &str) -> String {
        format!("const std::vector<int> map = queueMap({arguments});")
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        let pieces = String::from_iter(print::quoted(pieces).iter().map(|it| format!(" << {it}")));
        // A sentence is too long for one line.
        let pieces = pieces.replace(" << \" takes", "\n          << \" takes");
        format!("std::cout{pieces} << '\\n';")
    }

    fn name_as_read(&self, word: &str, row: &str) -> String {
        format!("{word}File << {row} + 1")
    }

    fn print_row(&self, row: &MapRow<'_>) -> String {
        print::square_by_square(self, row, |piece, width, adds_space| {
            let (include, padding) = match width {
                0 => ("", String::new()),
                _ => ("#include <iomanip>", format!(" << std::left << std::setw({width})")),
            };
            let space = if adds_space { " << ' '" } else { "" };
            lines([
                include,
                &format!("std::cout{padding} << {}{space};", print::quoted(&[piece])[0]),
            ])
        })
    }
}
