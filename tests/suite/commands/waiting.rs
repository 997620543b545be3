//! `check` and `time --against` on programs that hang, dawdle or leave children behind.

use std::fs;
use std::path::Path;

use super::against::{against, verdict};
use super::check::check as check_slip;
use super::check::report::check;
use super::comparison::rows;
use crate::process::{all_at_once, folder_with, Outcome};

/// Some of these runs must beat the limit that others pass, so it is far more than they need on a
/// busy machine. The checks spend most of their time asleep, so they run all at once.
#[test]
#[ignore = "slow"]
fn programs_that_must_be_waited_for() {
    let checks = [
        a_wrong_answer_before_a_timeout_is_what_counts,
        an_endless_loop_on_one_case_is_found,
        a_hang_after_another_case_is_not_called_slow,
        a_full_file_that_is_only_too_slow_is_given_whole,
        the_largest_boards_get_more_than_ten_seconds,
        a_file_that_is_a_little_slower_than_the_judge_allows_is_warned_of,
        time_spent_waiting_for_the_processor_does_not_count,
        the_first_launch_is_not_the_slowest_time,
        cutting_down_has_a_deadline,
    ];
    all_at_once(checks.len(), &|index| checks[index]());
}

#[test]
fn each_misbehaviour_gets_a_verdict_and_the_other_inputs_still_run() {
    let large = "6 4 5 1 1\n".repeat(50_000);
    let folder = folder_with("against", &[("a.in", &large), ("b.in", "6 4 5 1 1")]);
    let misbehaviours = [
        ("echo oops >&2\nexit 3", "60", "RE", "exit status: 3, after \"oops\""),
        ("kill -9 $$", "60", "RE", "signal: 9"),
        ("exec sleep 600", "0.1", "TLE", "was killed after 100ms"),
        ("exec sleep 600 >&- 2>&-", "0.1", "TLE", "was killed after"),
        ("exec yes >&2", "0.1", "TLE", "was killed after"),
        ("exec yes", "60", "WA", "was killed after printing 16 MiB"),
        ("echo 7; kill -9 $$", "60", "WA", "case 1: expected \"3\", but found \"7\""),
        ("echo 3; exit 1", "60", "RE", "exit status: 1"),
        ("printf 7; exit 1", "60", "RE", "exit status: 1"),
        ("true", "60", "WA", "case 1: expected \"3\", but found nothing"),
    ];
    all_at_once(misbehaviours.len(), &|index| {
        let (script, limit, expected, note) = misbehaviours[index];
        let found =
            against(&folder, &format!("a.in b.in --csv --limit {limit}"), &["sh", "-c", script]);
        assert_eq!(
            (found.status, rows(&found).len(), verdict(&found)),
            (1, 4, expected.into()),
            "{script}"
        );
        assert_eq!(found.stderr.matches(note).count(), 1, "{}", found.stderr);
    });
}

#[test]
#[ignore = "slow"]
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

/// Each of its children has used a second of processor time when the system stops it.
const BUSY: &str = "sh -c 'ulimit -t 1; while :; do :; done' 2> log";

/// A right solution of `cses3217`, which first runs `delay` on each run whose number passes `test`.
fn check_delayed(flags: &str, test: &str, delay: &str) -> Outcome {
    let script = format!(
        "echo >> runs; if [ $(wc -l < runs) {test} ]; then {delay}; fi; \
         exec \"$0\" --format cses3217"
    );
    let folder = folder_with(&format!("check-delayed {test} {} {flags}", delay.len()), &[]);
    check(&folder, &format!("--format cses3217 {flags}"), &script)
}

fn a_file_that_is_a_little_slower_than_the_judge_allows_is_warned_of() {
    let found = check_delayed("--size 4 --limit 100", "= 2", &[BUSY; 2].join("; "));
    found.assert_fails(0, "", "warning: a file took longer than the judge allows");
}

fn time_spent_waiting_for_the_processor_does_not_count() {
    let found = check_delayed("--size 4", "-gt 0", "sleep 2.5");
    assert!(found.stderr.starts_with("AC, ") && !found.stderr.contains("warning"), "{found:?}");
}

