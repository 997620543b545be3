//! How Java spells a submission. What it writes compiles from Java 6 on.

mod class;

use std::path::Path;

use crate::judge::formats::Function;
use crate::judge::layout::{Cases, Word};
use crate::listing::Listed;
use crate::submit::code::{
    braced, in_pairs, indented, less_1_if, lines, operator, wrapped, Imports, COMMA, WIDTH,
};
use crate::submit::guard::Requirement;
use crate::submit::operand::{each_compared, spelled, Operand, RowAndColumn};
use crate::submit::parts::Parts;
use crate::submit::phrases::{self, camel_case, Argument, InputWord, MapRow, PhraseBook, Printed};
use crate::submit::plan::{Method, Plan};
use crate::submit::print;

const READ_ALL: &str =
    "BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
StringBuilder text = new StringBuilder();
for (String line; (line = input.readLine()) != null;) text.append(line).append(' ');";

pub struct Java<'a> {
    pub plan: &'a Plan<'a>,
    pub imports: &'a Imports,
    pub file: Option<&'a Path>,
}

impl Java<'_> {
    fn parse(&self, text: &str) -> String {
        format!(
            "{}({text})",
            if self.plan.is_wide() { "Long.parseLong" } else { "Integer.parseInt" }
        )
    }

    fn int(&self) -> &'static str {
        if self.plan.is_wide() {
            "long"
        } else {
            "int"
        }
    }

    /// Whether it reads so many numbers that a method for that is worth its lines.
    fn has_next(&self) -> bool {
        let layout = self.plan.layout;
        let is_number = |word: &Word| matches!(word, Word::Count | Word::Side | Word::Number(_));
        let numbers = layout.words().filter(is_number).count();
        self.plan.function.is_none() && (numbers > 1 || layout.has(Word::Blocked))
    }
}

