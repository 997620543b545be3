//! Readies Python, which has only to be found free of syntax errors.

use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::signs::{reads_as_a_file, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax, Token};
use crate::trial::compile::tool::{Tool, Trouble};
use crate::trial::compile::{BuildError, Toolchain};

pub const PYTHON: Toolchain = Toolchain {
    name: "Python",
    endings: &["py"],
    tool: Tool { names: &["python3", "python"], variable: Some("PYTHON") },
    standards: &[&[]],
    known_good: "pass\n",
    build,
};

fn build(job: &mut Compilation<'_>) -> Result<Vec<OsString>, BuildError> {
    // That judge's template is indented with tabs, and its editor with spaces.
    let mixes_tabs = job.function == Some(Function::GeeksForGeeks);
    let text = if mixes_tabs { &indented_with_spaces(job.text) } else { job.text };
    let copy = job.write(job.copy, text)?;
    job.write("ready.py", include_str!("drivers/ready.py"))?;
    let found = job.run(&["ready.py", job.copy])?;
    let (version, interpreter) = found.split_once(' ').ok_or_else(|| job.refusal(found.clone()))?;

    let function = job.function;
    match function {
        Some(function) if signs(text, function).need_driver(job)? => {
            if version == "2" {
                return Err(job.bad_tool(Trouble::TooOldForDriver));
            }
            let driver = job.write("driver.py", include_str!("drivers/driver.py"))?;
            Ok(vec![interpreter.into(), driver, function.name().into(), copy])
        }
        _ => Ok(vec![interpreter.into(), copy]),
    }
}

/// Each tab before the text of a line becomes four spaces.
fn indented_with_spaces(text: &str) -> String {
    let respace = |line: &str| {
        let (indent, rest) = line.split_at(line.len() - line.trim_start_matches([' ', '\t']).len());
        indent.replace('\t', "    ") + rest
    };
    text.split_inclusive(['\n', '\r']).map(respace).collect()
}

/// A script has no `main` to look for. One that reads and prints does the work of one, and so does
/// one that is not of the judge's form at all.
fn signs(text: &str, function: Function) -> Signs {
    let skeleton = &Skeleton::new(text, Syntax::Python);
    let name = function.name();
    let prints = skeleton.has_any(&["print", "write", "writelines"]);
    let reads = skeleton.has(&["input", "("])
        || skeleton.has_any(&["raw_input", "stdin", "fileinput"])
        || reads_as_a_file(text, skeleton);
    let is_unindented = |token: &Token<'_>| text[..token.at].ends_with(['\n', '\r']);
    let has_examples = skeleton.has(&["__name__"])
        || skeleton.tokens.iter().any(|token| token.text == "print" && is_unindented(token));
    // `minKnightMoves = solve`, but not `knight = (x, y)`
    let is_function =
        |token: &Token<'_>| token.text == "lambda" || skeleton.has(&["def", token.text]);
    let has_function = skeleton.has(&["def", name])
        || skeleton
            .find_all(&[name, "="])
            .any(|at| skeleton.tokens.get(at + 2).is_some_and(is_function));
    let has_class = skeleton.has(&["class", "Solution"]);
    Signs {
        has_main: prints && reads || has_examples || !(has_function || has_class),
        reads_input: prints && reads,
        function: name,
        has_function,
        has_class,
    }
}
