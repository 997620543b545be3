//! Builds Rust.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::alias::DRIVER;
use crate::trial::compile::compilation::Compilation;
use crate::trial::compile::outcome::BuildError;
use crate::trial::compile::signs::{Main, Signs};
use crate::trial::compile::skeleton::{Skeleton, Syntax};
use crate::trial::compile::stack;
use crate::trial::compile::standards::Standard;
use crate::trial::compile::tool::Tool;
use crate::trial::compile::toolchain::{Form, Toolchain};

pub const RUST: Toolchain = Toolchain {
    name: "Rust",
    endings: &["rs"],
    syntax: Syntax::Braces,
    tool: Tool { names: &["rustc"], variable: Some("RUSTC"), version_flag: "--version" },
    standards: &[
        Standard { year: 2021, flag: "--edition=2021" },
        Standard { year: 2024, flag: "--edition=2024" },
        Standard { year: 2015, flag: "--edition=2015" },
    ],
    known_good: "fn main() {}\n",
    runtime: None,
    // Of the judges that take a function, only this one is known to take Rust.
    drivers: &[Function::LeetCode],
    function_name: |_| FUNCTION,
    signs,
    build,
};

/// With no warnings, the first messages are the errors.
const FLAGS: [&str; 3] = ["-O", "--cap-lints=allow", "--cfg=ONLINE_JUDGE"];
const FUNCTION: &str = "min_knight_moves";

fn signs(job: &Compilation<'_>) -> Result<Signs, BuildError> {
    let skeleton = Skeleton::new(job.text, Syntax::Braces);
    Ok(Signs {
        main: Main::present_if(skeleton.has(&["fn", "main"])),
        names_class: skeleton.has(&["Solution"]),
        declares_class: skeleton.has(&["struct", "Solution"]),
        functions: Vec::from_iter(skeleton.has(&["fn", FUNCTION]).then_some(Function::LeetCode)),
    })
}

fn build(job: &mut Compilation<'_>, form: Form) -> Result<Vec<OsString>, BuildError> {
    let mut text = format!("{}\n", job.text);
    if form != Form::Whole && !job.signs.declares_class {
        text += "struct Solution;\n";
    }
    if let Form::Driven(_) = form {
        let skeleton = Skeleton::new(job.text, Syntax::Braces);
        if let Some(index) = skeleton.find_all(&["fn", "main"]).next() {
            text.insert_str(skeleton.tokens[index + 1].at, "sources_own_");
        }
        job.write_driver("rs", include_str!("drivers/leetcode.rs"))?;
        text += &format!("include!(\"{DRIVER}.rs\");\n");
    }
    let program = job.path(&format!("solution{EXE_SUFFIX}"));
    let mut command = job.command();
    command.args(FLAGS).arg(job.write(&job.copy, &text)?).arg("-o").arg(&program);
    let stack = stack::linker_option(cfg!(windows) && links_with_microsofts(job)?);
    command.args(stack.map(|option| format!("-Clink-arg={option}")));
    job.run(command)?;
    Ok(vec![program.into()])
}

/// On Windows, Rust may use either of two linkers.
fn links_with_microsofts(job: &Compilation<'_>) -> Result<bool, BuildError> {
    let mut command = job.command();
    command.arg("--print=cfg");
    Ok(job.run(command)?.contains("target_env=\"msvc\""))
}
