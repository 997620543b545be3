//! Each hint comes on its own evidence, and on no other.

use std::path::Path;

use super::report::check;
use crate::process::all_at_once;

const LINE_BREAKS: &str = "needs a line of its own";
const ONE_CASE: &str = "add --cases 1";
const SPOILING: &str = "one is spoiling the next";
const LAYOUT: &str = "see --format";
const GIVE_THE_SOURCE: &str = "it supplies the main";
const SILENT: &str = "may use files, or expect the input of another judge";
const VISITS: &str = "visits squares many times";
const NO_COUNT: &str = "with no count";
const DOUBTFUL: &str = "Every other case passed";

#[track_caller]
fn assert_hints(report: &str, expected: &[&str]) {
    let mut given = vec![
        LINE_BREAKS,
        ONE_CASE,
        SPOILING,
        SILENT,
        GIVE_THE_SOURCE,
        LAYOUT,
        DOUBTFUL,
        VISITS,
        NO_COUNT,
    ];
    given.retain(|hint| report.contains(hint));
    assert_eq!(given, expected, "{report}");
}

#[test]
fn each_failure_gets_just_its_hints() {
    let rows: [(&str, &str, &[&str]); 23] = [
        ("", "true", &[GIVE_THE_SOURCE, LAYOUT]),
        ("--format gfg", "true", &[GIVE_THE_SOURCE]),
        ("--format poj1915", "true", &[SILENT]),
        ("--layout \"N kx ky tx ty\"", "true", &[SILENT]),
        ("", "echo 9", &[LAYOUT]),
        ("", "exit 2", &[LAYOUT]),
        ("--format gfg", "kill -9 $$", &[]),
        ("--format gfg --limit 0.1", "exec sleep 60", &[]),
        ("--format gfg --limit 0.1", "while :; do :; done", &[VISITS]),
        ("--format gfg --limit 0.1 --size 101..101", "while :; do :; done", &[]),
        ("", "\"$0\" --layout 'N kx ky tx ty'", &[NO_COUNT]),
        ("--format uva439", "\"$0\" --format uva439 | tr -d .", &[]),
        ("--size 2", "\"$0\" | tr '\\n' ' '", &[LINE_BREAKS]),
        ("--size 2", "\"$0\" | tr -d '\\n'", &[LINE_BREAKS]),
        ("--format cses3217", "\"$0\" --format cses3217 | tr -d '\\n'", &[LINE_BREAKS]),
        ("--format cses3217", "\"$0\" --format cses3217 | tr -d ' '", &[]),
        ("--size 2", "\"$0\" | sed '2s/.*/9/'", &[SPOILING]),
        ("--size 2", "\"$0\" | head -n 1", &[ONE_CASE]),
        ("--size 2", "\"$0\" | head -n 2", &[SPOILING]),
        ("--size 2", "\"$0\" | awk 'NR == 1; END { exit NR > 1 }'", &[SPOILING]),
        ("--layout \"N kx ky\" --size 2..2", "\"$0\" --layout 'N kx ky' | head -n 2", &[ONE_CASE]),
        ("--layout \"N kx ky\" --size 2..2", "\"$0\" --layout 'N kx ky' | head -n 3", &[SPOILING]),
        // It prints nothing for this case, but it has printed for others.
        ("", "\"$0\" | sed /^0/d", &[]),
    ];
    let assert_row = |(flags, script, expected): (&str, &str, &[&str])| {
        let found = check(Path::new("."), flags, script);
        assert_eq!(found.status, 1, "{script}");
        assert_hints(&found.stderr, expected);
    };
    let (timed, others): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| row.0.contains("--limit"));
    all_at_once(timed.len(), &|index| assert_row(timed[index]));
    others.into_iter().for_each(assert_row);
}
