//! `check` and `time --against` on sources, as people really store them.

mod c;
mod java;
mod mains;
mod python;
mod rust;
#[cfg(unix)]
mod tools;

use std::fs;
use std::path::PathBuf;

use crate::process::{command, feed, folder_with, Outcome};

/// A folder that holds one source, and an empty `tmp` for what is built.
fn folder(name: &str, source: impl AsRef<[u8]>) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let folder = folder_with(&test, &[("input.txt", "1 8 1 1 1 1")]);
    fs::create_dir(folder.join("tmp")).unwrap();
    fs::write(folder.join(name), source).unwrap();
    folder
}

/// Runs a command with the source in place of its `{}`. The source must be left as it was, with
/// nothing built left behind.
fn run_on(arguments: &str, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    run_with(&[], arguments, name, source)
}

/// The same, with more in its environment.
fn run_with(
    variables: &[(&str, &str)],
    arguments: &str,
    name: &str,
    source: impl AsRef<[u8]>,
) -> Outcome {
    let folder = folder(name, &source);
    let mut command = command(&arguments.replace("{}", &format!("\"{name}\"")));
    command.envs(variables.iter().copied());
    let found =
        feed(command.current_dir(&folder).env("TMPDIR", "tmp").env("RUST_BACKTRACE", "1"), b"");
    assert_eq!(fs::read(folder.join(name)).unwrap(), source.as_ref());
    assert_eq!(folder.read_dir().unwrap().count(), 3);
    assert_eq!(folder.join("tmp").read_dir().unwrap().count(), 0);
    assert!(!found.stderr.contains("knight_steps_source"), "{}", found.stderr);
    found
}

/// Small boards are enough to show that it was built and driven rightly.
#[track_caller]
fn assert_verdict(verdict: &str, format: &str, name: &str, source: impl AsRef<[u8]>) -> String {
    let found = run_on(&format!("check --size 4 --limit 100 {{}} --format {format}"), name, source);
    assert!(found.stderr.starts_with(verdict), "{name}: {}", found.stderr);
    assert_eq!(found.status, i32::from(verdict != "AC"));
    assert_eq!(found.stdout.is_empty(), ["AC", "CE"].contains(&verdict));
    found.stderr
}

#[test]
fn a_missing_tool_or_source_is_named() {
    for (name, variable, tool) in [
        ("a.c", "CC", "gcc"),
        ("a.cpp", "CXX", "g++"),
        ("a.CC", "CXX", "g++"),
        ("a.cxx", "CXX", "g++"),
        ("a.java", "", "javac"),
        ("a.py", "PYTHON", "python3"),
        ("a.rs", "RUSTC", "rustc"),
    ] {
        let folder = folder(name, "");
        let mut check = command(&format!("check {name}"));
        check.current_dir(&folder).env_clear().env("PATH", "tmp").env("TMP", "tmp");
        feed(&mut check, b"").assert_fails(2, "", &format!("{name} needs {tool},"));
        if !variable.is_empty() {
            feed(check.env(variable, "other"), b"").assert_fails(2, "", "needs other,");
        }
        fs::remove_file(folder.join(name)).unwrap();
        feed(&mut check, b"").assert_fails(2, "", &format!("{name}: cannot read it"));
    }
}

#[test]
#[cfg(unix)]
fn an_executable_script_is_a_program_whatever_its_ending() {
    use std::os::unix::fs::PermissionsExt;

    let folder = folder("a.py", format!("#!/bin/sh\nexec '{}'\n", crate::process::BINARY));
    let mut check = command("check --size 1 ./a.py");
    check.current_dir(&folder).env("PYTHON", "gone");
    feed(&mut check, b"").assert_fails(2, "", "needs gone");
    fs::set_permissions(folder.join("a.py"), fs::Permissions::from_mode(0o755)).unwrap();
    feed(&mut check, b"").assert_fails(0, "", "AC, ");
}

#[test]
fn a_file_in_another_language_is_told_which_are_built() {
    for name in ["mine.go", "./mine.kt", "mine.pas"] {
        let built =
            "only C (.c), C++ (.cpp), Java (.java), Python (.py) and Rust (.rs) are built; \
                     give the command that runs it\n";
        run_on("check {}", name, "package main").assert_fails(2, "", built);
    }
}
