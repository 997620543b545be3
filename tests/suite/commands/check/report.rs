//! What `check` gives a program, and what it says, seen with shell scripts.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{command, feed, folder_with, run_in, spawn, Outcome, BINARY};
use crate::samples::entries;

/// In `script`, `$0` is a right solution.
pub fn check(folder: &Path, flags: &str, script: &str) -> Outcome {
    feed(command(&format!("check {flags} sh -c")).args([script, BINARY]).current_dir(folder), b"")
}

#[test]
fn the_inputs_keep_to_the_judges_range_and_end_with_a_full_file() {
    let folder = folder_with("check-inputs", &[]);
    run_in(&folder, "generate --format knightwalk --tests .");
    let numbers = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        Vec::from_iter(text.split_whitespace().map(|it| it.parse().unwrap()))
    };
    let mut inputs = entries(&folder);
    inputs.retain(|path| path.extension().unwrap() == "in");
    let files: Vec<Vec<i64>> = inputs.iter().map(numbers).collect();
    let cases = || files.iter().flat_map(|file| file[1..].chunks(6));
    assert_eq!(
        HashSet::<_>::from_iter(cases().map(|case| case[0])),
        HashSet::<_>::from_iter(1..=25)
    );
    assert!(files.iter().all(|file| file[0] <= 100) && files.len() <= 250);
    assert_eq!(files.last().unwrap()[0], 100);
    // Each of the 14 x 14 pairs of the boards to 3 x 3 comes.
    assert_eq!(HashSet::<_>::from_iter(cases().filter(|it| it[0] <= 3 && it[1] <= 3)).len(), 196);
    let is_largest = |case: &[i64]| case[..2] == [25, 25];
    let has_largest_twice_then_small = |file: &Vec<i64>| {
        let cases = Vec::from_iter(file[1..].chunks(6));
        cases.windows(3).any(|it| is_largest(it[0]) && is_largest(it[1]) && it[2][0] < 6)
    };
    assert!(files.iter().any(has_largest_twice_then_small));
}

#[test]
fn a_course_may_have_one_case_a_file_on_several_lines() {
    let script =
        "read n; read knight; read target; [ -n \"$target\" ] && echo $n $knight $target | \"$0\"";
    let layout = "--layout \"N / kx ky / tx ty\" --size 2";
    let hint = check(Path::new("."), layout, script).stderr;
    assert!(hint.contains("add --cases 1"), "{hint}");
    let found = check(Path::new("."), &format!("{layout} --cases 1"), script);
    found.assert_fails(0, "", "AC, accepted: 17 cases in 17 files");
}

#[test]
fn an_ac_says_what_it_has_shown_and_what_the_judge_allows() {
    let report = |format: &str, more: &str| {
        let script = format!("exec \"$0\" --format {format}");
        let found = check(Path::new("."), &format!("--format {format} {more}"), &script);
        found.assert_fails(0, "", "    The most memory was ");
        found.stderr
    };
    let open_ended = report("poj1915", "--size 1 --cases 1");
    for fact in [
        ". It held 1 case, on 1 x 1.\n",
        "\n    POJ allows 1 s a file. Its files may hold more cases, and take longer.\n",
        " MiB. POJ allows 30,000 KiB, or 29.3 MiB.\n",
    ] {
        assert!(open_ended.contains(fact), "{open_ended}");
    }
    let second_hand = report("luogu1443", "--size 1");
    assert!(second_hand.contains("is said to allow 1 s a file.\n"), "{second_hand}");
    assert!(second_hand.contains("is said to allow 128 MiB.\n"), "{second_hand}");
    assert!(report("cses3218", "--size 1 --cases 1").contains("CSES allows 1 s a file.\n"));
    let no_limits = report("gfg", "--size 1");
    assert!(!no_limits.contains("allow") && no_limits.lines().count() == 3, "{no_limits}");
}

#[test]
fn a_report_in_full() {
    let script = "read t; read n; read k; read to; echo 2";
    let found = check(Path::new("."), "--format gfg --size 3..3 --cases 1", script);
    assert_eq!(found.stdout, "1\n3\n1 1\n3 3\n");
    let (first, rest) = found.stderr.split_once('\n').unwrap();
    assert!(first.starts_with("WA, wrong answer, in file 1 of "), "{first}");
    let (report, _) = rest.split_once("\nTo run it again, ").unwrap();
    let (rows, board) = report.split_once("\nA right route:\n").unwrap();
    let expected = [
        "",
        "  input     1 / 3 / 1 1 / 3 3",
        "  case      N = 3, knight = (1, 1), target = (3, 3)",
        "  expected  \"4\"",
        "  found     \"2\"",
    ];
    assert_eq!(Vec::from_iter(rows.lines()), expected);
    // These are the only two routes of four moves.
    let routes = [
        " 1 | 0  .  2 |\n 2 | 3  .  . |\n 3 | .  1  4 |\n",
        " 1 | 0  3  . |\n 2 | .  .  1 |\n 3 | 2  .  4 |\n",
    ];
    assert!(routes.iter().any(|route| board.contains(route)), "{board}");
    assert!(board.ends_with("+\n     1  2  3\n"), "{board}");
}

