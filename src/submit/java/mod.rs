//! How Java spells a submission. What it writes compiles from Java 6 on.

use crate::judge::formats::Function;
use crate::submit::code::{braced, count_down, in_pairs, lines};
use crate::submit::edit::{edited, Edit};
use crate::submit::phrases::{Grid, Needs, Part, PhraseBook, RowAndColumn, Walls};
use crate::submit::plan::{Corners, Method};

const NUMBER: &str = include_str!("parts/number.java");
const QUEUE: &str = include_str!("parts/queue.java");
const QUEUE_MAP: &str = include_str!("parts/queue_map.java");
const FORMULA: &str = include_str!("parts/formula.java");
const RECTANGLE: &str = include_str!("parts/rectangle.java");

const NARROW: [Edit; 3] = [
    Edit::change(&[NUMBER, FORMULA, RECTANGLE], "long ", "int "),
    Edit::change(&[NUMBER], "Long.parseLong", "Integer.parseInt"),
    Edit::change(&[NUMBER], "1e18", "1e9"),
];
const NO_END: Edit = Edit::remove_lines(NUMBER, "    if (token.toString()", "\n");
const NO_SIGNS: [Edit; 2] = [
    Edit::remove_lines(NUMBER, "    // These three bytes", ");\n"),
    Edit::change(&[NUMBER], "-1e18", "0"),
];
/// A name may follow a number at once, as in `e2e4`.
const NAMES: Edit =
    Edit::change(&[NUMBER], "next != -1 && !isSeparator(next)", "Character.isDigit(next)");
const NO_WALLS: [Edit; 2] = [
    Edit::remove(&[QUEUE, QUEUE_MAP], ",\n        boolean[] blocked"),
    Edit::remove(&[QUEUE, QUEUE_MAP], " || blocked[to]"),
];
const NO_SIDE: [Edit; 2] =
    [Edit::remove(&[FORMULA], " The side is 5 or more."), Edit::remove(&[FORMULA], "long side, ")];
const NO_CORNER: Edit = Edit::remove_lines(FORMULA, "    boolean fromCorner", "return 4;\n");
const TO_THE_CORNER: [Edit; 2] = [
    Edit::remove_lines(FORMULA, "    boolean fromCorner", "ty % (side - 1) == 0;\n"),
    Edit::change(
        &[FORMULA],
        " && (fromCorner || toCorner)) return 4;",
        ") return 4; // The target is the corner.",
    ),
];

pub struct Java {
    /// Whether its numbers need 64 bits.
    pub is_wide: bool,
    pub function: Option<Function>,
}

impl Java {
    fn int(&self) -> &'static str {
        if self.is_wide {
            "long"
        } else {
            "int"
        }
    }

    fn each_listed(&self, body: &str) -> String {
        braced("for (int[] square : listed)", body)
    }
}

