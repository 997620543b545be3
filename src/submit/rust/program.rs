//! Writes the `main` of a submission: a line or two for each word of the layout.

use crate::judge::layout::{
    Axis, Cases, Layout, Outline, Piece, Slot, Word, COLUMNS, PIECES, ROWS,
};
use crate::judge::Options;
use crate::solver::Square;
use crate::submit::code::{Code, GROWTH};
use crate::submit::rust::calls::Method;

struct Main<'a> {
    layout: &'a Layout,
    method: Method,
    code: Code,
}

pub fn write(layout: &Layout, options: Options) -> String {
    let method = Method::of(layout, options.engine);
    let mut main = Main { layout, method, code: Code::default() };
    main.main();
    main.code.add(format!(
        "/// Reads `{layout}`, until the cases or the input run out.
         fn answer(input: &mut &str, output: &mut impl Write) -> Option<()> {{"
    ));
    main.fixed();
    main.read(&layout.head);
    let has_loop = layout.quirks.cases != Cases::One;
    if has_loop {
        main.code.add(if layout.has(Word::Count) { "for _ in 0..cases {" } else { "loop {" });
    }
    main.read(&layout.case);
    main.board();
    if layout.is_map {
        main.map();
    } else {
        main.answer(options.path);
    }
    if has_loop {
        main.code.add("}");
    }
    main.code.add(if has_loop && !layout.has(Word::Count) { "}" } else { "Some(())\n}" });
    main.code.into_text()
}

impl Main<'_> {
    fn main(&mut self) {
        if self.layout.has(Word::Blocked) {
            self.code.add("use std::collections::HashSet;");
        }
        let text = match self.layout.quirks.cases {
            Cases::UntilEnd => {
                "String::from_utf8_lossy(&bytes).to_uppercase();
                 let text = text.split(\"END\").next().unwrap()"
            }
            _ => "String::from_utf8_lossy(&bytes)",
        };
        self.code.add(format!(
            "use std::io::{{self, BufWriter, Read, Write}};

             fn main() {{
                 let mut bytes = Vec::new();
                 io::stdin().read_to_end(&mut bytes).unwrap();
                 let text = {text};
                 answer(&mut &*text, &mut BufWriter::new(io::stdout()));
             }}\n"
        ));
    }

    /// The names of the two sides.
    fn sides(&self) -> [&'static str; 2] {
        match self.layout.outline {
            Outline::Square => ["n", "n"],
            _ => [ROWS.name(), COLUMNS.name()],
        }
    }

    fn fixed(&mut self) {
        let (fixed, sides) = (self.layout.fixed, self.sides());
        for (slot, side) in [ROWS, COLUMNS].into_iter().zip(sides) {
            let is_used = self.method != Method::Formula && (slot == ROWS || sides[0] != side);
            if let Some(value) = fixed[slot].filter(|_| is_used) {
                self.code.add(format!("let {side}: i64 = {value};"));
            }
        }
        for piece in PIECES {
            if let Some(Square { row, column }) = fixed.square(piece) {
                self.code.add(format!("let {}: (i64, i64) = ({row}, {column});", variable(piece)));
                continue;
            }
            for (slot, at) in piece.slots().into_iter().filter_map(|it| Some((it, fixed[it]?))) {
                self.code.add(format!("let {}: i64 = {at};", slot.name()));
            }
        }
    }

    fn read(&mut self, words: &[Word]) {
        let number = if self.layout.base == 1 { "number(input)? - 1" } else { "number(input)?" };
        let pair = format!("({number}, {number})");
        for &word in words {
            let line = match word {
                Word::Count if self.layout.quirks.cases == Cases::OptionalCount => {
                    "let cases = if has_count(input) { number(input)? } else { i64::MAX };"
                        .to_string()
                }
                Word::Count => "let cases = number(input)?;".to_string(),
                Word::Side => "let n = number(input)?;".to_string(),
                Word::Number(slot @ (ROWS | COLUMNS)) => {
                    format!("let {} = number(input)?;", slot.name())
                }
                Word::Number(slot @ Slot::At(piece, _)) if !self.is_read_whole(piece) => {
                    format!("let {} = {number};", slot.name())
                }
                Word::Number(Slot::At(slot, Axis::Row)) => {
                    format!("let {} = {pair};", variable(slot))
                }
                Word::Number(_) => continue,
                Word::Name(slot) => format!("let {} = square(input)?;", variable(slot)),
                Word::Blocked => format!(
                    "let mut listed = HashSet::new();
                     for _ in 0..number(input)? {{
                         listed.insert({});
                     }}",
                    if self.layout.is_named() { "square(input)?" } else { &pair }
                ),
                Word::Grid => self.grid(),
            };
            self.code.add(line);
        }
    }

    /// Whether the square at `slot` is given as its row and then at once its column.
    fn is_read_whole(&self, slot: Piece) -> bool {
        let pair = slot.slots().map(Word::Number);
        [&self.layout.head, &self.layout.case]
            .iter()
            .any(|words| words.windows(2).any(|it| it == pair))
    }

    fn grid(&self) -> String {
        let ([rows, columns], marks) = (self.sides(), &self.layout.marks);
        let mut lines =
            format!("let grid = marks(input, {rows} * {columns}, {:?})?;", marks.text());
        for &(mark, slot) in &marks.pieces {
            lines += &format!(
                "\nlet at = grid.iter().position(|&mark| mark == {:?})? as i64;
                 let {} = (at / {columns}, at % {columns});",
                char::from(mark),
                variable(slot)
            );
        }
        lines
    }

    /// Puts together what was read piecemeal.
    fn board(&mut self) {
        let (layout, columns) = (self.layout, self.sides()[1]);
        for slot in PIECES {
            let [row, column] = slot.slots();
            let has_part = layout.has(Word::Number(row)) || layout.has(Word::Number(column));
            if has_part && !self.is_read_whole(slot) {
                self.code.add(format!(
                    "let {} = ({}, {});",
                    variable(slot),
                    row.name(),
                    column.name()
                ));
            }
        }
        if self.method == Method::Formula {
            return;
        }
        let mut squares =
            if layout.is_map { "[knight].iter()" } else { "[knight, target].iter()" }.to_string();
        let mut tests = Vec::new();
        if layout.has(Word::Blocked) {
            squares += ".chain(&listed)";
            tests.push("listed.contains(&at)".to_string());
        }
        if layout.has(Word::Grid) {
            let mark = char::from(layout.marks.blocked);
            let square = format!("grid.get((at.0 * {columns} + at.1) as usize)");
            tests.push(format!("at.1 < {columns} && {square} == Some(&{mark:?})"));
        }
        self.code.add(GROWTH);
        self.code.add(match layout.outline {
            Outline::Square => format!(
                "let side = {squares}.fold(n, |side, at| side.max(at.0.max(at.1) + 1));
                 let size = (side, side);"
            ),
            _ => format!(
                "let height = {squares}.fold(rows, |side, at| side.max(at.0 + 1));
                 let width = {squares}.fold(columns, |side, at| side.max(at.1 + 1));
                 let size = (height, width);"
            ),
        });
        if !tests.is_empty() {
            self.code
                .add(format!("let is_blocked = |at: (i64, i64)| {{\n{}\n}};", tests.join(" || ")));
        }
        self.method.preparation(layout).into_iter().for_each(|lines| self.code.add(lines));
    }

    /// Turns an `Option` of moves into text.
    fn spelled(&self, steps: &str) -> String {
        format!(
            "{steps}.map_or({:?}.to_string(), |steps| steps.to_string())",
            self.layout.unreachable
        )
    }

    fn answer(&mut self, with_route: bool) {
        let layout = self.layout;
        self.code.add(if with_route {
            format!(
                "let route = {};\nlet steps = route.as_ref().map(|route| route.len() - 1);",
                self.method.route(layout)
            )
        } else {
            format!("let steps = {};", self.method.steps(layout, "target"))
        });
        let steps = self.spelled("steps");
        self.code.add(if layout.quirks.sentence {
            format!(
                "let (from, to) = (name(knight), name(target));
                 let steps = {steps};
                 write!(output, \"To get from {{}} to {{}} \", from, to).ok()?;
                 writeln!(output, \"takes {{}} knight moves.\", steps).ok()?;"
            )
        } else {
            format!("writeln!(output, \"{{}}\", {steps}).ok()?;")
        });
        if with_route {
            let square = match layout.base {
                _ if layout.is_named() => "\"{}\", name(at)",
                0 => "\"{} {}\", at.0, at.1",
                _ => "\"{} {}\", at.0 + 1, at.1 + 1",
            };
            self.code.add(format!(
                "for at in route.unwrap_or_default() {{\nwriteln!(output, {square}).ok()?;\n}}"
            ));
        }
    }

    fn map(&mut self) {
        let (search, steps) = self.method.map(self.layout);
        search.into_iter().for_each(|lines| self.code.add(lines));
        let cell = match self.layout.quirks.padding {
            None => "\"{}{}\", if column == 0 { \"\" } else { \" \" }".to_string(),
            Some(0) => "\"{} \"".to_string(),
            Some(width) => format!("\"{{:{}}} \"", width - 1),
        };
        self.code.add(format!(
            "for row in 0..size.0 {{
                 for column in 0..size.1 {{
                     let steps = {steps};
                     let steps = {};
                     write!(output, {cell}, steps).ok()?;
                 }}
                 writeln!(output).ok()?;
             }}",
            self.spelled("steps")
        ));
    }
}

fn variable(slot: Piece) -> &'static str {
    Word::Name(slot).text()
}
