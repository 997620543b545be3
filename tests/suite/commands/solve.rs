//! Files, pipes and exit statuses of the default command.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::process::{command, feed, finish, folder_with, run, run_in, spawn};

#[test]
fn files_are_answered_in_order_until_one_is_bad() {
    let files = [("a", "6 4 5 1 1"), ("-b", "1\n8 1 1 8 8"), ("bad.in", "8\n1 1\n9 9")];
    let folder = folder_with("solve", &files);
    let with_stdin = feed(command("a - -- -b").current_dir(&folder), b"1 1 1 1 1");
    assert_eq!(with_stdin.success(), "3\n0\n6\n");
    run_in(&folder, "a bad.in a").assert_fails(2, "3\n", "knight-steps: bad.in:3: case 1:");
    run_in(&folder, "a gone.in").assert_fails(1, "3\n", "gone.in: cannot read it");
    run_in(&folder, ".").assert_fails(1, "", ".: cannot read it: it is a folder");
    run_in(&folder, "shwo").assert_fails(1, "", "one of formats, bundle, check");
    run_in(&folder, "help bundle").assert_fails(1, "", "`knight-steps COMMAND --help`");
}

#[test]
fn each_answer_is_out_before_the_next_case_is_in() {
    for (arguments, exchanges) in [
        ("", [("6\n4 5\n1 1\n", "3"), ("8 1 1 8 8\n", "6")]),
        ("", [("2\r\n6\r\n4 5\r\n1 1\r", "3"), ("\n8 1 1 8 8\n", "6")]),
        (
            "",
            [
                ("n=6 knightPos=4,5 targetPos=1,1\n", "3"),
                ("n=1 knightPos=1,1 targetPos=1,1\n", "0"),
            ],
        ),
        ("--format nakanj", [("2\na1 h8\n", "6"), ("a1 b3\n", "1")]),
        ("--layout \"N grid\"", [("2\nK .\n. T\n", "-1"), ("3\nK..\n..T\n...\n", "1")]),
        ("--format knightstrip", [("1 2\n", "1"), ("2 2\n", "4")]),
    ] {
        let mut child = spawn(&mut command(arguments));
        let (sender, answers) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        for (case, answer) in exchanges {
            child.stdin.as_mut().unwrap().write_all(case.as_bytes()).unwrap();
            // The limit only turns a hang into a failure.
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).as_deref(), Ok(answer));
        }
        child.wait().unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in
        ["--format cses3217", "generate --seed 1 --cases 1000000000000", "page --size 16"]
    {
        let mut child = spawn(&mut command(arguments));
        drop(child.stdout.take());
        // Only the map reads this.
        child.stdin.take().unwrap().write_all(b"1000\n").ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    for arguments in ["samples/gfg/traps.in", "--help", "generate --seed 1", "time samples"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
    }
}

#[test]
fn warnings_are_capped() {
    let found = run("--lenient", "1 1 1 1 2\n".repeat(50));
    found.assert_fails(0, &"-1\n".repeat(50), "and 30 more");
    assert_eq!(found.stderr.lines().count(), 21);
}

#[test]
fn a_long_run_is_answered_before_the_program_waits() {
    let mut child = spawn(&mut command(""));
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all("1000 1 1 1000 1000\n".repeat(1000).as_bytes())
        .unwrap();
    let answers = BufReader::new(child.stdout.take().unwrap()).lines().take(1000);
    assert!(answers.map(Result::unwrap).eq(["666"; 1000]));
    child.wait().unwrap();
}

#[test]
fn an_error_does_not_wait_for_the_end_of_the_input() {
    let mut child = spawn(&mut command(""));
    // The pipe stays open for as long as this is held.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"8 0 0 7 7\n").unwrap();
    finish(child).assert_fails(2, "", "case 1: knight x is 0");
    drop(stdin);
}

#[test]
fn the_folder_chooses_the_format() {
    let folder = folder_with(
        "solve-folders",
        &[("POJ1915/set/a.in", "1 8 1 1 2 2"), ("gfg/a.in", "1 8 1 1 2 2")],
    );
    assert_eq!(run_in(&folder, "POJ1915/set/a.in gfg/a.in").success(), "2\n4\n");
    assert_eq!(run_in(&folder, "POJ1915/set/a.in --format gfg").success(), "4\n");
    assert_eq!(run_in(&folder, "gfg/a.in").success(), "4\n");
}
