//! Readies Python, which has only to be found free of syntax errors.

use std::ffi::OsString;

use crate::judge::formats::{Function, FUNCTIONS};
use crate::judge::judges::Runtime;
use crate::listing::Listed;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::outcome::BuildError;
use crate::trial::compile::signs::{Main, Signs};
use crate::trial::compile::skeleton::{Lexeme, Skeleton, Syntax};
use crate::trial::compile::tool::{Tool, Trouble};
use crate::trial::compile::toolchain::{Form, Toolchain};

pub const PYTHON: Toolchain = Toolchain {
    name: "Python",
    endings: &["py"],
    syntax: Syntax::Python,
    // Python's installer for Windows puts only `py` on the PATH.
    tool: Tool {
        names: &["python3", "python", "py"],
        variable: Some("PYTHON"),
        version_flag: "--version",
    },
    standards: &[],
    known_good: "pass\n",
    runtime: Some(Runtime::Python),
    drivers: &FUNCTIONS,
    function_name: Function::name,
    signs,
    build,
};

/// The driver uses `__future__.annotations`.
const OLDEST_FOR_DRIVER: (u32, u32) = (3, 7);

fn build(job: &mut Compilation<'_>, form: Form) -> Result<Vec<OsString>, BuildError> {
    if form != Form::Whole && version(&job.record.version).is_some_and(|it| it < OLDEST_FOR_DRIVER)
    {
        return Err(job.tool.has(Trouble::TooOldForDriver(job.record.version.clone())).into());
    }
    // That judge's template is indented with tabs, and its editor with spaces.
    let mixes_tabs = job.function == Some(Function::GeeksForGeeks);
    let text = if mixes_tabs { &indented_with_spaces(job.text) } else { job.text };
    let copy = job.write(&job.copy, text)?;
    let mut ready = job.command();
    ready.arg(job.write("ready.py", include_str!("drivers/ready.py"))?).arg(&copy);
    let execution = job.execute(ready)?;
    job.record.runtime_memory = execution.memory.unwrap_or(0);
    let found = job.output_of(execution)?;
    let (kind, words) = found.split_once('\n').ok_or_else(|| job.refusal(found.clone()))?;
    job.record.is_cpython = kind.trim() == "CPython";
    let mut command = words.lines().map(OsString::from).listed();

    if let Form::Surrounded(function) | Form::Driven(function) = form {
        let driver = job.write_driver("py", include_str!("drivers/driver.py"))?;
        let module = if form == Form::Driven(function) { "solution" } else { "__main__" };
        command.extend([driver.into(), function.name().into(), module.into()]);
    }
    command.push(copy.into());
    Ok(command)
}

/// The first two numbers of a line such as `Python 3.5.6`.
fn version(line: &str) -> Option<(u32, u32)> {
    let mut numbers = line.strip_prefix("Python ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

/// Each tab before the text of a line becomes four spaces.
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
        |token: &Lexeme<'_>| token.text == "lambda" || skeleton.has(&["def", token.text]);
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
