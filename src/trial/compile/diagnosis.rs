//! Asks the compiler why a C or C++ solution failed. One more build gives its warnings, and a program
//! that stops at the first bad index or the like. That takes seconds, so only a failure gets it.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::process::{Command, Stdio};

use crate::trial::alias::Alias;
use crate::trial::compile::compilation::run_tool;
use crate::trial::compile::outcome::Record;
use crate::trial::compile::pasted::first_line_named;
use crate::trial::cores::Turn;
use crate::trial::process::{self, Echoes, Ending, Kept};
use crate::trial::program::{Program, SPARE_OUTPUT};
use crate::trial::rules::Allowance;
use crate::trial::scratch::Scratch;

/// What a driver renames the source's own `main` to. Only a real `main` may lack a `return`.
const UNUSED_MAIN: &str = "sourcesOwnMain";
/// With no optimisation the build is quick, and no faulty line is merged into another. The macros
/// switch on the index checks of GCC's library, and of old and new versions of Clang's.
const CHECKS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_ENABLE_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/// A failed index check aborts, and then these have its line named. A judge does not mind leaks.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1"),
];
/// A line of the sanitizers, or of the library's checks, has one of these.
const REPORTS: [&str; 4] = ["runtime error: ", "Sanitizer: ", "ssertion ", "instance of 'std::"];
/// Words of such a line, and what they mean. The first that is found counts.
const FAULTS: [(&[&str], &str); 10] = [
    (&["empty()"], "an item is taken from an empty container"),
    (&["stack-overflow"], "the stack is full; is a recursion too deep, or an array too large?"),
    (&["out of bounds", "size()", "out_of_range", "-buffer-", "container-"], "index out of range"),
    (&["insufficient space"], "index out of range"),
    (&["use-after-", "double-free"], "memory is used after it was freed"),
    (&["value-returning"], "the function ends with no `return`"),
    (&["division by zero"], "division by zero"),
    (&["signed integer overflow"], "a number is too large for its type"),
    (&["not a valid value"], "a value is read before it was set"),
    (&["null pointer", "SEGV"], "a bad pointer, or an index far out of range"),
];

#[derive(Default)]
pub struct Diagnosis {
    /// The first line of each warning that is about the source itself.
    pub warnings: Vec<String>,
    /// As in `line 10: index out of range`.
    pub fault: Option<String>,
}

/// With an `input`, it also looks for a fault on that. The verdict stands whatever goes wrong here.
pub fn diagnose(record: &Record, program: &Program, input: Option<&[u8]>) -> Option<Diagnosis> {
    let ([compiler, arguments @ ..], source) = (&record.rebuild[..], program.source.as_ref()?)
    else {
        return None;
    };
    let scratch = Scratch::inside(program.scratch.folder()).ok()?;
    let checked = scratch.folder().join(format!("checked{EXE_SUFFIX}"));
    let build = |flags: &[&str]| {
        let mut command = Command::new(compiler);
        command.args(arguments).args(flags).arg("-o").arg(&checked);
        command.stdin(Stdio::null()).env("TMPDIR", scratch.folder());
        run_tool(command).ok()
    };
    // A compiler that has no sanitizers still has warnings.
    let with_checks = input.and_then(|_| build(&CHECKS)).filter(|it| it.ending == Ending::Finished);
    let fault = input.filter(|_| with_checks.is_some()).and_then(|input| {
        let mut command = Command::new(&checked);
        command.stdin(File::open(scratch.write("input", input).ok()?).ok()?);
        command.current_dir(scratch.folder()).envs(OPTIONS);
        let kept = Kept { most: SPARE_OUTPUT, of_stderr: SPARE_OUTPUT, echoes: Echoes::default() };
        let run = process::run(command, Allowance::default().limits(), kept, Turn::Beside).ok()?;
        fault(&run.stderr, &source.copy).filter(|_| run.ending != Ending::Finished)
    });
    let messages = with_checks.or_else(|| build(&["-c"]))?.stderr;
    Some(Diagnosis { warnings: warnings(&messages, source), fault })
}

fn fault(stderr: &str, source_name: &str) -> Option<String> {
    let is_report = |line: &&str| REPORTS.iter().any(|it| line.contains(it));
    let first = stderr.lines().find(is_report)?;
    let (_, meaning) =
        FAULTS.iter().find(|(signs, _)| signs.iter().any(|it| first.contains(it)))?;
    let line = first_line_named(&stderr[stderr.find(first)?..], source_name)?;
    Some(format!("line {line}: {meaning}"))
}

fn warnings(messages: &str, source: &Alias) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut is_in_unused_main = false;
    for line in messages.lines() {
        let Some((_, rest)) = line.split_once(&source.copy) else { continue };
        // A newer compiler may call an error what the first build let pass.
        if rest.contains(": warning: ") || rest.contains(": error: ") {
            warnings.extend((!is_in_unused_main).then(|| source.restore(line)));
        } else if rest.starts_with(": ") {
            // GCC names the function that the next warnings are in.
            is_in_unused_main = rest.contains(UNUSED_MAIN);
        }
    }
    warnings
}
