//! Builds C and C++.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::iter;
use std::process::Command;

use crate::judge::formats::{Function, FUNCTIONS};
use crate::listing::Listed;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::headers::all_headers;
use crate::trial::compile::outcome::BuildError;
use crate::trial::compile::signs::{Main, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax};
use crate::trial::compile::stack;
use crate::trial::compile::standards::Standard;
use crate::trial::compile::tool::Tool;
use crate::trial::compile::toolchain::{Form, Toolchain};
use crate::trial::process::Ending;

pub const C: Toolchain = Toolchain {
    name: "C",
    endings: &["c"],
    syntax: Syntax::Braces,
    tool: Tool { names: &["gcc"], variable: Some("CC"), version_flag: "--version" },
    // Only C23 has `bool` with no header.
    standards: &[
        Standard { year: 2011, flag: "-std=gnu11" },
        Standard { year: 2023, flag: "-std=gnu2x" },
        Standard { year: 1989, flag: "-std=gnu89" },
    ],
    known_good: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
    runtime: None,
    drivers: &[Function::LeetCode],
    function_name: Function::name,
    signs,
    build: build_c,
};
pub const CPP: Toolchain = Toolchain {
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    tool: Tool { names: &["g++"], variable: Some("CXX"), version_flag: "--version" },
    // C++23's headers take longer than C++20's. Old solutions call `gets`, or have a global `next`
    // or `size` that later libraries took. The last two can often be skipped.
    standards: &[
        Standard { year: 2020, flag: "-std=gnu++2a" },
        Standard { year: 2023, flag: "-std=gnu++2b" },
        Standard { year: 2014, flag: "-std=gnu++14" },
        Standard { year: 1998, flag: "-std=gnu++98" },
        Standard { year: 2017, flag: "-std=gnu++17" },
        Standard { year: 2011, flag: "-std=gnu++11" },
    ],
    // It needs the library's headers and its code, and builds in a moment.
    known_good: "#include <new>\nint* volatile kept;\nint main() { kept = new int; }\n",
    drivers: &FUNCTIONS,
    build: build_cpp,
    ..C
};

const FLAGS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];
/// With no warnings, the first messages are the errors.
const QUIET: &str = "-w";
/// What older C compilers only warn of, such as an undeclared `memset`, and newer ones refuse.
/// GCC needs only the first, and Clang the others.
const OLD_C: [&str; 5] = [
    "-fpermissive",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
/// GCC only warns of a `long long` in `{}` where an `int` is due.
const AS_GCC_DOES: &str = "-Wno-c++11-narrowing";

fn signs(job: &Compilation<'_>) -> Result<Signs, BuildError> {
    let mut expanded = None;
    if job.function.is_some() {
        // Only the preprocessor can tell a `main` that `#ifdef` leaves out.
        let mut command = compiler(job)?;
        command.arg("-E").arg(job.write(&job.copy, job.text)?);
        expanded = Some(job.execute(command)?).filter(|it| it.ending == Ending::Finished);
    }
    let text = expanded.as_ref().map_or(job.text.into(), |it| String::from_utf8_lossy(&it.output));
    let skeleton = Skeleton::new(&text, Syntax::Braces);
    Ok(Signs {
        main: Main::present_if(skeleton.has(&["main", "("])),
        names_class: skeleton.has(&["Solution"]),
        declares_class: skeleton.has(&["class", "Solution"])
            || skeleton.has(&["struct", "Solution"]),
        functions: Signs::functions_where(|function| skeleton.has(&[function.name(), "("])),
    })
}

fn build_c(job: &mut Compilation<'_>, form: Form) -> Result<Vec<OsString>, BuildError> {
    let driver = |_| ("c", include_str!("drivers/leetcode.c"));
    compile(job, form, driver, &OLD_C)
}

fn build_cpp(job: &mut Compilation<'_>, form: Form) -> Result<Vec<OsString>, BuildError> {
    let driver = |function| match function {
        Function::GeeksForGeeks => ("cpp", include_str!("drivers/gfg.cpp")),
        Function::InterviewBit => ("cpp", include_str!("drivers/interviewbit.cpp")),
        Function::LeetCode => ("cpp", include_str!("drivers/leetcode.cpp")),
    };
    let flag = job.record.is_clang().then_some(AS_GCC_DOES);
    compile(job, form, driver, flag.as_slice())
}

/// `driver` gives the ending and the text of a judge's file, which includes the source.
fn compile(
    job: &mut Compilation<'_>,
    form: Form,
    driver: fn(Function) -> (&'static str, &'static str),
    flags: &[&str],
) -> Result<Vec<OsString>, BuildError> {
    let mut command = compiler(job)?;
    let mut file = job.write(&job.copy, job.text)?;
    if let Form::Surrounded(function) | Form::Driven(function) = form {
        let (ending, text) = driver(function);
        file = job.write_driver(ending, text)?;
        command.args((form == Form::Driven(function)).then_some("-DJUDGE_HAS_MAIN"));
        command.args(job.signs.declares_class.then_some("-DSOURCE_HAS_CLASS"));
    }
    let program = job.path(&format!("solution{EXE_SUFFIX}"));
    command.arg(file).args(linker_options(job)?);
    let words = iter::once(command.get_program()).chain(command.get_args()).map(OsString::from);
    job.record.rebuild = words.listed();
    command.arg(QUIET).args(flags).arg("-o").arg(&program);
    job.run(command)?;
    Ok(vec![program.into()])
}

/// Clang on Windows may use Microsoft's linker, and then the maths is in the usual library.
fn linker_options(job: &Compilation<'_>) -> Result<Vec<String>, BuildError> {
    let mut command = job.command();
    command.arg("-dumpmachine");
    let is_microsofts =
        cfg!(windows) && job.record.is_clang() && job.run(command)?.contains("msvc");
    let first = if is_microsofts { "-Xlinker" } else { "-lm" };
    Ok(iter::once(first.to_string()).chain(stack::linker_option(is_microsofts)).listed())
}

fn compiler(job: &Compilation<'_>) -> Result<Command, BuildError> {
    job.write("include/bits/stdc++.h", &all_headers())?;
    let mut command = job.command();
    // That folder is searched last, so GCC finds its own header.
    command.args(FLAGS).arg("-idirafter").arg(job.path("include"));
    Ok(command)
}