#[test]
fn the_last_line_replays_the_failure() {
    for (flags, script, verdict) in [
        ("--format poj1915", "\"$0\" --format poj1915 | sed 's/^5$/3/'", "WA"),
        ("--layout \"N grid=.*KH\"", "echo \"it's\" $(touch x)", "WA"),
        ("--limit 0.05", "exec sleep 60", "TLE"),
        // This input is too long to be in a command.
        ("--format knightjump --size 30..30", "echo 0", "WA"),
        ("--format uva439", "\"$0\" --format uva439 | sed G", "PE"),
    ] {
        let folder = folder_with("check-replay", &[]);
        let report = check(&folder, flags, script).stderr;
        let mut shell = Command::new("sh");
        shell.args(["-c", report.lines().last().unwrap()]).current_dir(&folder);
        let replayed = feed(&mut shell, b"");
        assert!(report.starts_with(verdict), "{report}");
        assert!(
            replayed.status == 1 && replayed.stderr.contains(&format!("\n{verdict}, ")),
            "{replayed:?}"
        );
    }
}

#[test]
fn what_was_printed_is_judged_before_how_the_program_ended() {
    for (script, verdict) in [
        ("echo 9; kill -9 $$", "WA"),
        ("exec yes", "WA"),
        ("\"$0\"; exec yes ''", "WA"),
        ("\"$0\"; exit 3", "RE"),
    ] {
        let found = check(Path::new("."), "", script);
        assert!(found.status == 1 && found.stderr.starts_with(verdict), "{}", found.stderr);
    }
}

#[test]
fn the_end_of_standard_error_is_shown_with_its_tabs_as_spaces() {
    let found = check(Path::new("."), "", "seq 100000 >&2; printf '\\tat Main' >&2; exit 3");
    assert!(found.stderr.contains("  100000\n                at Main\n"), "{}", found.stderr);
    assert!(found.stderr.len() < 1000);
}

#[test]
fn standard_input_is_a_regular_file() {
    let script = "[ -f /dev/stdin ] && exec \"$0\"";
    check(Path::new("."), "--size 1", script).assert_fails(0, "", "AC, ");
}

#[test]
fn spacing_is_a_pe_only_where_the_judge_refuses_it() {
    for (format, filter, fault) in [
        ("poj1915", "sed '1s/^/\\n/'", Some("a blank line before an answer")),
        ("poj1915", "sed 's/^/ /'", Some("extra spaces")),
        ("poj1915", "sed 's/$/ /; $G'", None),
        ("beecrowd1100", "sed 's/ /  /'", Some("extra spaces")),
        ("beecrowd1100", "sed '$G'", Some("a blank line at the end")),
        ("uva439", "head -c -1", Some("no newline at the end")),
        ("uva439", "sed 's/$/ \\r/'", None),
        ("luogu1443", "sed 's/  */ /g; s/^/  /; G'", None),
    ] {
        let size = if ["uva439", "beecrowd1100"].contains(&format) { "" } else { "--size 1" };
        let script = format!("\"$0\" --format {format} | {filter}");
        let found =
            check(Path::new("."), &format!("--format {format} {size} --limit 100"), &script);
        let verdict = if fault.is_some() { "PE, presentation error" } else { "AC, " };
        assert!(found.stderr.starts_with(verdict), "{filter}: {}", found.stderr);
        found.assert_fails(i32::from(fault.is_some()), &found.stdout, fault.unwrap_or(""));
    }
}