impl PhraseBook for Java {
    fn arrange(&self, main: String, readers: Vec<String>, algorithms: Vec<String>) -> String {
        let class = match self.function {
            None => "public class Main",
            Some(Function::InterviewBit) => "public class Solution",
            Some(Function::GeeksForGeeks | Function::LeetCode) => "class Solution",
        };
        braced(class, &[vec![main], readers, algorithms].concat().join("\n")) + "\n"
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
            Part::Steps(Method::Band) => include_str!("parts/band.java").into(),
            Part::Steps(Method::Rectangle) => edited(RECTANGLE, width),
            Part::Steps(Method::Formula) => match needs.corners {
                Corners::Four => edited(FORMULA, width),
                Corners::One => edited(FORMULA, &[&NO_SIDE, &TO_THE_CORNER, width].concat()),
                Corners::None => edited(FORMULA, &[&NO_SIDE[..], &[NO_CORNER], width].concat()),
            },
            Part::Separators => include_str!("parts/separators.java").into(),
            Part::Number => edited(NUMBER, &[end, signs, names, width].concat()),
            Part::Letter => include_str!("parts/letter.java").into(),
            Part::Marks => include_str!("parts/marks.java").into(),
            Part::OptionalCount => String::new(),
        }
    }

    fn main(&self, comment: &str, body: &str, _: Needs) -> String {
        let answer = braced("static void answer() throws IOException", body);
        format!("{}\n// {comment}\n{answer}", include_str!("parts/main.java"))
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
        let cast = if self.is_wide && !is_int_literal(steps) { "(int) " } else { "" };
        format!("return {cast}{steps};")
    }

    fn refuse(&self) -> &'static str {
        "throw new Error();"
    }

    fn list(&self, read_square: &str) -> String {
        let each = lines([read_square, "listed[i] = new int[] {x, y};"]);
        lines([
            "int[][] listed = new int[number()][];",
            &self.count_up("i", "listed.length", &each),
        ])
    }

    fn grid(
        &self,
        RowAndColumn { row: rows, column: columns }: &RowAndColumn,
        marks: &str,
    ) -> String {
        format!("String grid = marks({rows} * {columns}, \"{marks}\");")
    }

    fn find_in_grid(&self, square: &RowAndColumn, mark: char, columns: &str) -> String {
        let at = format!("grid.indexOf('{mark}')");
        let (row, column) = (format!("{at} / {columns}"), format!("{at} % {columns}"));
        lines([
            self.branch(&format!("{at} < 0"), self.refuse(), None),
            self.declare_two([&square.row, &square.column], [&row, &column]),
        ])
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{} {name} = {value};", self.int())
    }

    fn declare_two(&self, [first, second]: [&str; 2], [a, b]: [&str; 2]) -> String {
        format!("{} {first} = {a}, {second} = {b};", self.int())
    }

    fn repeat(&self, count: &str, body: &str) -> String {
        count_down(self.int(), count, body)
    }

    fn branch(&self, condition: &str, then: &str, otherwise: Option<&str>) -> String {
        let under = |head: &str, body: &str| match body.lines().count() {
            1 => format!("{head} {body}"),
            _ => braced(head, body),
        };
        let otherwise = otherwise.map_or(String::new(), |it| under("else", it));
        lines([under(&format!("if ({condition})"), then), otherwise])
    }

    fn literal(&self, value: i64) -> String {
        format!("{value}{}", if self.is_wide { "L" } else { "" })
    }

    fn max(&self, terms: &[String]) -> String {
        in_pairs("Math.max", terms)
    }

    fn grow_square_for_list(&self, side: &str) -> String {
        self.each_listed(&format!("{side} = Math.max({side}, 1 + Math.max(square[0], square[1]));"))
    }

    fn grow_rectangle_for_list(
        &self,
        RowAndColumn { row: height, column: width }: &RowAndColumn,
    ) -> String {
        self.each_listed(&lines([
            format!("{height} = Math.max({height}, 1 + square[0]);"),
            format!("{width} = Math.max({width}, 1 + square[1]);"),
        ]))
    }

    fn walls(&self, walls: &Walls<'_>) -> String {
        let RowAndColumn { row: height, column: width } = walls.size;
        let mut code = vec![format!("boolean[] blocked = new boolean[{height} * {width}];")];
        if let Some(grid @ Grid { wall, .. }) = &walls.grid {
            let block = format!("blocked[{}] = grid.charAt(at) == '{wall}';", grid.index_on(width));
            code.push(self.count_up("at", "grid.length()", &block));
        }
        if walls.has_list {
            code.push(
                self.each_listed(&format!("blocked[square[0] * {width} + square[1]] = true;")),
            );
        }
        lines(code)
    }

    fn call(&self, method: Method, arguments: &[String]) -> String {
        // The band is called only on a small board, and takes `int`.
        let needs_cast = |value| self.is_wide && method == Method::Band && !is_int_literal(value);
        let cast = |value| format!("{}{value}", if needs_cast(value) { "(int) " } else { "" });
        let arguments = Vec::from_iter(arguments.iter().map(String::as_str).map(cast));
        format!("{}Steps({})", method.name(), arguments.join(", "))
    }

    fn queue_map(&self, arguments: &str) -> String {
        format!("int[] map = queueMap({arguments});")
    }

    fn print_text(&self, text: &str) -> String {
        match text.strip_suffix('\n') {
            Some("") => "output.println();".to_string(),
            Some(line) => format!("output.println(\"{line}\");"),
            None => format!("output.print(\"{text}\");"),
        }
    }

    /// `printf` is too slow for a map, and its digits depend on the locale.
    fn print_steps(&self, width: usize, after: &str) -> String {
        if after == "\n" {
            return "output.println(steps);".to_string();
        }
        let mut code = vec!["output.print(steps);".to_string()];
        if width > 0 {
            let each_gap =
                format!("for (int i = String.valueOf(steps).length(); i < {width}; i++)");
            code.push(braced(&each_gap, &self.print_text(" ")));
        }
        code.extend((!after.is_empty()).then(|| self.print_text(after)));
        lines(code)
    }

    fn print_sentence(&self, knight: &RowAndColumn, target: &RowAndColumn) -> String {
        let name = |RowAndColumn { row, column }: &RowAndColumn| {
            format!("(char) ('a' + {column}) + ({row} + 1)")
        };
        lines([
            format!(r#"output.print("To get from " + {});"#, name(knight)),
            format!(r#"output.print(" to " + {});"#, name(target)),
            r#"output.println(" takes " + steps + " knight moves.");"#.to_string(),
        ])
    }
}

/// Such a value needs no cast, and the compiler would warn of one.
fn is_int_literal(value: &str) -> bool {
    value.parse::<i32>().is_ok()
}
