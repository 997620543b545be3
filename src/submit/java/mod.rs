//! How Java spells a submission. What it writes compiles from Java 6 on.

mod class;

use std::path::Path;

use crate::judge::formats::Function;
use crate::judge::layout::Cases;
use crate::submit::code::{braced, in_pairs, less_1_if, lines};
use crate::submit::parts::Edit::{Change, Remove, RemoveLines};
use crate::submit::parts::Parts;
use crate::submit::phrases::{Grid, Input, MapRow, PhraseBook, Printed, RowAndColumn, Walls};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

const EACH_LISTED: &str = "for (int[] square : listed)";
const READ_ALL: &str = "import java.io.*;
import java.util.StringTokenizer;
BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
StringBuilder text = new StringBuilder();
for (String line; (line = input.readLine()) != null;) text.append(line).append(' ');";

pub struct Java<'a> {
    pub plan: &'a Plan<'a>,
    pub file: Option<&'a Path>,
}

impl Java<'_> {
    fn parse(&self, text: &str) -> String {
        format!(
            "{}({text})",
            if self.plan.is_wide() { "Long.parseLong" } else { "Integer.parseInt" }
        )
    }
}

impl PhraseBook for Java<'_> {
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String {
        let body = [vec![main], algorithms].concat().join("\n");
        braced(&class::head(self.plan, self.file), &body) + "\n"
    }

    fn parts(&self) -> Parts {
        Parts {
            queue: include_str!("parts/queue.java"),
            queue_map: include_str!("parts/queue_map.java"),
            band: include_str!("parts/band.java"),
            rectangle: include_str!("parts/rectangle.java"),
            formula: include_str!("parts/formula.java"),
            no_walls: &[Remove(",\n        boolean[] blocked"), Remove(" || blocked[to]")],
            narrow: &[Change("long ", "int ")],
            no_side: &[
                RemoveLines("The side is 5 or more."),
                Remove("long side, "),
                RemoveLines("side - 1"),
            ],
            no_corner: RemoveLines("fromCorner"),
            to_the_corner: Change(
                " && (fromCorner || toCorner)) return 4;",
                ") return 4; // The target is the corner.",
            ),
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let cut = if self.plan.layout.quirks.cases == Cases::UntilEnd {
            ".split(\"END\")[0]"
        } else {
            ""
        };
        let body = lines([
            READ_ALL,
            &format!("StringTokenizer words = new StringTokenizer(text.toString(){cut});"),
            "PrintWriter output = new PrintWriter(System.out);",
            body,
            "output.flush();",
        ]);
        format!(
            "// {comment}\n{}",
            braced("public static void main(String[] args) throws IOException", &body)
        )
    }

    fn function(&self, function: Function, body: &str) -> String {
        let (parameters, names) = match function {
            Function::GeeksForGeeks => (
                "int[] knightPos, int[] targetPos, int n",
                "int kx = knightPos[0] - 1, ky = knightPos[1] - 1;\n\
                 int tx = targetPos[0] - 1, ty = targetPos[1] - 1;",
            ),
            Function::InterviewBit => (
                "int A, int B, int C, int D, int E, int F",
                "int rows = A, columns = B, kx = C - 1, ky = D - 1, tx = E - 1, ty = F - 1;",
            ),
            Function::LeetCode => ("int tx, int ty", ""),
        };
        braced(&format!("public int {}({parameters})", function.name()), &lines([names, body]))
    }

    fn give_back(&self, steps: &str) -> String {
        let cast = if self.plan.is_wide() && !is_int_literal(steps) { "(int) " } else { "" };
        format!("return {cast}{steps};")
    }

    fn fail(&self, message: &str) -> String {
        format!("throw new IllegalArgumentException(\"{message}\");")
    }

    fn read(&self, inputs: &[Input]) -> String {
        lines(inputs.iter().map(|&input| match input {
            Input::Number { name, counts_from_1 } => {
                self.declare(name, &(self.parse("words.nextToken()") + less_1_if(counts_from_1)))
            }
            Input::Name { word, row, column } => {
                let rank = self.parse(&format!("{word}.substring(1)"));
                let square = format!("{rank} - 1, {column} = {word}.charAt(0) - 'a'");
                lines([format!("String {word} = words.nextToken();"), self.declare(row, &square)])
            }
        }))
    }

    fn each_case(&self, is_counted: bool, first: &[Input], body: &str) -> String {
        let count = if is_counted { "cases-- > 0 && " } else { "" };
        braced(&format!("while ({count}words.hasMoreTokens())"), &lines([&self.read(first), body]))
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "listed[i] = new int[] {x, y};"]);
        lines(["int[][] listed = new int[walls][];", &self.count_up("i", "walls", &each)])
    }

    fn grid(&self, rows: &str) -> String {
        let each = format!("for (int i = 0; i < {rows}; i++) grid.append(words.nextToken());");
        lines(["StringBuilder grid = new StringBuilder();", &each])
    }

    fn grid_len(&self) -> &'static str {
        "grid.length()"
    }

    fn grid_lacks(&self, mark: char) -> String {
        format!("grid.indexOf(\"{mark}\") < 0")
    }

    fn find_in_grid(&self, word: &str, square: &RowAndColumn, mark: char, columns: &str) -> String {
        let RowAndColumn { row, column } = square;
        format!("int {word} = grid.indexOf(\"{mark}\"), {row} = {word} / {columns}, {column} = {word} % {columns};")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{} {name} = {value};", if self.plan.is_wide() { "long" } else { "int" })
    }

    fn literal(&self, value: i64) -> String {
        format!("{value}{}", if self.plan.is_wide() { "L" } else { "" })
    }

    fn max(&self, terms: &[String]) -> String {
        in_pairs("Math.max", terms)
    }

    fn grow_for_list(&self, RowAndColumn { row: height, column: width }: &RowAndColumn) -> String {
        let grow = |side: &str, axis: u8| format!("{side} = Math.max({side}, 1 + square[{axis}]);");
        braced(EACH_LISTED, &lines([grow(height, 0), grow(width, 1)]))
    }

    fn walls(&self, walls: &Walls<'_>) -> String {
        let RowAndColumn { row: height, column: width } = walls.size;
        let mut code = vec![format!("boolean[] blocked = new boolean[{height} * {width}];")];
        if let Some(grid @ Grid { wall, .. }) = &walls.grid {
            let block = format!("blocked[{}] = grid.charAt(at) == '{wall}';", grid.index_on(width));
            code.push(self.count_up("at", "grid.length()", &block));
        }
        if walls.has_list {
            code.push(braced(
                EACH_LISTED,
                &format!("blocked[square[0] * {width} + square[1]] = true;"),
            ));
        }
        lines(code)
    }

    fn call(&self, method: Method, arguments: &[String]) -> String {
        // The band is called only on a small board, and takes `int`.
        let needs_cast =
            |value| self.plan.is_wide() && method == Method::Band && !is_int_literal(value);
        let cast = |value| format!("{}{value}", if needs_cast(value) { "(int) " } else { "" });
        let arguments = Vec::from_iter(arguments.iter().map(String::as_str).map(cast));
        format!("{}Steps({})", method.name(), arguments.join(", "))
    }

    fn queue_map(&self, arguments: &str) -> String {
        format!("int[] map = queueMap({arguments});")
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        // A sentence is too long for one line.
        let text = print::quoted(pieces).join(" + ").replace(" + \" takes", "\n        + \" takes");
        format!("output.println({text});")
    }

    /// `printf` is too slow for a map, and its digits depend on the locale.
    fn print_row(&self, row: &MapRow<'_>) -> String {
        print::square_by_square(self, row, |piece, width, adds_space| {
            let piece = &print::quoted(&[piece])[0];
            let pad = format!("for (int i = String.valueOf({piece}).length(); i < {width}; i++)");
            lines([
                format!("output.print({piece});"),
                if width > 0 { pad + " output.print(' ');" } else { String::new() },
                if adds_space { "output.print(' ');".to_string() } else { String::new() },
            ])
        })
    }
}

/// Such a value needs no cast, and the compiler would warn of one.
fn is_int_literal(value: &str) -> bool {
    value.parse::<i32>().is_ok()
}
