//! `check` and `time --against` on programs that hang, dawdle or leave children behind.
//!
//! These checks spend seconds asleep, so one test runs them all at once.

use std::{fs, thread};

use super::against::{against, verdict};
use super::check::check as check_slip;
use super::check::report::check;
use super::comparison::rows;
use crate::process::folder_with;

#[test]
fn programs_that_must_be_waited_for() {
    thread::scope(|scope| {
        scope.spawn(each_misbehaviour_gets_a_verdict_and_the_other_inputs_still_run);
        scope.spawn(a_child_that_outlives_the_program_is_not_waited_for);
        scope.spawn(a_child_that_is_left_printing_is_cut_off);
        scope.spawn(an_endless_loop_on_one_case_is_found);
        scope.spawn(a_full_file_that_is_only_too_slow_is_given_whole);
        scope.spawn(the_judges_time_limit_is_given_and_a_slower_file_is_warned_of);
        scope.spawn(cutting_down_has_a_deadline);
    });
}

fn each_misbehaviour_gets_a_verdict_and_the_other_inputs_still_run() {
    let large = "6 4 5 1 1\n".repeat(50_000);
    let folder = folder_with("against", &[("a.in", &large), ("b.in", "6 4 5 1 1")]);
    for (script, limit, expected, note) in [
        ("echo oops >&2\nexit 3", "60", "RE", "exit status: 3, after \"oops\""),
        ("kill -9 $$", "60", "RE", "signal: 9"),
        ("exec sleep 600", "0.1", "TLE", "was killed after 100ms"),
        ("exec sleep 600 >&- 2>&-", "0.1", "TLE", "was killed after"),
        ("exec yes >&2", "0.1", "TLE", "was killed after"),
        ("exec yes", "60", "WA", "was killed after printing 16 MiB"),
        ("echo 7; kill -9 $$", "60", "WA", "case 1: expected \"3\", but found \"7\""),
        ("echo 7; exec sleep 600", "1", "WA", "case 1: expected \"3\", but found \"7\""),
        ("echo 3; exit 1", "60", "RE", "exit status: 1"),
        ("printf 7; exit 1", "60", "RE", "exit status: 1"),
        ("true", "60", "WA", "case 1: expected \"3\", but found nothing"),
    ] {
        let found =
            against(&folder, &format!("a.in b.in --csv --limit {limit}"), &["sh", "-c", script]);
        assert_eq!(
            (found.status, rows(&found).len(), verdict(&found)),
            (1, 4, expected.into()),
            "{script}"
        );
        assert_eq!(found.stderr.matches(note).count(), 2, "{}", found.stderr);
    }
}

fn a_child_that_outlives_the_program_is_not_waited_for() {
    let folder = folder_with("against-child", &[("a.in", "6 4 5 1 1")]);
    // The child holds the program's output open until it is told to go, or for a minute.
    let script =
        "(for _ in $(seq 600); do [ -e go ] && break; sleep 0.1; done; touch gone) & echo 3";
    let found = against(&folder, "a.in --csv", &["sh", "-c", script]);
    assert!(!folder.join("gone").exists());
    fs::write(folder.join("go"), "").unwrap();
    assert_eq!(verdict(&found), "AC");
}

fn a_child_that_is_left_printing_is_cut_off() {
    // The second run answers only once the first one's child has lost its pipe.
    let folder = folder_with("against-cut-off", &[("a.in", "6 4 5 1 1")]);
    let script = "if [ -e ran ]; then until [ -e ended ]; do sleep 0.1; done; \
                  else touch ran; (yes >&2; touch ended) & fi; echo 3";
    let found = against(&folder, "a.in a.in --csv --limit 30", &["sh", "-c", script]);
    assert_eq!(verdict(&found), "AC");
}

fn an_endless_loop_on_one_case_is_found() {
    let found = check_slip("gfg", "loop", "--limit 1");
    found.assert_fails(1, "1\n3\n3 2\n1 3\n", "was killed after 1s");
    assert!(found.stderr.starts_with("TLE "));
}

fn a_full_file_that_is_only_too_slow_is_given_whole() {
    let found = check_slip("cses3218", "slow-query", "--limit 1");
    assert!(found.stderr.starts_with("TLE ") && found.stdout.starts_with("100000\n"));
    assert!(found.stderr.contains("too slow together") && !found.stderr.contains("spoiling"));
}

fn the_judges_time_limit_is_given_and_a_slower_file_is_warned_of() {
    let report = |flags: &str, before: &str| {
        let script = format!("{before} exec \"$0\" --format {}", flags.split(' ').next().unwrap());
        let found = check(&folder_with("check-slow", &[]), &format!("--format {flags}"), &script);
        found.assert_fails(0, "", "AC ");
        found.stderr
    };
    let slow = report("cses3217 --size 4", "[ -e slept ] || sleep 1.1; touch slept;");
    assert!(slow.contains("CSES allows 1 s") && slow.contains("warning: a file took longer"));
    let quick = report("uva439", "");
    assert!(quick.contains("UVa is said to allow 3 s") && !quick.contains("warning"), "{quick}");
    assert_eq!(report("gfg --size 1", "").lines().count(), 1);
}

fn cutting_down_has_a_deadline() {
    // It needs 50 cases to fail, and the hundreds of shorter cuts each take a while to pass.
    let script = "cat > in; \"$0\" --format nakanj in | head -n 49; \
                  if [ -e failed ]; then sleep 0.03; fi; \
                  if [ $(wc -l < in) -gt 50 ]; then touch failed; fi";
    let found = check(&folder_with("check-deadline", &[]), "--format nakanj --limit 0.4", script);
    assert!(found.stderr.contains("no time to cut it down"), "{}", found.stderr);
    assert!(!found.stderr.contains("passes alone"));
}
