//! A submission in Rust: [`program`] writes its `main`, which takes functions from `io/` and whole
//! files from [`crate::search`].

mod calls;
mod program;
mod sources;

use crate::judge::formats::Function;
use crate::judge::layout::{Layout, Outline};
use crate::judge::Options;
use crate::solver::Engine;

/// Here only so that the compiler and the lints see them.
#[allow(dead_code)]
#[clippy::msrv = "1.48"]
mod io {
    include!("io/has_count.rs");
    include!("io/marks.rs");
    include!("io/name.rs");
    include!("io/number.rs");
    include!("io/square.rs");
}

const LEETCODE: &str = "\
impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        formula::steps((0, 0), (x.into(), y.into()), |_| false) as i32
    }
}
";

/// The source, or why there can be none and what would work.
pub fn write(
    layout: &Layout,
    function: Option<Function>,
    options: Options,
) -> Result<String, String> {
    let main = match function {
        Some(Function::LeetCode) if options.path => {
            return Err(format!(
                "LeetCode's function returns only a count; drop --path, or for a program that \
                 prints routes use --layout \"{layout}\""
            ));
        }
        Some(Function::LeetCode) => LEETCODE.to_string(),
        _ if options.engine == Engine::Formula && layout.has_walls() => {
            return Err("the closed form knows no blocked squares; use --engine auto".to_string());
        }
        _ if options.path && layout.is_named() && layout.outline == Outline::Endless => {
            return Err("a route on an endless board may pass squares with no name; drop --path, \
                        or add a size such as N=8 to the layout"
                .to_string());
        }
        _ => program::write(layout, options),
    };
    Ok(sources::complete(main))
}
