//! What differs on a terminal, which util-linux's `script` provides.

use std::process::Command;

use crate::process::{feed, BINARY};

fn on_a_terminal(environment: &str, arguments: &str, typed: &str) -> String {
    let line = format!("env -u NO_COLOR TERM=xterm {environment} '{BINARY}' {arguments}");
    feed(Command::new("script").args(["-qec", &line, "/dev/null"]), typed.as_bytes()).success()
}

#[test]
#[ignore = "needs the program `script`"]
fn colour_unless_it_is_declined() {
    for arguments in ["show a1 h8", "--draw samples/gfg/one-case.in"] {
        for (environment, has_colour) in
            [("", true), ("NO_COLOR=", true), ("NO_COLOR=1", false), ("TERM=dumb", false)]
        {
            assert_eq!(
                on_a_terminal(environment, arguments, "").contains('\x1b'),
                has_colour,
                "{environment}"
            );
        }
    }
}

#[test]
#[ignore = "needs the program `script`"]
fn it_says_what_to_type() {
    let screen = on_a_terminal("", "", "1000 1 1 1000 1000\n\x04");
    assert!(screen.contains("an input looks like") && screen.contains("666"), "{screen}");
}

#[test]
#[ignore = "needs the program `script`"]
fn time_shows_progress_with_no_escape_code() {
    let screen = on_a_terminal("TERM=dumb", "time samples/gfg/traps.in", "");
    assert!(screen.contains("file 1 of 1, run 1") && !screen.contains('\x1b'), "{screen}");
}

#[test]
#[ignore = "needs the program `script`"]
fn check_shows_a_failing_input_only_in_its_report_and_rows_under_a_header() {
    let screen = on_a_terminal("", "check --size 1 echo 9 || true", "");
    assert!(
        screen.contains("  input     1 / 1 / 1 1 / 1 1") && !screen.contains("\n1 1"),
        "{screen}"
    );
    let screen = on_a_terminal("CC=gone", "check a.c b.c || true", "");
    assert!(screen.starts_with("     file     time    memory  failing input"), "{screen}");
}
