//! Builds C and C++.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::signs::{reads_as_a_file, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax};
use crate::trial::compile::tool::Tool;
use crate::trial::compile::{BuildError, Toolchain};
use crate::trial::system::STACK_BYTES;

pub const C: Toolchain = Toolchain {
    name: "C",
    endings: &["c"],
    tool: Tool { names: &["gcc"], variable: Some("CC") },
    // Only C23 has `bool` with no header.
    standards: &[&["-std=gnu11"], &["-std=gnu2x"], &["-std=gnu89"]],
    known_good: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
    build: build_c,
};
pub const CPP: Toolchain = Toolchain {
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    tool: Tool { names: &["g++"], variable: Some("CXX") },
    // C++23's headers take longer than C++20's. Old solutions call `gets`, or have a global `next`
    // or `size` that later libraries took.
    standards: &[
        &["-std=gnu++2a"],
        &["-std=gnu++2b"],
        &["-std=gnu++17"],
        &["-std=gnu++14"],
        &["-std=gnu++11"],
        &["-std=gnu++98"],
    ],
    known_good: "#include <iostream>\nint main() { std::cout << 0; }\n",
    build: build_cpp,
};

/// With no warnings, the first messages are the errors. `include` is searched last.
const FLAGS: [&str; 5] = ["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include"];
/// What older C compilers only warn of, such as an undeclared `memset`, and newer ones refuse.
/// GCC needs only the first, and Clang, which macOS calls `gcc`, the others.
const OLD_C: [&str; 5] = [
    "-fpermissive",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
const READERS: [&str; 8] =
    ["cin", "scanf", "scanf_s", "gets", "getchar", "getchar_unlocked", "stdin", "STDIN_FILENO"];

fn build_c(job: &mut Compilation<'_>) -> Result<Vec<OsString>, BuildError> {
    job.write(job.copy, job.text)?;
    compile(job, &[&OLD_C[..], &[job.copy]].concat())
}

fn build_cpp(job: &mut Compilation<'_>) -> Result<Vec<OsString>, BuildError> {
    job.write(job.copy, job.text)?;
    job.write("include/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let Some(function) = job.function else { return compile(job, &[job.copy]) };

    // Only the preprocessor can tell a `main` that `#ifdef` leaves out.
    let expanded = job.run(&[&FLAGS[..], &["-E", job.copy]].concat())?;
    let expanded = Skeleton::new(&expanded, Syntax::Braces);
    let written = Skeleton::new(job.text, Syntax::Braces);
    let signs = Signs {
        has_main: expanded.has(&["main", "("]),
        reads_input: written.has_any(&READERS) || reads_as_a_file(job.text, &written),
        function: function.name(),
        has_function: expanded.has(&[function.name(), "("]),
        has_class: expanded.has(&["Solution"]),
    };
    if !signs.need_driver(job)? {
        return compile(job, &[job.copy]);
    }

    job.write("driver.cpp", driver(function))?;
    let mut arguments = vec!["driver.cpp"];
    if expanded.has(&["class", "Solution"]) || expanded.has(&["struct", "Solution"]) {
        arguments.push("-DSOURCE_HAS_CLASS");
    }
    compile(job, &arguments)
}

fn driver(function: Function) -> &'static str {
    match function {
        Function::GeeksForGeeks => include_str!("drivers/gfg.cpp"),
        Function::InterviewBit => include_str!("drivers/interviewbit.cpp"),
        Function::LeetCode => include_str!("drivers/leetcode.cpp"),
    }
}

fn compile(job: &Compilation<'_>, own_arguments: &[&str]) -> Result<Vec<OsString>, BuildError> {
    let program = format!("solution{EXE_SUFFIX}");
    let stack = format!("-Wl,--stack,{STACK_BYTES}");
    let mut arguments = [&FLAGS[..], own_arguments, &["-o", &program, "-lm"]].concat();
    if cfg!(windows) {
        arguments.push(&stack);
    }
    job.run(&arguments)?;
    Ok(vec![job.path(&program)])
}
