//! Readies Python, which has only to be found free of syntax errors.

use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::build::outline::{Outline, Signs, Syntax};
use crate::trial::build::{BuildError, Job, Tool};

const PYTHON: Tool = Tool { usual: "python3", variable: Some("PYTHON") };
/// A version manager's `python3` is a script, which would add its own time to every run.
const PRINT_INTERPRETER: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

pub fn build(job: &Job<'_>) -> Result<Vec<OsString>, BuildError> {
    let copy = job.write(job.copy, job.text)?;
    PYTHON.run(job, &["-m", "py_compile", job.copy])?;
    let interpreter = PYTHON.run(job, &["-c", PRINT_INTERPRETER])?.into();
    let Some(function) = job.function.filter(|&it| signs(job.text, it).need_driver()) else {
        return Ok(vec![interpreter, copy]);
    };
    job.write("judge.py", include_str!("drivers/judge.py"))?;
    Ok(vec![interpreter, job.write("driver.py", driver(function))?, copy])
}

/// A script has no `main` to look for. One that prints does the work of one, and so does one that
/// is not of the judge's form at all.
fn signs(text: &str, function: Function) -> Signs {
    let outline = Outline::new(text, Syntax::Python);
    let has_function = outline.has(&["def", function.name()]);
    let is_of_the_form = has_function || outline.has(&["class", "Solution"]);
    Signs {
        has_main: outline.has_any(&["print", "write", "writelines"]) || !is_of_the_form,
        reads_input: outline.has(&["input", "("])
            || outline.has(&["open", "(", "0"])
            || outline.has_any(&["stdin", "fileinput"]),
        has_function,
    }
}

fn driver(function: Function) -> &'static str {
    match function {
        Function::GeeksForGeeks => include_str!("drivers/gfg.py"),
        Function::InterviewBit => include_str!("drivers/interviewbit.py"),
        Function::LeetCode => include_str!("drivers/leetcode.py"),
    }
}
