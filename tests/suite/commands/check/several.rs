//! Many solutions in one run, and the test set as files. A script stands in for the C compiler.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::super::comparison::{row, rows};
use super::report::check;
use crate::process::{command, feed, folder_with, run_in, write_script, Outcome, BINARY};

/// It takes a source that is a shell script, or the one that is known to be good.
const COMPILER: &str = r#"for word; do
        case $word in *.c) source=$word;; esac
        [ "$last" = -o ] && program=$word
        last=$word
    done
    [ -n "$program" ] || exit 1
    grep -q typo "$source" && { echo "$source:1: error: a typo" >&2; exit 1; }
    { echo '#!/bin/sh'; cat "$source"; } > "$program"
    chmod +x "$program""#;

fn class(name: &str) -> PathBuf {
    let right = format!("exec '{BINARY}' --format poj1915");
    let files = [
        ("class/10.c", &*right),
        ("class/2.c", "echo 9"),
        ("class/late/a.c", "typo"),
        ("class/late/b.py", ""),
        ("class/notes.txt", ""),
        ("poj1915/a.in", "1 8 0 0 7 7"),
    ];
    let folder = folder_with(name, &files);
    write_script(&folder.join("compiler"), COMPILER);
    folder
}

fn run_on(folder: &Path, arguments: &str) -> Outcome {
    let mut command = command(arguments);
    feed(command.current_dir(folder).env("CC", "./compiler").env("PYTHON", "gone"), b"")
}

#[test]
fn each_source_gets_a_row_and_a_failure_stops_no_other() {
    let folder = class("several-check");
    let found = run_on(&folder, "check --format poj1915 --size 4 --limit 100 class");
    found.assert_fails(1, &found.stdout, "1 AC, 1 WA, 1 CE, 1 ERR, 1 not judged, as poj1915");
    let expected = [
        ("WA   class/2.c ", " MiB  1 / 4 / 0 0 / 3 3"),
        ("AC   class/10.c ", " MiB"),
        ("CE   class/late/a.c ", "class/late/a.c:1: error: a typo"),
        ("ERR  class/late/b.py ", "PYTHON names it"),
        ("-    class/notes.txt ", "not a source that we build"),
    ];
    assert_eq!(found.stdout.lines().count(), expected.len());
    for (row, (start, end)) in found.stdout.lines().zip(expected) {
        assert!(row.starts_with(start) && row.ends_with(end), "{row}");
    }
    let found = run_on(&folder, "check class/10.c --format poj1915 class/10.c --size 1");
    found.assert_fails(0, &found.stdout, "2 AC, as");
    run_on(&folder, "check poj1915").assert_fails(2, "", "found no source in poj1915");
}

#[test]
fn nobody_is_left_out() {
    let folder = class("several-left-out");
    let right = fs::read_to_string(folder.join("class/10.c")).unwrap();
    let work =
        ["ann/main.c", "ann/notes.txt", "bo/knight.js", "cy/a/main.c.txt", "ed/.hidden", "di.zip"];
    for path in work.map(|path| folder.join("work").join(path)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &right).unwrap();
    }
    let found = run_on(&folder, "check --format poj1915 --size 1 --csv work");
    found.assert_fails(0, &found.stdout, "1 AC, 4 not judged");
    let rows = Vec::from_iter(found.stdout.lines());
    assert!(rows[1].starts_with("work/ann/main.c,AC,0."), "{rows:?}");
    assert_eq!(rows[2..], ["work/bo,-,,,", "work/cy,-,,,", "work/di.zip,-,,,", "work/ed,-,,,"]);
    let named = run_on(&folder, "time poj1915 --runs 1 --against work").stderr;
    assert_eq!(named.matches("source that we build").count(), 4, "{named}");
}

