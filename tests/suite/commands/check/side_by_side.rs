//! Files run side by side, and the verdict is still that of one run after another.

use std::fs;
use std::path::PathBuf;
use std::thread::available_parallelism;

use super::report::check;
use crate::process::{folder_with, run_in};

/// It sets `others` to how many other runs are going on. A run that is killed stays in the count
/// until the next looks.
const COUNT_OTHERS: &str =
    "touch on/$$; sleep 0.05; others=-1; for pid in $(ls on); do [ -e /proc/$pid ] && others=$((others + 1)); done";
const FLAGS: &str = "--size 2 --cases 2";

fn folder(name: &str) -> PathBuf {
    folder_with(name, &[("on/.keep", "")])
}

fn cores() -> usize {
    available_parallelism().unwrap().get()
}

#[test]
fn it_uses_the_cores_and_no_more() {
    let folder = folder("beside-cores");
    let script = format!("{COUNT_OTHERS}; echo $others >> counts; exec \"$0\"");
    check(&folder, FLAGS, &script).assert_fails(0, "", "AC, ");
    let counts = fs::read_to_string(folder.join("counts")).unwrap();
    let most = counts.lines().map(|count| count.parse::<usize>().unwrap()).max().unwrap();
    assert!(most < cores() && (most > 0) == (cores() > 1), "{counts}");
}

#[test]
#[ignore = "slow"]
fn a_limit_that_is_reached_only_beside_other_runs_is_no_verdict() {
    let too_large = "head -c 90000000 /dev/zero | tail -n 1 | sleep 60";
    for (limit, excess) in [("--limit 0.2", "exec sleep 60"), ("--memory 40", too_large)] {
        let script = format!("{COUNT_OTHERS}; [ $others = 0 ] || {excess}; exec \"$0\"");
        let found = check(&folder("beside-limit"), &format!("--size 2 --cases 3 {limit}"), &script);
        assert!(found.stderr.starts_with("AC, ") && !found.stderr.contains("warning"), "{found:?}");
    }
}

#[test]
fn runs_that_clash_over_a_file_go_on_one_at_a_time() {
    let script = "cat > in; sleep 0.02; exec \"$0\" in";
    let found = check(&folder("beside-clash"), "--size 3", script);
    assert_eq!(found.status, 0, "{}", found.stderr);
    assert_eq!(found.stderr.contains("Do its runs share a file?"), cores() > 1, "{}", found.stderr);
}

#[test]
fn the_first_failing_file_counts_though_a_later_one_fails_sooner() {
    let folder = folder("beside-order");
    let flags = "--size 2 --cases 1";
    run_in(&folder, &format!("generate --tests tests {flags}"));
    // The second file is slow, and all after it fail at once.
    for (after_the_sleep, failing) in [("", 2), (" && exec \"$0\" $$", 3)] {
        let script = format!(
            "cat > $$; cmp -s $$ tests/001*.in && exec \"$0\" $$; \
             cmp -s $$ tests/002*.in && sleep 0.1{after_the_sleep}; echo 9"
        );
        let input = fs::read_to_string(folder.join(format!("tests/00{failing}-small-boards.in")));
        let place = format!("in file {failing} of ");
        check(&folder, flags, &script).assert_fails(1, &input.unwrap(), &place);
    }
}

#[test]
fn the_end_of_one_run_stops_no_process_of_another() {
    // The answer comes from an orphan, after runs beside it have ended. The orphan has no
    // environment, and spends much of its life in `exec`.
    let script =
        "cat > $$; env -i sh -c 'sleep 0.0$(($1 % 10)); env env env \"$0\" $1' \"$0\" $$ &";
    let found = check(&folder("beside-orphans"), FLAGS, script);
    assert!(found.stderr.starts_with("AC, ") && !found.stderr.contains("warning"), "{found:?}");
}

#[test]
#[ignore = "takes 2 GiB of memory"]
fn runs_hold_no_more_than_2_gib_together() {
    // Each run takes 1.2 GB, and while it holds them it looks for another that does.
    let look = "touch on/$$; sleep 1; \
                for pid in $(ls on); do [ $pid != $$ ] && [ -e /proc/$pid ] && touch both; done; rm on/$$";
    let script = format!(
        "head -c 1200000000 /dev/zero | tail -n 1 | {{ head -c 1 > /dev/null; {look}; }}; \
         exec \"$0\" --format cses3217"
    );
    let folder = folder("beside-memory");
    let flags = "--format cses3217 --size 1..3 --limit 100 --memory 2048";
    check(&folder, flags, &script).assert_fails(0, "", "AC, ");
    assert!(!folder.join("both").exists());
}