#[test]
fn only_kattis_compares_words_and_only_geeksforgeeks_skips_tildes() {
    for (format, filter, verdict) in [
        ("grasshopper", "tr 'i\\n' 'I '", "AC, "),
        ("grasshopper", "tr -d '\\n'", "WA, "),
        ("knightwalk", "tr '\\n' ' '", "WA, "),
        ("knightwalk", "sed 'a~'", "AC, "),
        ("boj7562", "sed 'a~'", "WA, "),
    ] {
        let script = format!("\"$0\" --format {format} | {filter}");
        let report = check(Path::new("."), &format!("--format {format} --size 2"), &script).stderr;
        assert!(report.starts_with(verdict), "{format} {filter}: {report}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    let script = "echo >> runs; [ $(wc -l < runs) != 1 ] && exec \"$0\"";
    let found = check(&folder_with("check-once", &[]), "--size 2", script);
    assert!(found.status == 1 && found.stderr.contains("does not repeat"), "{}", found.stderr);
}

#[test]
fn as_many_cases_are_kept_as_it_takes() {
    let found = check(Path::new("."), "--size 2", "\"$0\" | head -n 3");
    assert!(found.stdout.starts_with("4\n") && found.stderr.contains("  at        case 4\n"));
}

#[test]
fn a_program_that_cannot_start_gets_advice_that_works() {
    let script = format!("#!/bin/sh\nexec '{BINARY}'\n");
    let files = [("mine.sh", &*script), ("mine", &script), ("a.cpp", ""), ("check", "6 4 5 1 1")];
    let folder = folder_with("check-start", &files);
    run_in(&folder, "check ./mine").assert_fails(2, "", "give the command that runs it");
    run_in(&folder, "check a.cpp 5").assert_fails(2, "", "a source takes no arguments");
    run_in(&folder, "check gone").assert_fails(2, "", "cannot run gone: ");
    fs::set_permissions(folder.join("mine"), fs::Permissions::from_mode(0o755)).unwrap();
    for (given, advised) in
        [("mine.sh", "sh mine.sh"), ("./mine.sh", "sh ./mine.sh"), ("mine", "./mine")]
    {
        run_in(&folder, &format!("check {given}")).assert_fails(2, "", &format!("`{advised}`"));
        run_in(&folder, &format!("check --size 3 {advised}")).assert_fails(0, "", "AC, ");
    }
    assert_eq!(run_in(&folder, "./check").success(), "3\n");
}

#[test]
fn a_failure_is_one_though_nobody_reads_its_input() {
    let folder = folder_with("check-closed", &[]);
    let script = "until [ -e closed ]; do sleep 0.01; done; echo 7";
    let mut child = spawn(command("check --limit 100 sh -c").arg(script).current_dir(&folder));
    drop(child.stdout.take());
    fs::write(folder.join("closed"), "").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"WA, "), "{output:?}");
}

#[test]
fn one_input_is_run_once_and_all_that_it_prints_is_passed_on() {
    let folder = folder_with("check-input", &[("a.in", "1 6 4 5 1 1"), ("bad.in", "1 6 9 9 1 1")]);
    let right = check(&folder, "--input a.in", "echo >> runs; echo looking >&2; echo 3");
    right.assert_fails(0, "3\n", "looking\n\nAC, accepted: 1 case, as gfg\n");
    assert_eq!(fs::read_to_string(folder.join("runs")).unwrap(), "\n");
    let wrong = check(&folder, "--input a.in", "echo at 4 5; echo 3");
    wrong.assert_fails(1, "at 4 5\n3\n", "  expected  \"3\"\n  found     \"at 4 5 / 3\"\n");
    let long = check(&folder, "--input a.in", "seq 100000 >&2; exit 1").stderr;
    assert!(long.starts_with("1\n2\n") && long.contains("\n100000\n\nRE, "));
    check(&folder, "--input bad.in", "true").assert_fails(2, "", "bad.in:1: case 1: knight x is 9");
    check(&folder, "--input gone", "true").assert_fails(1, "", "gone: cannot read");
    check(&folder, "--input a.in --size 5", "true").assert_fails(2, "", "--size does not apply");
}

#[test]
fn a_program_that_reads_one_case_is_given_flags_that_test_it() {
    for (format, script) in [
        ("gfg", "read n; read k; read t; echo $n $k $t | \"$0\" --layout 'N kx ky tx ty'"),
        ("poj1915", "read all; echo $all | \"$0\" --layout 'N kx ky tx ty base=0'"),
    ] {
        let report = check(Path::new("."), &format!("--format {format}"), script).stderr;
        let flags = report.lines().skip_while(|it| !it.contains("with no count")).nth(1).unwrap();
        assert_eq!(flags.ends_with(" --size 4..300"), format == "poj1915", "{report}");
        let flags = format!("{} --size 2", flags.trim_end_matches(" --size 4..300"));
        check(Path::new("."), &flags, script).assert_fails(0, "", "AC, ");
    }
}
