//! Readies Python, which has only to be found free of syntax errors.

use std::ffi::OsString;

use crate::judge::formats::{Function, FUNCTIONS};
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::outcome::BuildError;
use crate::trial::compile::signs::{Main, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax, Token};
use crate::trial::compile::tool::{Tool, Trouble};
use crate::trial::compile::toolchain::{Form, Toolchain};

pub const PYTHON: Toolchain = Toolchain {
    name: "Python",
    endings: &["py"],
    // Python's installer for Windows puts only `py` on the PATH.
    tool: Tool {
        names: &["python3", "python", "py"],
        variable: Some("PYTHON"),
        version_flag: "--version",
    },
    standards: &[],
    known_good: "pass\n",
    has_runtime: true,
    drivers: &FUNCTIONS,
    function_name: Function::name,
    signs,
    build,
};

fn build(job: &mut Compilation<'_>, form: Form) -> Result<Vec<OsString>, BuildError> {
    // That judge's template is indented with tabs, and its editor with spaces.
    let mixes_tabs = job.function == Some(Function::GeeksForGeeks);
    let text = if mixes_tabs { &indented_with_spaces(job.text) } else { job.text };
    let copy = job.write(&job.copy, text)?;
    let mut ready = job.command();
    ready.arg(job.write("ready.py", include_str!("drivers/ready.py"))?).arg(&copy);
    let found = job.run(ready)?;
    let (version, words) = found.split_once('\n').ok_or_else(|| job.refusal(found.clone()))?;
    let mut command = Vec::from_iter(words.lines().map(OsString::from));

    if let Form::Surrounded(function) | Form::Driven(function) = form {
        if version.trim() == "2" {
            return Err(job.tool.has(Trouble::TooOldForDriver).into());
        }
        let driver = job.write("driver.py", include_str!("drivers/driver.py"))?;
        let module = if form == Form::Driven(function) { "solution" } else { "__main__" };
        command.extend([driver.into(), function.name().into(), module.into()]);
    }
    command.push(copy.into());
    Ok(command)
}

/// Each tab before the text of a line becomes four spaces. GeeksforGeeks' template has tabs and its
/// editor has spaces, and it seems to accept a mix.
fn indented_with_spaces(text: &str) -> String {
    let respace = |line: &str| {
        let (indent, rest) = line.split_at(line.len() - line.trim_start_matches([' ', '\t']).len());
        indent.replace('\t', "    ") + rest
    };
    text.split_inclusive(['\n', '\r']).map(respace).collect()
}

fn signs(job: &Compilation<'_>) -> Result<Signs, BuildError> {
    let skeleton = &Skeleton::new(job.text, Syntax::Python);
    // `minKnightMoves = solve`, but not `knight = (x, y)`
    let is_function =
        |token: &Token<'_>| token.text == "lambda" || skeleton.has(&["def", token.text]);
    let is_defined = |function: Function| {
        skeleton.has(&["def", function.name()])
            || skeleton
                .find_all(&[function.name(), "="])
                .any(|at| skeleton.tokens.get(at + 2).is_some_and(is_function))
    };
    let has_class = skeleton.has(&["class", "Solution"]);
    Ok(Signs {
        main: if skeleton.has(&["if", "__name__"]) { Main::Present } else { Main::Possible },
        names_class: has_class,
        declares_class: has_class,
        functions: Signs::functions_where(is_defined),
    })
}
