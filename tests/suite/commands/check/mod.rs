//! `check`, with right programs and with the slips that people really make.

#[cfg(unix)]
mod hints;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod limits;
#[cfg(unix)]
pub mod report;
mod rules;
#[cfg(unix)]
mod several;
#[cfg(target_os = "linux")]
mod side_by_side;
/// Here only so that the lints see it. The tests compile it as a program.
#[allow(dead_code)]
mod solution;
mod sources;
mod stages;
mod wrong;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use knight_steps::internals::formats::FORMATS;

use crate::breadth::thinned;
use crate::process::{command, feed, folder_with, run, spawn, Outcome, BINARY};

fn solution() -> &'static PathBuf {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let folder = folder_with("check-solution", &[("main.rs", include_str!("solution.rs"))]);
        let mut rustc = Command::new("rustc");
        feed(rustc.args(["--edition=2021", "-O", "main.rs"]).current_dir(&folder), b"").success();
        folder.join("main")
    })
}

fn flag(format: &str) -> String {
    match format {
        "list" => "--layout \"rows columns kx ky tx ty blocked\"".to_string(),
        _ => format!("--format {format}"),
    }
}

pub fn check(format: &str, slip: &str, more: &str) -> Outcome {
    feed(
        command(&format!("check {} {more}", flag(format))).arg(solution()).args([format, slip]),
        b"",
    )
}

fn assert_accepted(formats: &str) {
    for format in formats.split(' ') {
        let found = check(format, "", "");
        found.assert_fails(0, "", " cases in ");
        assert!(found.stderr.starts_with("AC, "), "{format}");
    }
}

#[test]
fn a_right_program_is_accepted() {
    assert_accepted("poj1915");
}

#[test]
#[ignore = "slow"]
fn a_right_program_is_accepted_in_each_kind_of_format() {
    assert_accepted("gfg uva439 ccc10j5 grasshopper knightjump knightstrip");
    assert_accepted("cses3217 cses3218 luogu1443 interviewbit list");
}

/// The binary is the solution, and so is given the flag too.
fn assert_can_be_checked(flag: &str, more: &str) {
    let found = run(&format!("check {flag} {more} \"{BINARY}\" {flag}"), "");
    found.assert_fails(0, "", "\nAC, ");
    assert!(found.stderr.starts_with("knight-steps: warning: --"), "{}", found.stderr);
}

#[test]
fn a_layout_can_be_checked() {
    assert_can_be_checked("--layout \"N knight target blocked\"", "--size 3 --cases 100");
}

#[test]
#[ignore = "slow"]
fn every_format_and_any_layout_can_be_checked() {
    let formats = FORMATS.iter().map(|format| format!("--format {}", format.name));
    let layouts = [
        "N T kx ky: tx ty",
        "N blocked: knight target",
        "columns rows grid=.*KH",
        "N grid=.#K",
        "knight target",
        "N kx=5 ky=2 tx ty",
    ];
    for flag in formats.chain(layouts.map(|it| format!("--layout \"{it}\""))) {
        assert_can_be_checked(&flag, "");
    }
}

#[test]
fn a_slip_of_each_kind_is_caught_with_an_input_that_fails_by_itself() {
    assert_caught(&[
        ("gfg", "from-0", "WA", 1),
        ("poj1915", "global-past-the-edge", "WA", 2),
        ("poj1915", "global-270-rows", "WA", 2),
        ("poj1915", "crash", "RE", 1),
        ("knightjump", "no-walls", "WA", 1),
        ("luogu1443", "transposed", "WA", 1),
    ]);
}

#[test]
#[ignore = "slow"]
fn more_slips_are_caught_in_more_formats() {
    assert_caught(&[
        ("ccc10j5", "from-0", "WA", 1),
        ("gfg", "one-larger", "WA", 1),
        ("poj1915", "one-larger", "WA", 1),
        ("ccc10j5", "one-larger", "WA", 1),
        ("grasshopper", "swapped", "WA", 1),
        ("luogu1443", "swapped", "WA", 1),
        ("gfg", "mistyped", "WA", 1),
        ("ccc10j5", "mistyped", "WA", 1),
        ("knightjump", "mistyped", "WA", 1),
        ("cses3217", "mistyped", "WA", 1),
        ("poj1915", "no-exceptions", "WA", 1),
        ("knightstrip", "no-exceptions", "WA", 1),
        ("gfg", "no-corners", "WA", 1),
        ("uva439", "no-corners", "WA", 1),
        ("ccc10j5", "no-corners", "WA", 1),
        ("cses3218", "no-corners", "WA", 1),
        ("gfg", "silent", "WA", 1),
        ("knightjump", "silent", "WA", 1),
        ("grasshopper", "zero", "WA", 1),
        ("poj1915", "stale", "WA", 2),
        ("uva439", "stale", "WA", 2),
        ("gfg", "stops", "WA", 2),
        ("poj1915", "small-array", "RE", 1),
        ("cses3217", "small-array", "RE", 1),
        ("list", "target-before-wall", "WA", 1),
        ("list", "no-walls", "WA", 1),
    ]);
}

