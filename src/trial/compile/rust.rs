//! Builds Rust.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::signs::{reads_as_a_file, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax};
use crate::trial::compile::tool::Tool;
use crate::trial::compile::{BuildError, Toolchain};
use crate::trial::system::STACK_BYTES;

pub const RUST: Toolchain = Toolchain {
    name: "Rust",
    endings: &["rs"],
    tool: Tool { names: &["rustc"], variable: Some("RUSTC") },
    standards: &[&["--edition=2021"], &["--edition=2024"], &["--edition=2015"]],
    known_good: "fn main() {}\n",
    build,
};

/// With no warnings, the first messages are the errors.
const FLAGS: [&str; 3] = ["-O", "--cap-lints=allow", "--cfg=ONLINE_JUDGE"];
const FUNCTION: &str = "min_knight_moves";

fn build(job: &mut Compilation<'_>) -> Result<Vec<OsString>, BuildError> {
    // Of the judges that take a function, only LeetCode is known to take Rust.
    let driven = if job.function == Some(Function::LeetCode) { driven(job)? } else { None };
    job.write(job.copy, driven.as_deref().unwrap_or(job.text))?;
    let program = format!("solution{EXE_SUFFIX}");
    let stack = cfg!(windows).then(|| stack_flag(job)).transpose()?;
    let mut arguments = [&FLAGS[..], &[job.copy, "-o", &program]].concat();
    arguments.extend(stack.as_deref());
    job.run(&arguments)?;
    Ok(vec![job.path(&program)])
}

/// On Windows the linker fixes the stack, and Rust may use either of two.
fn stack_flag(job: &Compilation<'_>) -> Result<String, BuildError> {
    let is_microsofts = job.run(&["--print=cfg"])?.contains("target_env=\"msvc\"");
    let option = if is_microsofts { "/STACK:" } else { "-Wl,--stack," };
    Ok(format!("-Clink-arg={option}{STACK_BYTES}"))
}

/// The source with LeetCode's driver after it, if it needs that.
fn driven(job: &mut Compilation<'_>) -> Result<Option<String>, BuildError> {
    let source = job.text;
    let skeleton = Skeleton::new(source, Syntax::Braces);
    let main = skeleton.find_all(&["fn", "main"]).next().map(|index| skeleton.tokens[index + 1]);
    let signs = Signs {
        has_main: main.is_some(),
        reads_input: skeleton.has_any(&["stdin"]) || reads_as_a_file(source, &skeleton),
        function: FUNCTION,
        has_function: skeleton.has(&["fn", FUNCTION]),
        has_class: skeleton.has(&["Solution"]),
    };
    if !signs.need_driver(job)? {
        return Ok(None);
    }
    let mut text = format!("{source}\n");
    if let Some(main) = main {
        text.insert_str(main.at, "sources_own_");
    }
    if !skeleton.has(&["struct", "Solution"]) {
        text += "struct Solution;\n";
    }
    Ok(Some(text + include_str!("drivers/leetcode.rs")))
}
