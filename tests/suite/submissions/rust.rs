//! Submissions in Rust.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use knight_steps::internals::formats::Format;

use super::{assert_agrees, broken_inputs_of, bundle, generated, in_parallel, inputs_of};
use super::{assert_each_algorithm, random_layouts, with_engines, ODD_LAYOUTS};
use crate::process::{feed, folder_with};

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

/// With no optimisation it compiles quickly, and checks for overflow.
fn compile(name: &str, source: &str) -> PathBuf {
    compile_with(name, source, &[])
}

fn compile_with(name: &str, source: &str, flags: &[&str]) -> PathBuf {
    let folder = folder_with(&format!("rust-{name}"), &[("main.rs", source)]);
    let mut rustc = Command::new(env::var("BUNDLE_RUSTC").unwrap_or("rustc".into()));
    rustc.arg(folder.join("main.rs")).arg("--out-dir").arg(&folder).args(flags);
    rustc.args(env::var("BUNDLE_EDITION").map(|edition| format!("--edition={edition}")));
    feed(&mut rustc, b"").success();
    folder.join("main")
}

fn check(name: &str, format: &'static Format, more: &str) {
    let flags = format!("--format {} {more}", format.name);
    let driver = if format.name == "leetcode1197" { LEETCODE_DRIVER } else { "" };
    let program = compile(name, &(driver.to_string() + &bundle(&flags)));
    for input in
        inputs_of(format, more.contains("--path")).into_iter().chain(broken_inputs_of(format))
    {
        assert_agrees(&program, &flags, &input);
    }
}

fn check_with_and_without_routes(name: &str, engines: &[&str]) {
    let mut jobs = with_engines(engines);
    let has_routes = |format: &Format| !format.layout().is_map && format.name != "leetcode1197";
    let with_routes = jobs.clone().into_iter().filter(|(format, _)| has_routes(format));
    jobs.extend(with_routes.map(|(format, flags)| (format, flags + " --path")));
    in_parallel(&jobs, |index, (format, more)| check(&format!("{name}-{index}"), format, more));
}

#[test]
fn a_format_of_each_kind() {
    let jobs = [
        ("gfg", ""),
        ("grasshopper", "--path"),
        ("uva439", ""),
        ("knightjump", ""),
        ("knightstrip", ""),
        ("luogu1443", "--engine queue"),
        ("leetcode1197", ""),
    ];
    in_parallel(&jobs, |_, (name, more)| check(name, Format::named(name).unwrap(), more));
}

#[test]
#[ignore = "slow"]
fn each_format() {
    check_with_and_without_routes("format", &["auto"]);
}

#[test]
#[ignore = "slow"]
fn each_format_with_each_engine() {
    check_with_and_without_routes("engine", &["queue", "bfs", "bfs-full", "formula"]);
}

fn check_odd_layouts(name: &str, layouts: &[(&str, &str)]) {
    in_parallel(layouts, |index, (layout, input)| {
        let flag = format!("--layout \"{layout}\"");
        let program = compile(&format!("{name}-{index}"), &bundle(&flag));
        assert_agrees(&program, &flag, input.as_bytes());
    });
}

#[test]
fn boards_past_1000_a_side() {
    check_odd_layouts("large", &ODD_LAYOUTS[1..3]);
}

#[test]
#[ignore = "slow"]
fn large_boards_and_outgrown_ones() {
    check_odd_layouts("odd", &ODD_LAYOUTS);
}

#[test]
#[ignore = "slow"]
fn any_layout() {
    let layouts = random_layouts(13, &["auto", "bfs", "bfs-full", "queue", "formula"]);
    in_parallel(&layouts, |index, (layout, flags)| {
        let path = if index % 3 == 0 && !layout.is_map { "--path" } else { "" };
        let flags = format!("{flags} {path}");
        let program = compile(&format!("layout-{index}"), &bundle(&flags));
        for input in generated(&layout.flag(), layout.size()) {
            assert_agrees(&program, &flags, &input);
        }
    });
}

#[test]
#[ignore = "slow"]
fn each_algorithm_on_every_small_board_and_on_large_ones() {
    let flags = ["-O", "-Coverflow-checks"];
    assert_each_algorithm("rust", |source| compile_with("algorithm", source, &flags));
}
