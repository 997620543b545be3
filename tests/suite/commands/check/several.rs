//! Many solutions in one run, and the test set as files. A script stands in for the C compiler.

use std::fs;
use std::path::{Path, PathBuf};

use super::super::comparison::rows;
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
    found.assert_fails(1, &found.stdout, "1 AC, 1 WA, 1 CE, 1 ERR, as poj1915");
    let expected = [
        ("WA   class/2.c ", " MiB  1 / 4 / 0 0 / 3 3"),
        ("AC   class/10.c ", " MiB"),
        ("CE   class/late/a.c ", "class/late/a.c:1: error: a typo"),
        ("ERR  class/late/b.py ", "PYTHON names it"),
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
    let folder = folder_with("several-tests", &[]);
    let flags = "--size 2..6 --cases 50 --seed 7";
    check(&folder, flags, "tee -a all | \"$0\"").assert_fails(0, "", "AC, ");
    assert_eq!(run_in(&folder, &format!("generate --tests new/tests {flags}")).success(), "");

    let entries = folder.join("new/tests").read_dir().unwrap();
    let mut inputs = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    inputs.retain(|path| path.extension().unwrap() == "in");
    inputs.sort();
    assert!(inputs.iter().all(|input| input.with_extension("out").is_file()));
    let written: String = inputs.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert_eq!(written, fs::read_to_string(folder.join("all")).unwrap());
    let table = run_in(&folder, "time new --runs 1 --engine queue").success();
    assert!(table.contains(&format!("{0} rows: {0} AC\n", inputs.len())), "{table}");
    run_in(&folder, "generate --tests new").assert_fails(2, "", "new is not empty");
}
