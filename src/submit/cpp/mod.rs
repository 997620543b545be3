//! How C++ spells a submission. What it writes compiles from C++98 with `long long` to C++20.

use crate::judge::formats::Function;
use crate::judge::layout::Cases;
use crate::listing::Listed;
use crate::submit::code::{braced, in_pairs, indented, lines, operator, wrapped, Imports, WIDTH};
use crate::submit::guard::Requirement;
use crate::submit::operand::{each_compared, spelled, Operand, RowAndColumn};
use crate::submit::parts::Parts;
use crate::submit::phrases::{self, camel_case, Argument, InputWord, MapRow, PhraseBook, Printed};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

const STATUS: &str =
    "// Reading stops after a whole number, or at the end. If not, a word was no number.
const bool stoppedWell = std::cin.eof() || std::isspace(std::cin.peek());
return stoppedWell ? 0 : 1;";
const STATUS_AT_END: &str =
    "// Reading stops at the first word that is no number. That must be END.
std::string word;
std::cin.clear();
std::cin >> word;
return word == \"END\" || word.empty() ? 0 : 1;";

pub struct Cpp<'a> {
    pub plan: &'a Plan<'a>,
    pub imports: &'a Imports,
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
    fn include(&self, header: &str) {
        self.imports.add(&format!("#include <{header}>"));
    }

    fn int(&self) -> &'static str {
        if self.plan.is_wide() {
            "long long"
        } else {
            "int"
        }
    }

    fn reading(&self, inputs: &[InputWord]) -> Reading {
        let (mut numbers, mut letters, mut in_order) = (Vec::new(), Vec::new(), Vec::new());
        let (mut lowered, mut columns) = (Vec::new(), Vec::new());
        for &input in inputs {
            let (number, counts_from_1) = match input {
                InputWord::Number { name, counts_from_1 } => (name, counts_from_1),
                InputWord::Name { word, row, column } => {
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
            square: include_str!("parts/square.cpp"),
            corner: include_str!("parts/corner.cpp"),
            corner_map: include_str!("parts/corner_map.cpp"),
            endless: include_str!("parts/endless.cpp"),
            import: "#include ",
            no_walls: &[
                (",\n        const std::vector<bool>& blocked", ""),
                (" || blocked[next]", ""),
            ],
            narrow: &[("long long", "int")],
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let cases = self.plan.layout.quirks.cases;
        let (header, status) = match cases {
            Cases::UntilEnd => ("string", STATUS_AT_END),
            _ => ("cctype", STATUS),
        };
        self.include("iostream");
        self.include(header);
        let untie = if cases == Cases::One { "" } else { "std::cin.tie(0);" };
        let body = lines(["std::ios::sync_with_stdio(false);", untie, body, status]);
        format!("// {comment}\n{}", braced("int main()", &body))
    }

    fn function(&self, function: Function, body: &str) -> String {
        let in_class =
            |method: String| format!("class Solution {{\npublic:\n{}\n}};", indented(&method));
        if function == Function::GeeksForGeeks {
            self.include("vector");
        }
        match function {
            Function::GeeksForGeeks => in_class(braced(
                "int minStepToReachTarget(std::vector<int>& knightPos, std::vector<int>& targetPos, int n)",
                &lines([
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

    fn require(&self, requirements: &[Requirement]) -> String {
        let terms = |requirement: &Requirement| match requirement {
            Requirement::Within(values, side) => {
                values.iter().map(|at| format!("0 <= {at} && {at} < {side}")).listed()
            }
            Requirement::AtLeast(values, least) => each_compared(values, ">=", *least),
            Requirement::AtMost(values, most) => each_compared(values, "<=", *most),
            Requirement::GridHasSize((rows, columns)) => {
                vec![format!("int(grid.size()) == {rows} * {columns}")]
            }
            Requirement::GridHasMark(mark) => vec![format!("grid.find('{mark}') != grid.npos")],
        };
        self.include("cassert");
        wrapped(
            "assert(",
            &requirements.iter().flat_map(terms).listed(),
            operator("&& "),
            ");",
            WIDTH,
        )
    }

    fn read(&self, inputs: &[InputWord]) -> String {
        let Reading { declarations, extraction, conversion } = self.reading(inputs);
        lines([declarations, format!("if (!({extraction})) return 1;"), conversion])
    }

    /// If this fails, so does the next read.
    fn read_count(&self) -> String {
        format!("{} cases = 0;\nstd::cin >> cases;", self.int())
    }

    fn each_case(&self, is_counted: bool, first: &[InputWord], body: &str) -> String {
        let Reading { declarations, extraction, conversion } = self.reading(first);
        let count = if is_counted { "cases-- > 0 && " } else { "" };
        let has_case = if first.is_empty() { "!(std::cin >> std::ws).eof()" } else { &extraction };
        lines([
            declarations,
            braced(&format!("while ({count}{has_case})"), &lines([&conversion, body])),
        ])
    }

    fn grid(&self, rows: Operand) -> String {
        self.include("string");
        let each = format!("for (int i = 0; i < {rows} && std::cin >> row; i++) grid += row;");
        lines(["std::string grid, row;", &each])
    }

    fn find_in_grid(
        &self,
        word: &str,
        (row, column): RowAndColumn,
        mark: char,
        columns: Operand,
    ) -> String {
        format!("const int {word} = grid.find('{mark}'), {row} = {word} / {columns}, {column} = {word} % {columns};")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("const {} {name} = {value};", self.int())
    }

    fn long_suffix(&self) -> &'static str {
        "LL"
    }

    fn grow(&self, side: Operand, coordinates: &[Operand]) -> String {
        self.include("algorithm");
        format!("{side} = std::max({side}, 1 + {});", in_pairs("std::max", &spelled(coordinates)))
    }

    fn no_walls(&self, (rows, columns): RowAndColumn) -> String {
        format!("std::vector<bool> blocked({rows} * {columns});")
    }

    fn walls_of_grid(&self, size: RowAndColumn, mark: char) -> String {
        let each = format!(
            "for (std::size_t at = 0; at < grid.size(); at++) blocked[at] = grid[at] == '{mark}';"
        );
        lines([self.no_walls(size), each])
    }

    fn keep_list(&self, walls: Operand, read_square: &str) -> String {
        let each = lines([read_square, "xs.push_back(x);", "ys.push_back(y);"]);
        lines(["std::vector<int> xs, ys;", &self.repeat(walls, &each)])
    }

    fn each_kept(&self, body: &str) -> String {
        let body = lines(["const int x = xs[i], y = ys[i];", body]);
        braced("for (std::size_t i = 0; i < xs.size(); i++)", &body)
    }

    fn call(&self, method: Method, result: &str, arguments: &[Argument]) -> String {
        let arguments = arguments.iter().map(|it| it.flat(&|it| it.to_string()));
        phrases::call(&camel_case(method.name(), result), arguments)
    }

    fn declare_map(&self, value: &str) -> String {
        format!("const std::vector<int> map = {value};")
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        let terms =
            [vec!["std::cout".to_string()], print::quoted(pieces), vec![r"'\n'".to_string()]];
        wrapped("", &terms.concat(), operator("<< "), ";", WIDTH)
    }

    fn name_as_read(&self, word: &str, row: Operand) -> String {
        format!("{word}File << {row} + 1")
    }

    fn print_row(&self, row: &MapRow<'_>) -> String {
        print::square_by_square(self, row, |piece, width, adds_space| {
            let mut padding = String::new();
            if width > 0 {
                self.include("iomanip");
                padding = format!(" << std::left << std::setw({width})");
            }
            let space = if adds_space { " << ' '" } else { "" };
            format!("std::cout{padding} << {}{space};", print::quoted(&[piece])[0])
        })
    }
}