#[test]
fn a_class_fails_if_any_row_does_and_csv_has_the_input() {
    let folder = class("several-csv");
    let found = run_on(&folder, "check --format poj1915 --size 4 --csv class/2.c class/10.c");
    let rows = Vec::from_iter(found.stdout.lines().map(|row| Vec::from_iter(row.split(','))));
    assert_eq!((found.status, rows.len()), (1, 3));
    assert_eq!(rows[0], ["file", "verdict", "time", "memory", "input"]);
    assert_eq!([rows[1][0], rows[1][1], rows[1][4]], ["class/2.c", "WA", "1 / 4 / 0 0 / 3 3"]);
    assert_eq!([rows[2][1], rows[2][4]], ["AC", ""]);
    assert!(rows[2][2].parse::<f64>().is_ok() && rows[2][3].parse::<u64>().is_ok(), "{rows:?}");
    let alone = run_on(&folder, "check --format poj1915 --size 4 --csv class/2.c");
    assert_eq!((alone.status, alone.stdout.lines().count()), (1, 2));
}

#[test]
fn generate_ends_with_a_command_that_works_and_replaces_no_file() {
    let folder = class("several-generate");
    let said = run_in(&folder, "generate --format poj1915 --size 5 --tests tests1").stderr;
    let time = said.lines().last().unwrap().strip_prefix("knight-steps ").unwrap();
    let table = run_on(&folder, &format!("{time} --runs 1 --against class/10.c class/2.c")).stdout;
    let files = folder.join("tests1").read_dir().unwrap().count() / 2;
    assert_eq!(row(&table, "input"), ["auto", "class/10.c", "class/2.c"]);
    assert_eq!(row(&table, "total")[4..], [&files.to_string(), "WA"]);
    assert!(table.contains("1 of 3 solvers failed."), "{table}");

    run_in(&folder.join("tests1"), "generate --tests new/..").assert_fails(2, "", "is not empty");
    let first = fs::read_to_string(folder.join("tests1/001-a-first-case.in")).unwrap();
    assert!(first.starts_with("1\n5\n") && first.contains('0'), "{first}");
}

#[test]
fn time_races_every_rival() {
    let folder = class("several-time");
    let rivals = |arguments: &str| {
        let found = run_on(&folder, &format!("time poj1915 --csv --runs 1 --against {arguments}"));
        assert_eq!(found.status, 1);
        Vec::from_iter(rows(&found)[1..].iter().map(|row| row.replace("poj1915/a.in 1 ", "")))
    };
    let both = ["WA class/2.c", "AC class/10.c"];
    assert_eq!(rivals("class/2.c --against class/10.c"), both);
    assert_eq!(rivals("class/2.c class/10.c"), both);
    assert_eq!(rivals("class"), [both, ["CE class/late/a.c", "ERR class/late/b.py"]].concat());
}

#[test]
fn the_files_that_generate_writes_are_those_that_check_tries() {
    let folder = folder_with("several-tests", &[("seen/0", "")]);
    let flags = "--size 2..6 --cases 50 --seed 7";
    check(&folder, flags, "tee seen/$$ | \"$0\"").assert_fails(0, "", "AC, ");
    run_in(&folder, &format!("generate --tests new/tests {flags}")).assert_fails(0, "", "Wrote ");

    let entries = folder.join("new/tests").read_dir().unwrap();
    let mut inputs = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    inputs.retain(|path| path.extension().unwrap() == "in");
    inputs.sort();
    assert!(inputs.iter().all(|input| input.with_extension("out").is_file()));
    let texts =
        |paths: &[PathBuf]| HashSet::<_>::from_iter(paths.iter().flat_map(fs::read_to_string));
    assert_eq!(texts(&inputs), texts(&crate::samples::entries(&folder.join("seen"))[1..]));
    let table = run_in(&folder, "time new --runs 1 --engine queue").success();
    assert!(table.contains(&format!("queue: {} AC. ", inputs.len())), "{table}");
    run_in(&folder, "generate --tests new").assert_fails(2, "", "new is not empty");
}
