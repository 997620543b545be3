//! Submissions in Python.

use std::env;
use std::process::Command;

use knight_steps::internals::formats::Function;

use super::inputs::ODD_LAYOUTS;
use super::language::{Language, Program, Submission};
use super::{bundle, random_layouts, with_engines, ENGINES};
use crate::process::{feed, folder_with};
use crate::solver::exhaustive::Rooms;

const PYTHON: Language =
    Language { keyword: "python", build: |all| all.iter().map(build).collect() };

/// What a judge puts after a submission. It reads any text for its numbers, and takes a first number
/// that is left over as a count.
fn driver(function: Function) -> String {
    let (stride, call) = match function {
        Function::GeeksForGeeks => (5, "minStepToReachTarget(c[1:3], c[3:5], c[0])"),
        Function::InterviewBit => (6, "knight(*c)"),
        Function::LeetCode => (2, "minKnightMoves(*c)"),
    };
    format!(
        "
import re, sys
n = [int(word) for word in re.findall(b'-?[0-9]+', sys.stdin.buffer.read())]
for at in range(len(n) % {stride}, len(n), {stride}):
    c = n[at:at + {stride}]
    print(Solution().{call})
"
    )
}

fn build(Submission { name, source, function }: &Submission) -> Program {
    let driver = function.map(driver).unwrap_or_default();
    let folder = folder_with(name, &[("main.py", &format!("{source}{driver}"))]);
    let python = env::var_os("BUNDLE_PYTHON").unwrap_or("python3".into());
    Program(vec![python, "-Werror".into(), folder.join("main.py").into()])
}

#[test]
#[ignore = "needs Python"]
fn each_format() {
    PYTHON.assert_each_format(&["auto", "queue"]);
}

#[test]
#[ignore = "needs Python"]
fn odd_layouts() {
    PYTHON.assert_odd_layouts();
}

#[test]
#[ignore = "needs Python"]
fn any_layout() {
    PYTHON.assert_random_layouts(17, 25, &ENGINES);
}

#[test]
#[ignore = "needs Python"]
fn it_never_misreads() {
    PYTHON.assert_never_misreads();
    PYTHON.assert_fails_on_a_bad_last_word();
}

#[test]
#[ignore = "needs Python"]
fn each_algorithm_on_every_small_board_and_on_large_ones() {
    PYTHON.assert_each_algorithm(9, 500);
}

#[test]
#[ignore = "needs Python"]
fn the_band_with_every_kind_of_room() {
    PYTHON.assert_band((0..20).chain([60]), Rooms::All);
}

#[test]
#[ignore = "needs flake8 and mypy"]
fn the_linter_and_the_type_checker_find_nothing() {
    let mut all = Vec::new();
    all.extend(
        with_engines(&ENGINES).iter().map(|(it, more)| format!("--format {} {more}", it.name)),
    );
    all.extend(ODD_LAYOUTS.map(|(layout, _)| format!("--layout \"{layout}\"")));
    all.extend(random_layouts(18, &ENGINES).into_iter().map(|(_, flags)| flags));
    let file =
        |(index, flags)| (format!("s{index}.py"), bundle(&format!("{flags} --language python")));
    let files = Vec::from_iter(all.iter().enumerate().map(file));
    let files = Vec::from_iter(files.iter().map(|(name, source)| (name.as_str(), source.as_str())));
    let folder = folder_with("python-lint", &files);
    for [tool, flag] in [["flake8", "--max-line-length=100"], ["mypy", "--strict"]] {
        let found = feed(Command::new(tool).args([flag, "."]).current_dir(&folder), b"");
        assert_eq!(found.status, 0, "{}{}", found.stdout, found.stderr);
    }
}