impl PhraseBook for Java<'_> {
    fn arrange(&self, main: String, algorithms: Vec<String>) -> String {
        let head = format!("static {} next(StringTokenizer words)", self.int());
        let next = braced(&head, &self.give_back(&self.parse("words.nextToken()"))) + "\n";
        let methods = [main].into_iter().chain(self.has_next().then_some(next)).chain(algorithms);
        let body = methods.listed().join("\n");
        braced(&class::head(self.plan, self.file, self.imports), &body) + "\n"
    }

    fn parts(&self) -> Parts {
        Parts {
            queue: include_str!("parts/queue.java"),
            queue_map: include_str!("parts/queue_map.java"),
            band: include_str!("parts/band.java"),
            rectangle: include_str!("parts/rectangle.java"),
            square: include_str!("parts/square.java"),
            corner: include_str!("parts/corner.java"),
            corner_map: include_str!("parts/corner_map.java"),
            endless: include_str!("parts/endless.java"),
            import: "import ",
            no_walls: &[(",\n        boolean[] blocked", ""), (" || blocked[to]", "")],
            narrow: &[("long ", "int ")],
        }
    }

    fn main(&self, comment: &str, body: &str) -> String {
        let cut = if self.plan.layout.quirks.cases == Cases::UntilEnd {
            ".split(\"END\")[0]"
        } else {
            ""
        };
        self.imports.add("import java.io.*;");
        self.imports.add("import java.util.StringTokenizer;");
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

    fn as_int(&self, steps: &str) -> String {
        format!("{}{steps}", if self.plan.is_wide() { "(int) " } else { "" })
    }

    /// Java's `assert` is off by default, so this looks for the opposite.
    fn require(&self, requirements: &[Requirement]) -> String {
        let faults = |requirement: &Requirement| match requirement {
            Requirement::Within(values, side) => {
                values.iter().map(|at| format!("{at} < 0 || {at} >= {side}")).listed()
            }
            Requirement::AtLeast(values, least) => each_compared(values, "<", *least),
            Requirement::AtMost(values, most) => each_compared(values, ">", *most),
            Requirement::GridHasSize((rows, columns)) => {
                vec![format!("grid.length() != {rows} * {columns}")]
            }
            Requirement::GridHasMark(mark) => vec![format!("grid.indexOf(\"{mark}\") < 0")],
        };
        let faults = requirements.iter().flat_map(faults).listed();
        let head = wrapped("if (", &faults, operator("|| "), ")", WIDTH);
        lines([head, indented("throw new IllegalArgumentException(\"out of range\");")])
    }

    fn read(&self, inputs: &[InputWord]) -> String {
        let number =
            if self.has_next() { "next(words)".into() } else { self.parse("words.nextToken()") };
        let declarator = |&input: &InputWord| match input {
            InputWord::Number { name, counts_from_1 } => {
                format!("{name} = {number}{}", less_1_if(counts_from_1))
            }
            InputWord::Name { word, row, column } => {
                let rank = self.parse(&format!("{word}.substring(1)"));
                format!("{row} = {rank} - 1, {column} = {word}.charAt(0) - 'a'")
            }
        };
        lines(inputs.chunk_by(InputWord::are_numbers).map(|inputs| {
            let word = match inputs {
                [InputWord::Name { word, .. }] => format!("String {word} = words.nextToken();"),
                _ => String::new(),
            };
            let declarators = inputs.iter().map(declarator).listed();
            lines([word, wrapped(&format!("{} ", self.int()), &declarators, COMMA, ";", WIDTH)])
        }))
    }

    fn each_case(&self, is_counted: bool, first: &[InputWord], body: &str) -> String {
        let count = if is_counted { "cases-- > 0 && " } else { "" };
        braced(&format!("while ({count}words.hasMoreTokens())"), &lines([&self.read(first), body]))
    }

    fn grid(&self, rows: Operand) -> String {
        let each = format!("for (int i = 0; i < {rows}; i++) grid.append(words.nextToken());");
        lines(["StringBuilder grid = new StringBuilder();", &each])
    }

    fn find_in_grid(
        &self,
        word: &str,
        (row, column): RowAndColumn,
        mark: char,
        columns: Operand,
    ) -> String {
        format!("int {word} = grid.indexOf(\"{mark}\"), {row} = {word} / {columns}, {column} = {word} % {columns};")
    }

    fn declare(&self, name: &str, value: &str) -> String {
        format!("{} {name} = {value};", self.int())
    }

    fn long_suffix(&self) -> &'static str {
        "L"
    }

    fn grow(&self, side: Operand, coordinates: &[Operand]) -> String {
        format!("{side} = Math.max({side}, 1 + {});", in_pairs("Math.max", &spelled(coordinates)))
    }

    fn no_walls(&self, (rows, columns): RowAndColumn) -> String {
        format!("boolean[] blocked = new boolean[{rows} * {columns}];")
    }

    fn walls_of_grid(&self, size: RowAndColumn, mark: char) -> String {
        let each = format!(
            "for (int at = 0; at < grid.length(); at++) blocked[at] = grid.charAt(at) == '{mark}';"
        );
        lines([self.no_walls(size), each])
    }

    fn keep_list(&self, walls: Operand, read_square: &str) -> String {
        let each = lines([read_square, "listed[i] = new int[] {x, y};"]);
        lines([format!("int[][] listed = new int[{walls}][];"), self.repeat(walls, &each)])
    }

    fn each_kept(&self, body: &str) -> String {
        braced("for (int[] square : listed)", &lines(["int x = square[0], y = square[1];", body]))
    }

    fn call(&self, method: Method, result: &str, arguments: &[Argument]) -> String {
        // The band is called only on a small board, and takes `int`. A needless cast gets a warning.
        let spell = |operand: Operand| match operand {
            Operand::Variable(_) | Operand::Long(..)
                if self.plan.is_wide() && method == Method::Band =>
            {
                format!("(int) {operand}")
            }
            _ => operand.to_string(),
        };
        phrases::call(
            &camel_case(method.name(), result),
            arguments.iter().map(|it| it.flat(&spell)),
        )
    }

    fn declare_map(&self, value: &str) -> String {
        format!("int[] map = {value};")
    }

    fn print_line(&self, pieces: &[Printed<'_>]) -> String {
        wrapped("output.println(", &print::quoted(pieces), operator("+ "), ");", WIDTH)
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
