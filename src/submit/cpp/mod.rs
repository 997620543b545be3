//! A submission in C++, for the judges that take no Rust: one search, and the form that calls it.

use crate::judge::formats::Function;
use crate::judge::layout::{Cases, Layout, Outline, Slot, Word, COLUMNS, SLOTS};
use crate::judge::Options;
use crate::solver::{Engine, MAX_STORED_SIDE};
use crate::submit::code::{Code, GROWTH};

const SEARCH: &str = include_str!("search.cpp");
const NUMBER: &str = include_str!("number.cpp");
const LETTER: &str = include_str!("letter.cpp");

/// The source, or why there can be none and what would work.
pub fn write(
    layout: &Layout,
    function: Option<Function>,
    options: Options,
) -> Result<String, String> {
    check(layout, options)?;
    let (mut code, mut parts) = (Code::default(), vec![SEARCH]);
    let headers = match function {
        Some(_) => "#include <algorithm>\n#include <vector>\n",
        None => "#include <algorithm>\n#include <cctype>\n#include <cstdio>\n#include <vector>\n",
    };
    match function {
        Some(Function::GeeksForGeeks) => code.add(format!(
            "class Solution {{
             public:
                 int minStepToReachTarget(vector<int>& knightPos, vector<int>& targetPos, int n) {{
                     const int kx = knightPos[0] - 1, ky = knightPos[1] - 1;
                     const int tx = targetPos[0] - 1, ty = targetPos[1] - 1;
                     {}
                 }}
             }};",
            call(layout, "return")
        )),
        Some(_) => code.add(format!(
            "int Solution::knight(int A, int B, int C, int D, int E, int F) {{
                 const int rows = A, columns = B, kx = C - 1, ky = D - 1, tx = E - 1, ty = F - 1;
                 {}
             }}",
            call(layout, "return")
        )),
        None => {
            parts.push(NUMBER);
            parts.extend(layout.is_named().then_some(LETTER));
            main(&mut code, layout);
        }
    }
    Ok(format!("{headers}\n{}\n{}", parts.join("\n"), code.into_text()))
}

fn check(layout: &Layout, options: Options) -> Result<(), String> {
    let beyond = if layout.is_map {
        "maps"
    } else if layout.has_walls() {
        "blocked squares"
    } else if layout.fixed_board().is_some_and(|board| !board.fits(MAX_STORED_SIDE)) {
        "endless or larger boards"
    } else if options.path {
        "routes"
    } else if !matches!(options.engine, Engine::Auto | Engine::Bfs) {
        return Err(
            "C++ has one search, which is bfs; drop --engine, or use --language rust".into()
        );
    } else {
        return Ok(());
    };
    Err(format!(
        "C++ covers step counts on open rectangles to 10,000 a side, and not {beyond}; \
         use --language rust"
    ))
}

fn main(code: &mut Code, layout: &Layout) {
    code.add(format!("// Reads `{layout}`.\nint main() {{"));
    let is_square = layout.outline == Outline::Square;
    let name = |slot: Slot| if is_square && slot.is_side() { "n" } else { slot.name() };
    let fixed = SLOTS
        .into_iter()
        .map(|it| (it, layout.fixed[it]))
        .filter(|it| !is_square || it.0 != COLUMNS);
    declare(code, fixed.filter_map(|(slot, value)| Some(format!("{} = {}", name(slot), value?))));
    let read = |word: &Word| match *word {
        Word::Name(_) => format!(
            "{} = letter(), {} = number() - 1",
            name(word.slots()[1]),
            name(word.slots()[0])
        ),
        Word::Number(slot) if !slot.is_side() && layout.base == 1 => {
            format!("{} = number() - 1", name(slot))
        }
        Word::Count => "cases = number()".to_string(),
        _ => format!("{} = number()", name(word.slots()[0])),
    };
    declare(code, layout.head.iter().map(read));
    code.add(match layout.quirks.cases {
        _ if layout.has(Word::Count) => "for (int done = 0; done < cases; done++) {",
        Cases::One => "for (int done = 0; done < 1; done++) {",
        _ => "for (;;) {",
    });
    declare(code, layout.case.iter().map(read));
    code.add("if (ended) break;");
    code.add(call(layout, "const int steps ="));
    if layout.quirks.sentence {
        code.add("std::printf(\"To get from %c%d to %c%d \", 'a' + ky, kx + 1, 'a' + ty, tx + 1);");
        code.add("std::printf(\"takes %d knight moves.\\n\", steps);");
    } else if layout.unreachable == "-1" {
        code.add("std::printf(\"%d\\n\", steps);");
    } else {
        code.add(format!("if (steps < 0) std::puts(\"{}\");", layout.unreachable));
        code.add("else std::printf(\"%d\\n\", steps);");
    }
    code.add("}\n}");
}

/// C++ runs the initialisers of one declaration in order.
fn declare(code: &mut Code, variables: impl Iterator<Item = String>) {
    let variables: Vec<String> = variables.collect();
    for line in variables.chunks(3) {
        code.add(format!("const int {};", line.join(", ")));
    }
}

/// The lines that search, the last of which starts with `start`.
fn call(layout: &Layout, start: &str) -> String {
    let (growth, size) = match layout.outline {
        Outline::Square => (
            "const int side = std::max(n, 1 + std::max(std::max(kx, ky), std::max(tx, ty)));",
            "side, side",
        ),
        _ => (
            "const int height = std::max(rows, 1 + std::max(kx, tx));
             const int width = std::max(columns, 1 + std::max(ky, ty));",
            "height, width",
        ),
    };
    format!("{GROWTH}\n{growth}\n{start} knightSteps({size}, kx, ky, tx, ty);")
}