/// Each row is (format, slip, verdict, the cases that it takes).
fn assert_caught(rows: &[(&str, &str, &str, usize)]) {
    for &(format, slip, verdict, cases) in rows {
        let found = check(format, slip, "");
        let context = format!("{format} {slip}: {}", found.stderr);
        assert!(found.status == 1 && found.stderr.starts_with(verdict), "{context}");
        assert_eq!(found.stderr.contains("one is spoiling the next"), cases > 1, "{context}");

        let (input, right) = (&found.stdout, run(&flag(format), &found.stdout).success());
        let timed = run(&format!("time - --csv --runs 1 {}", flag(format)), input).success();
        assert!(timed.contains(&format!("<stdin>,{cases},")), "{context}");
        let mut alone = spawn(Command::new(solution()).args([format, slip]));
        alone.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let alone = alone.wait_with_output().unwrap();
        let is_right =
            String::from_utf8_lossy(&alone.stdout).split_whitespace().eq(right.split_whitespace());
        assert!(!is_right && alone.status.success() == (verdict == "WA"), "{context}");
    }
}

#[test]
fn a_row_too_many_is_shown_on_a_case_that_has_a_route() {
    let found = check("gfg", "row-0", "");
    assert!(found.status == 1 && !found.stderr.contains("Every other"), "{}", found.stderr);
    assert_ne!(run("", &found.stdout).success(), "-1\n");
}

#[test]
fn cases_that_the_judges_data_may_lack_come_last_and_are_called_so() {
    for (format, slip, verdict) in thinned([
        ("gfg", "zero", "WA, "),
        ("list", "target-before-wall", "WA, "),
        ("interviewbit", "trusts-the-target", "RE, "),
    ]) {
        let found = check(format, slip, "--size 3");
        assert!(found.status == 1 && found.stderr.starts_with(verdict), "{}", found.stderr);
        assert!(found.stderr.contains("Every other case passed"), "{}", found.stderr);
        assert_eq!(run(&flag(format), &found.stdout).success(), "-1\n");
    }
    // This statement promises that the target is open.
    check("knightjump", "target-before-wall", "--size 4").assert_fails(0, "", "AC, ");
    // Here the statement itself says what to print.
    let found = check("grasshopper", "zero", "");
    assert!(found.status == 1 && !found.stderr.contains("Every other"), "{}", found.stderr);
}

#[test]
#[ignore = "slow"]
fn a_queue_that_is_never_emptied_is_caught_by_a_long_file_or_by_long_searches() {
    let found = check("uva439", "queue-of-10000", "");
    assert!(found.stderr.starts_with("RE, ") && found.stdout.lines().count() > 100);
    assert!(found.stderr.contains("(a long file)") && found.stderr.contains("Every other case"));
    check("uva439", "queue-of-10000", "--cases 100").assert_fails(0, "", "AC, ");

    let found = check("poj1915", "queue-of-250000", "");
    assert!(found.stderr.contains("(long searches in a row)"), "{}", found.stderr);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_may_keep_large_arrays_on_its_stack() {
    check("cses3217", "large-stack", "--size 1").assert_fails(0, "", "AC, ");
}

#[test]
#[ignore = "slow"]
fn the_corners_are_tried_whatever_the_seed() {
    for seed in 2..8 {
        assert_eq!(check("ccc10j5", "no-corners", &format!("--seed {seed}")).status, 1);
    }
}

#[test]
fn a_verdict_repeats_and_size_narrows_or_replaces_the_range() {
    let input = |more: &str| check("poj1915", "mistyped", more).stdout;
    assert_eq!(input(""), input("--seed 1"));
    assert_ne!(input(""), input("--seed 2"));
    let input = |more: &str| check("poj1915", "small-array", more).stdout;
    assert_eq!(input("--size 4"), "");
    assert!(input("--size 400..400").starts_with("1\n400\n"));
}
