//! Builds Rust.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use crate::judge::formats::Function;
use crate::trial::build::outline::{Outline, Signs, Syntax};
use crate::trial::build::{BuildError, Job, Tool};

const RUSTC: Tool = Tool { usual: "rustc", variable: Some("RUSTC") };
const EDITIONS: [&str; 3] = ["--edition=2021", "--edition=2024", "--edition=2015"];
/// With no warnings, the first messages are the errors.
const FLAGS: [&str; 3] = ["-O", "--cap-lints=allow", "--cfg=ONLINE_JUDGE"];

pub fn build(job: &Job<'_>) -> Result<Vec<OsString>, BuildError> {
    // Of the judges that take a function, only LeetCode is known to take Rust.
    let driven = job.function.filter(|&it| it == Function::LeetCode).and_then(|_| driven(job.text));
    job.write(job.copy, driven.as_deref().unwrap_or(job.text))?;
    let program = format!("solution{EXE_SUFFIX}");
    RUSTC.compile(job, &EDITIONS, &[&FLAGS[..], &[job.copy, "-o", &program]].concat())?;
    Ok(vec![job.path(&program)])
}

/// The source with LeetCode's driver after it, if it needs that.
fn driven(source: &str) -> Option<String> {
    let outline = Outline::new(source, Syntax::Braces);
    let main = outline.find_all(&["fn", "main"]).next().map(|index| outline.tokens[index + 1]);
    let signs = Signs {
        has_main: main.is_some(),
        reads_input: outline.has_any(&["stdin"]),
        has_function: outline.has(&["fn", "min_knight_moves"]),
    };
    if !signs.need_driver() {
        return None;
    }
    let mut text = format!("{source}\n");
    if let Some(main) = main {
        text.insert_str(main.at, "sources_own_");
    }
    if !outline.has(&["struct", "Solution"]) {
        text += "struct Solution;\n";
    }
    Some(text + include_str!("drivers/leetcode.rs"))
}
