//! `bundle`: prints one source file for a judge, made of the files that this binary is built from.
//!
//! It starts at the format's file, follows `use crate::` lines, and wraps each file in its module.

mod sources;

use std::collections::BTreeMap;

use crate::cli::arguments::{Arguments, Flag, ENGINES};
use crate::cli::catalog::Format;
use crate::cli::failure::{print, Failure};
use crate::cli::Command;
use crate::judge::session::Options;
use sources::SOURCES;

pub const COMMAND: Command = Command {
    name: "bundle",
    help: "\
Prints one Rust source file that is ready to paste into a judge.

Usage: knight-steps bundle [--format NAME] [--engine E] [--path]

  --format NAME  the judge's problem (default: gfg)
  --engine E     auto (the default), bfs, bfs-full or formula
  --path         also print a shortest route after each answer

The file is under 50,000 bytes, and compiles with `rustc -O` from Rust 1.48 on,
in every edition. It reads standard input, and is always lenient, in silence.
It leaves out UTF-16, pasted statements and the check for a thousands mark.

Example:
  knight-steps bundle --format cses3217 > main.rs
",
    flags: &[Flag::Valued("--format"), Flag::Valued("--engine"), Flag::Switch("--path")],
    operands: 0,
    run,
};

/// SPOJ's limit.
const MAX_BYTES: usize = 50_000;

/// Which of a file's comments are kept. The library's reference never is.
#[derive(Clone, Copy, PartialEq)]
enum Comments {
    /// The summary, and the remarks in the code.
    Full,
    /// The first paragraph of the module's doc.
    Summary,
    None,
}

/// Sources by their module's path, such as `judge::formats::gfg`.
type Modules = BTreeMap<&'static str, &'static str>;

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (format, options) = arguments.format_and_options()?;
    let mut modules = Modules::new();
    gather("judge::submission", &mut modules);
    gather(&format!("judge::formats::{}", format.name), &mut modules);
    if options.router.is_some() {
        gather("solver::route", &mut modules);
    }
    let bundle = |comments| header(format, options) + &nest("", &modules, comments);
    // Pasting into a web form can turn every line end into two bytes.
    let fits = |text: &String| text.len() + text.lines().count() < MAX_BYTES;
    let commented = [Comments::Full, Comments::Summary].into_iter().map(bundle).find(fits);
    print(&commented.unwrap_or_else(|| bundle(Comments::None)))
}

fn header(format: &Format, options: Options) -> String {
    let Format { name, judge, layout, .. } = format;
    let Options { engine, router, .. } = options;
    let mut flags = format!("--format {name}");
    if let Some((engine, _)) = ENGINES[1..].iter().find(|it| it.1 == engine) {
        flags += &format!(" --engine {engine}");
    }
    if router.is_some() {
        flags += " --path";
    }
    let router = router.map_or("None", |_| "Some(solver::engine::Solver::route)");
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "\
// Solves {judge}.
// Input: {layout}.
// Made by knight-steps {version}. To make it again: knight-steps bundle {flags}

#![allow(dead_code, unused_imports)]

fn main() {{
    let engine = solver::engine::Engine::{engine:?};
    let options = judge::session::Options {{ engine, router: {router}, lenient: true }};
    judge::submission::run(judge::formats::{name}::answer, options);
}}
"
    )
}

/// Adds the module that `path` names or points into, and all that it imports.
fn gather(path: &str, modules: &mut Modules) {
    for &(module, source) in SOURCES {
        let is_named = path
            .strip_prefix(module)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with([':', ';']));
        if is_named && modules.insert(module, source).is_none() {
            let imports = source.lines().filter_map(|line| line.strip_prefix("use crate::"));
            imports.for_each(|import| gather(import, modules));
        }
    }
}

/// The modules whose paths start with `prefix`. Nothing is indented for them, to save bytes.
fn nest(prefix: &str, modules: &Modules, comments: Comments) -> String {
    let paths = modules.keys().filter_map(|path| path.strip_prefix(prefix));
    let mut children: Vec<&str> = paths.filter_map(|path| path.split("::").next()).collect();
    children.dedup();
    let wrap = |child: &str| {
        let body = match modules.get(&*format!("{prefix}{child}")) {
            Some(source) => abridge(source, comments),
            None => nest(&format!("{prefix}{child}::"), modules, comments),
        };
        format!("\npub mod {child} {{\n{body}}}\n")
    };
    children.into_iter().map(wrap).collect()
}

/// Drops whole comment lines, and indents with tabs.
fn abridge(source: &str, comments: Comments) -> String {
    let summary =
        source.lines().take_while(|line| line.starts_with("//! ") && comments != Comments::None);
    let is_kept = |line: &&str| match line.trim_start().strip_prefix("//") {
        Some(comment) => comments == Comments::Full && comment.starts_with(' '),
        None => true,
    };
    let retab = |line: &str| {
        let indent = (line.len() - line.trim_start().len()) / 4;
        format!("{}{}\n", "\t".repeat(indent), &line[4 * indent..])
    };
    let code = source.lines().filter(is_kept).skip_while(|line| line.is_empty());
    summary.chain(code).map(retab).collect()
}
