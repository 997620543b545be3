//! Builds C and C++.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::build::outline::{Outline, Signs, Syntax};
use crate::trial::build::{BuildError, Job, Tool};
use crate::trial::system::STACK_BYTES;

const GCC: Tool = Tool { usual: "gcc", variable: Some("CC") };
const GPP: Tool = Tool { usual: "g++", variable: Some("CXX") };
/// Old solutions call `gets`, or have a global `next` or `size` that later libraries took.
const C_STANDARDS: [&str; 2] = ["-std=gnu11", "-std=gnu89"];
const CPP_STANDARDS: [&str; 4] = ["-std=gnu++2a", "-std=gnu++17", "-std=gnu++11", "-std=gnu++98"];
/// With no warnings, the first messages are the errors. `include` is searched last.
const FLAGS: [&str; 5] = ["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include"];
const READERS: [&str; 6] = ["cin", "scanf", "scanf_s", "getchar", "getchar_unlocked", "stdin"];

pub fn build_c(job: &Job<'_>) -> Result<Vec<OsString>, BuildError> {
    job.write(job.copy, job.text)?;
    compile(job, GCC, &C_STANDARDS, &[job.copy])
}

pub fn build_cpp(job: &Job<'_>) -> Result<Vec<OsString>, BuildError> {
    job.write(job.copy, job.text)?;
    job.write("include/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let Some(function) = job.function else {
        return compile(job, GPP, &CPP_STANDARDS, &[job.copy]);
    };

    // Only the preprocessor can tell a `main` that `#ifdef` leaves out.
    let expanded = GPP.run(job, &[&FLAGS[..], &["-E", job.copy]].concat())?;
    let expanded = Outline::new(&expanded, Syntax::Braces);
    let written = Outline::new(job.text, Syntax::Braces);
    let signs = Signs {
        has_main: expanded.has(&["main", "("]),
        reads_input: written.has_any(&READERS),
        has_function: written.has(&[function.name(), "("]),
    };
    if !signs.need_driver() {
        return compile(job, GPP, &CPP_STANDARDS, &[job.copy]);
    }

    job.write("driver.cpp", driver(function))?;
    let mut arguments = vec!["driver.cpp"];
    if expanded.has(&["class", "Solution"]) || expanded.has(&["struct", "Solution"]) {
        arguments.push("-DSOURCE_HAS_CLASS");
    }
    compile(job, GPP, &CPP_STANDARDS, &arguments)
}

fn driver(function: Function) -> &'static str {
    match function {
        Function::GeeksForGeeks => include_str!("drivers/gfg.cpp"),
        Function::InterviewBit => include_str!("drivers/interviewbit.cpp"),
        Function::LeetCode => include_str!("drivers/leetcode.cpp"),
    }
}

fn compile(
    job: &Job<'_>,
    tool: Tool,
    standards: &[&str],
    own_arguments: &[&str],
) -> Result<Vec<OsString>, BuildError> {
    let program = format!("solution{EXE_SUFFIX}");
    let stack = format!("-Wl,--stack,{STACK_BYTES}");
    let mut arguments = [&FLAGS[..], own_arguments, &["-o", &program, "-lm"]].concat();
    if cfg!(windows) {
        arguments.push(&stack);
    }
    tool.compile(job, standards, &arguments)?;
    Ok(vec![job.path(&program)])
}