/// It has a test to itself, since it needs seconds of processor time within the clock's limit.
#[test]
#[ignore = "slow"]
fn twice_the_judges_time_on_two_runs_is_a_tle() {
    // Its children's time counts, also that of one that has ended.
    let endless = &format!("{BUSY}; sh -c 'while :; do :; done'; true");
    let found = check_delayed("--size 4", "-gt 0", endless);
    found.assert_fails(1, "4\n", "CSES allows 1 s a file.\nIt took more than 2 s");
    assert!(found.stderr.starts_with("TLE, ") && found.stderr.contains("use --limit"));
    check_delayed("--size 4", "= 1", endless).assert_fails(0, "", "AC, ");
}

fn the_first_launch_is_not_the_slowest_time() {
    let script = &format!("cat > $$; mkdir once 2> log && cp $$ first && {BUSY}; exec \"$0\" $$");
    let folder = folder_with("check-first-launch", &[]);
    let found = check(&folder, "--size 5 --limit 100", script);
    found.assert_fails(0, "", "The slowest file took ");
    assert_eq!(fs::read_to_string(folder.join("first")).unwrap(), "1\n5\n1 1\n5 5\n");
    assert!(!found.stderr.contains("It held 1 case, on 5 x 5"), "{}", found.stderr);
}

fn a_wrong_answer_before_a_timeout_is_what_counts() {
    let folder = folder_with("against-late", &[("a.in", "6 4 5 1 1")]);
    let found = against(&folder, "a.in --csv --limit 10", &["sh", "-c", "echo 7; exec sleep 600"]);
    assert_eq!((found.status, verdict(&found)), (1, "WA".into()));
    assert!(found.stderr.contains("case 1: expected \"3\", but found \"7\""), "{}", found.stderr);
}

fn an_endless_loop_on_one_case_is_found() {
    let found = check_slip("gfg", "loop", "");
    found.assert_fails(1, "1\n3\n3 2\n1 3\n", "was killed after 10s");
    assert!(found.stderr.starts_with("TLE, "));
}

fn a_hang_after_another_case_is_not_called_slow() {
    let script = "read cases; [ $cases = 1 ] || exec sleep 600; exec \"$0\"";
    let report = check(Path::new("."), "--size 2 --cases 2", script).stderr;
    assert!(
        report.starts_with("TLE, ") && report.contains("2 cases fail only together"),
        "{report}"
    );
}

fn a_full_file_that_is_only_too_slow_is_given_whole() {
    let script = "cat > $$; [ $(wc -l < $$) -lt 99999 ] || exec sleep 600; \
                  exec \"$0\" --format cses3218 $$";
    let found = check(&folder_with("check-full", &[]), "--format cses3218 --limit 5", script);
    assert!(found.stderr.starts_with("TLE, ") && found.stdout.starts_with("100000\n"));
    assert!(found.stderr.contains("too slow together") && !found.stderr.contains("spoiling"));
}

fn the_largest_boards_get_more_than_ten_seconds() {
    let script = "cat > $$; grep -qx 1000 $$ && mkdir slept && sleep 11; exec \"$0\" $$";
    let folder = folder_with("check-largest", &[]);
    check(&folder, "", script).assert_fails(0, "", "AC, ");
    assert!(folder.join("slept").exists());
}

fn cutting_down_has_a_deadline() {
    // It needs 50 cases to fail, and the hundreds of shorter cuts each take a while to pass.
    let script = "cat > $$; \"$0\" --format nakanj $$ | head -n 49; \
                  if [ -e failed ]; then sleep 0.5; fi; \
                  if [ $(wc -l < $$) -gt 50 ]; then touch failed; fi";
    let found = check(&folder_with("check-deadline", &[]), "--format nakanj --limit 100", script);
    assert!(found.stderr.contains("no time to make the input shorter"), "{}", found.stderr);
    assert!(!found.stderr.contains("only together"));
}
