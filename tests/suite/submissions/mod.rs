//! Submissions compile without a warning, and print what the binary prints.
//!
//! `BUNDLE_RUSTC` names another Rust compiler, and `BUNDLE_EDITION` an edition.

mod cpp;
mod rust;
mod text;

use std::path::Path;
use std::process::Command;
use std::thread;

use knight_steps::internals::formats::Format;

use crate::process::{feed, run};
use crate::samples;

fn bundle(flags: &str) -> String {
    let found = run(&format!("bundle {flags}"), "");
    assert_eq!(found.status, 0, "{flags}: {}", found.stderr);
    found.stdout
}

/// Compilers are slow, so two run at a time.
fn in_parallel<T: Sync>(items: &[T], check: impl Fn(usize, &T) + Sync) {
    let half = |first: usize| {
        items.iter().enumerate().skip(first).step_by(2).for_each(|(at, it)| check(at, it))
    };
    thread::scope(|scope| {
        scope.spawn(|| half(0));
        half(1);
    });
}

fn generated(flag: &str, size: &str) -> Vec<Vec<u8>> {
    let input = |shape: &str| {
        run(&format!("generate {flag} {size} --shape {shape} --seed 1"), "").success()
    };
    ["random", "far", "edges"].map(|shape| input(shape).into_bytes()).to_vec()
}

/// Samples and generated inputs, also with a byte-order mark, commas and CRLF.
fn inputs_of(format: &'static Format, with_routes: bool) -> Vec<Vec<u8>> {
    let is_endless = format.layout().is_without_end();
    let size = if format.layout().fixed_board().is_none() || is_endless { "--size 40" } else { "" };
    let mut inputs = generated(&format!("--format {}", format.name), size);
    let messy = String::from_utf8_lossy(&inputs[0]).replace(' ', ", ").replace('\n', "\r\n");
    inputs.push(format!("\u{feff}{messy}").into_bytes());
    // The samples of an endless board have routes past the limit.
    let samples = samples::of(format).into_iter().filter(|_| !(with_routes && is_endless));
    inputs.extend(samples.map(|sample| sample.input));
    inputs
}

/// Where `auto` ships the queue, the routes are the queue's.
#[track_caller]
fn assert_agrees(program: &Path, flags: &str, input: &[u8]) {
    let found = feed(&mut Command::new(program), input).success();
    let ours = |more: &str| run(&format!("{flags} --lenient {more}"), input).stdout;
    let agrees = found == ours("") || found == ours("--engine queue");
    assert!(agrees && !found.is_empty(), "{flags} printed {found:?} for {}", input.escape_ascii());
}

/// Inputs that break their own statement, each with its format.
const BROKEN: [(&str, &str); 8] = [
    ("gfg", "3\n30\n1 1\n31 17\n3\n1 1\n1 4\n"),
    ("gfg", "1\n6\n4 5\n1 1\n0 0 0 0\n"),
    ("poj1915", "1\n300\n0 0\n300 300\n9"),
    ("knightwalk", "3\n2 2\n1 1 1 5\n2 3\n3 1 1 2"),
    ("nakanj", "2\nH8-j9\ne2e4\na1 a1"),
    ("ccc10j5", "1 1 9 9\n1 1 1 1"),
    ("knightstrip", "\u{2212}1 2\nend\n5 5"),
    ("luogu1443", "3 3 1 4"),
];

fn broken_inputs_of(format: &Format) -> impl Iterator<Item = Vec<u8>> + '_ {
    BROKEN.iter().filter(|it| it.0 == format.name).map(|it| it.1.into())
}
