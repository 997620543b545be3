//! Submissions compile without a warning, and print what the binary prints.
//!
//! `BUNDLE_RUSTC` names another Rust compiler, and `BUNDLE_EDITION` an edition.

mod cpp;
mod rust;
mod shipped;
mod text;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use knight_steps::internals::formats::{Format, FORMATS};

use crate::layouts::random::RandomLayout;
use crate::process::{feed, run};
use crate::random::Random;
use crate::samples;
use shipped::{assert_ships, expected};

/// The source, which is first held to the algorithm that its flags promise.
fn bundle(flags: &str) -> String {
    let found = run(&format!("bundle {flags}"), "");
    assert_eq!(found.status, 0, "{flags}: {}", found.stderr);
    assert_ships(flags, &found.stdout);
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

/// A submission's answers are the binary's, and its routes are those of the engine that it ships.
#[track_caller]
fn assert_agrees(program: &Path, flags: &str, input: &[u8]) {
    let found = feed(&mut Command::new(program), input).success();
    let engine = match expected(flags)[..] {
        _ if !flags.contains("--path") => "",
        ["queue"] => "--engine queue",
        ["formula"] => "--engine formula",
        _ => "",
    };
    let ours = run(&format!("{flags} --lenient {engine}"), input).stdout;
    assert!(!found.is_empty() && found == ours, "{flags}: {found:?} for {}", input.escape_ascii());
}

/// Each plain function, on every small board and on large ones.
fn assert_each_algorithm(language: &str, compile: impl Fn(&str) -> PathBuf) {
    let flag = "--format grasshopper";
    let quick = [
        "--shape all --size 16",
        "--cases 300000 --size 1000",
        "--cases 300000 --size 1000 --shape edges",
        "--cases 20000 --size 10000",
    ];
    let slow = ["--shape all --size 9", "--cases 20 --size 1000"];
    for (engine, inputs) in [("bfs", &quick[..]), ("formula", &quick), ("queue", &slow)] {
        let program = compile(&bundle(&format!("{flag} --engine {engine} --language {language}")));
        for inputs in inputs {
            let input = run(&format!("generate {flag} {inputs} --seed 1"), "").success();
            let found = feed(&mut Command::new(&program), input.as_bytes()).success();
            assert!(found == run(flag, input).success(), "{engine} {inputs}");
        }
    }
}

/// Each format that is no alias, with each of `engines` that can take its boards.
fn with_engines(engines: &[&str]) -> Vec<(&'static Format, String)> {
    let mut jobs = Vec::new();
    for format in FORMATS.iter().filter(|format| format.original().name == format.name) {
        let layout = format.layout();
        let can_take = |engine: &&&str| match **engine {
            "auto" => true,
            "formula" => !layout.has_walls(),
            _ => !layout.is_without_end(),
        };
        jobs.extend(engines.iter().filter(can_take).map(|it| (format, format!("--engine {it}"))));
    }
    jobs
}

/// Seeded layouts, each with an engine that can take it.
fn random_layouts(seed: u64, engines: &[&str]) -> Vec<(RandomLayout, String)> {
    let mut random = Random::new(seed);
    let with_engine = |index: usize| {
        let layout = RandomLayout::new(&mut random);
        let engine = match engines[index % engines.len()] {
            engine if layout.is_endless || engine == "formula" && layout.has_walls() => "auto",
            engine => engine,
        };
        let flags = format!("{} --engine {engine}", layout.flag());
        (layout, flags)
    };
    (0..100).map(with_engine).collect()
}

/// Layouts whose submissions have a line that no format's has, and an input that needs it.
const ODD_LAYOUTS: [(&str, &str); 12] = [
    ("N kx ky tx ty", "5000000000 1 1 4294967298 3\n1000000000000000000 1 1 1000000000000000000 2"),
    ("N kx ky tx ty", "1001 1 1 1001 1001\n1001 1001 1 1000 2\n1001 2 1 1 2\n3 1 1 1 2000"),
    ("rows columns kx ky tx ty", "2 5000000000 1 1 1 4999999997\n2 5000000000 1 1 1 2"),
    ("kx ky tx ty", "-1000000000000000000 \u{2212}5 1000000000000000000 7"),
    ("N grid=.# kx ky: tx ty", "3\n...\n..#\n...\n1 1\n4 4\n2 2\n2 3\n5 1\n1 6"),
    ("rows columns grid=.$K tx ty", "2 3\nK.$\n...\n3 5\n2 3\nK..\n..$\n2 7"),
    ("N grid=.#K blocked", "3\nK..\n..#\n...\n1\n4 5"),
    ("rows columns kx ky tx ty blocked", "3 3 1 1 2 2 1 4 4\n3 3 1 1 2 2 0\n3 3 1 1 2 2 1 3 4"),
    ("N kx=5 ky=5", "3"),
    ("N=8 kx ky", "1 1\n4 5"),
    ("rows=2000 columns=3 kx ky tx ty", "1 2 3 2\n1 1 2000 3\n1 2 3 5"),
    ("rows columns kx=1 ky=1 tx=1 ty=1", "1 1"),
];

/// Inputs that break their own statement, each with its format.
const BROKEN: [(&str, &str); 9] = [
    ("interviewbit", "2 4 4 4 2 3\n2 4 4 4 3 2\n8 8 1 1 2 9\n8 8 1 1 2 3"),
    ("gfg", "3\n30\n1 1\n31 17\n3\n1 1\n1 4\n"),
    ("gfg", "1\n6\n4 5\n1 1\n0 0 0 0\n"),
    ("poj1915", "1\n300\n0 0\n300 300\n9"),
    ("knightwalk", "3\n2 2\n1 1 1 5\n2 3\n3 1 1 2"),
    ("nakanj", "2\nH8-g7\ne2e4\na1 a1"),
    ("ccc10j5", "1 1 8 8\n1 1 1 1"),
    ("knightstrip", "\u{2212}1 2\nend\n5 5"),
    ("luogu1443", "3 3 1 4"),
];

fn broken_inputs_of(format: &Format) -> impl Iterator<Item = Vec<u8>> + '_ {
    BROKEN.iter().filter(|it| it.0 == format.name).map(|it| it.1.into())
}
