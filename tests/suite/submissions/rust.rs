//! Submissions in Rust.

use std::env;
use std::process::Command;

use knight_steps::internals::formats::Format;

use super::language::{Language, Program, Submission};
use super::{in_parallel, with_engines};
use crate::process::{feed, folder_with};

/// With no optimisation it compiles quickly, and checks for overflow.
const RUST: Language =
    Language { keyword: "rust", build: |all| in_parallel(all, |it| build(it, &[])) };
const OPTIMISED: Language = Language {
    build: |all| in_parallel(all, |it| build(it, &["-O", "-Coverflow-checks"])),
    ..RUST
};

/// LeetCode's own file declares the type, and calls the function.
const LEETCODE_DRIVER: &str = "
struct Solution;

fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let words = text.split(|c: char| c != '-' && !c.is_ascii_digit());
    let numbers: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
    for case in numbers.chunks(2) {
        println!(\"{}\", Solution::min_knight_moves(case[0], case[1]));
    }
}
";

fn build(Submission { name, source, function }: &Submission, flags: &[&str]) -> Program {
    let driver = function.map_or("", |_| LEETCODE_DRIVER);
    let folder = folder_with(name, &[("main.rs", &format!("{driver}{source}"))]);
    let mut rustc = Command::new(env::var("BUNDLE_RUSTC").unwrap_or("rustc".into()));
    rustc.arg(folder.join("main.rs")).arg("--out-dir").arg(&folder).args(flags);
    rustc.args(env::var("BUNDLE_EDITION").map(|edition| format!("--edition={edition}")));
    feed(&mut rustc, b"").success();
    Program(vec![folder.join("main").into()])
}

#[test]
fn a_format_of_each_kind() {
    RUST.assert_formats(&[
        "gfg",
        "grasshopper --path",
        "uva439",
        "knightjump",
        "knightstrip",
        "luogu1443 --engine queue",
        "leetcode1197",
    ]);
}

/// With the test above, this has every file of the binary that a submission can ship.
#[test]
#[ignore = "slow"]
fn a_module_of_each_kind() {
    RUST.assert_formats(&[
        "knightjump --path",
        "knightjump --path --engine bfs-full",
        "luogu1443 --engine bfs-full",
        "knightwalk --path --engine formula",
    ]);
}

#[test]
#[ignore = "slow"]
fn each_format_with_each_engine_and_with_routes() {
    let mut jobs = with_engines(&["auto", "queue", "bfs", "bfs-full", "formula"]);
    let has_routes = |format: &Format| !format.layout().is_map && format.name != "leetcode1197";
    let with_routes = jobs.clone().into_iter().filter(|(format, _)| has_routes(format));
    jobs.extend(with_routes.map(|(format, flags)| (format, flags + " --path")));
    let flags = jobs.iter().map(|(format, more)| format!("{} {more}", format.name));
    RUST.assert_formats(&Vec::from_iter(flags));
}

#[test]
#[ignore = "slow"]
fn odd_layouts() {
    RUST.assert_odd_layouts();
}

#[test]
#[ignore = "slow"]
fn any_layout() {
    RUST.assert_random_layouts(13, 100, &["auto", "bfs", "bfs-full", "queue", "formula"]);
}

#[test]
fn it_never_misreads() {
    RUST.assert_never_misreads();
    RUST.assert_fails_on_a_bad_last_word();
}

#[test]
#[ignore = "slow"]
fn each_algorithm_on_every_small_board_and_on_large_ones() {
    OPTIMISED.assert_each_algorithm(16, 300_000);
}
