//! Submissions compile without a warning, and print what the binary prints.
//!
//! To try other tools, set `BUNDLE_RUSTC`, `BUNDLE_EDITION`, `BUNDLE_JAVA_SOURCE` or
//! `BUNDLE_PYTHON`. Together, `each_format` and `odd_layouts` have every phrase and part of a
//! language. In Rust, the tests `of_each_kind` can stand for the first.

mod cpp;
mod inputs;
mod java;
mod language;
mod python;
mod rust;
mod shipped;
mod text;

use std::sync::Mutex;

use knight_steps::internals::formats::{Format, FORMATS};

use crate::layouts::random::RandomLayout;
use crate::process::{all_at_once, folder_with, run, run_in};
use crate::random::Random;
use shipped::assert_ships;

/// Those that every language has.
const ENGINES: [&str; 4] = ["auto", "bfs", "queue", "formula"];

/// The source, which is first held to the algorithm that its flags promise.
fn bundle(flags: &str) -> String {
    let found = run(&format!("bundle {flags}"), "");
    assert_eq!(found.status, 0, "{flags}: {}", found.stderr);
    assert_ships(flags, &found.stdout);
    found.stdout
}

/// Compilers are slow, so two run at a time.
fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results = Vec::from_iter(items.iter().map(|_| Mutex::new(None)));
    all_at_once(2, &|first| {
        for index in (first..items.len()).step_by(2) {
            *results[index].lock().unwrap() = Some(work(&items[index]));
        }
    });
    results.into_iter().map(|result| result.into_inner().unwrap().unwrap()).collect()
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

#[test]
#[ignore = "needs g++, javac and Python"]
fn check_accepts_each_function() {
    let folder = folder_with("bundle-checked", &[]);
    in_parallel(&["gfg", "leetcode1197", "interviewbit"], |format| {
        for ending in ["cpp", "java", "py"] {
            let file = format!("{format}.{ending}");
            run_in(&folder, &format!("bundle --format {format} --output {file}")).success();
            let found = run_in(&folder, &format!("check --format {format} --size 4 {file}"));
            assert!(found.status == 0 && found.stderr.starts_with("AC"), "{}", found.stderr);
        }
    });
}
