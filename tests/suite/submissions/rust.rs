//! Submissions in Rust.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use knight_steps::internals::formats::{Format, FORMATS};

use super::{assert_agrees, broken_inputs_of, bundle, generated, in_parallel, inputs_of};
use crate::layouts::random::RandomLayout;
use crate::process::{feed, folder_with};
use crate::random::Random;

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
    let folder = folder_with(&format!("rust-{name}"), &[("main.rs", source)]);
    let mut rustc = Command::new(env::var("BUNDLE_RUSTC").unwrap_or("rustc".into()));
    rustc.arg(folder.join("main.rs")).arg("--out-dir").arg(&folder);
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

#[test]
fn each_format_with_and_without_routes() {
    let formats = FORMATS.iter().filter(|format| format.original().name == format.name);
    let has_routes = |format: &Format| !format.layout().is_map && format.name != "leetcode1197";
    let with_routes = formats.clone().filter(|it| has_routes(it)).map(|it| (it, "--path"));
    let jobs: Vec<_> = formats.map(|it| (it, "")).chain(with_routes).collect();
    in_parallel(&jobs, |index, &(format, more)| check(&format!("format-{index}"), format, more));
}

#[test]
fn the_default_turns_to_the_closed_form_past_1000() {
    let input = b"1001 1 1 1001 1001\n1000000000000000000 1 1 1000000000000000000 2\n1001 1001 1 1000 2\n1001 2 1 1 2";
    assert_agrees(&compile("large", &bundle("")), "", input);
}

#[test]
#[ignore = "slow"]
fn each_engine() {
    let mut jobs = Vec::new();
    for engine in ["queue", "bfs", "bfs-full", "formula"] {
        for (format, path) in [
            ("grasshopper", ""),
            ("grasshopper", "--path"),
            ("knightjump", ""),
            ("knightjump", "--path"),
            ("luogu1443", ""),
        ] {
            jobs.push((Format::named(format).unwrap(), format!("--engine {engine} {path}")));
        }
    }
    jobs.retain(|(format, flags)| format.name != "knightjump" || !flags.contains("formula"));
    in_parallel(&jobs, |index, (format, more)| check(&format!("engine-{index}"), format, more));
}

#[test]
#[ignore = "slow"]
fn random_layouts() {
    let mut random = Random::new(13);
    let layouts: Vec<RandomLayout> = (0..100).map(|_| RandomLayout::new(&mut random)).collect();
    in_parallel(&layouts, |index, layout| {
        let engine = if layout.is_endless {
            "auto"
        } else {
            ["auto", "bfs", "bfs-full", "queue", "auto"][index % 5]
        };
        let path = if index % 3 == 0 && !layout.is_map { "--path" } else { "" };
        let flags = format!("{} --engine {engine} {path}", layout.flag());
        let program = compile(&format!("layout-{index}"), &bundle(&flags));
        for input in generated(&layout.flag(), layout.size()) {
            assert_agrees(&program, &flags, &input);
        }
    });
}
