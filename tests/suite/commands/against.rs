//! `time --against`, with programs that behave and programs that do not.

use std::fs;
use std::path::Path;

use super::comparison::{row, rows};
use crate::process::{command, feed, folder_with, run_in, write_script, Outcome, BINARY};

pub fn against(folder: &Path, arguments: &str, program: &[&str]) -> Outcome {
    let mut time = command(&format!("time {arguments} --runs 1 --warmup 0 --against"));
    feed(time.args(program).current_dir(folder), b"")
}

/// The verdict of the last row.
pub fn verdict(outcome: &Outcome) -> String {
    rows(outcome).last().unwrap().split(' ').nth(2).unwrap().to_string()
}

#[test]
fn a_right_program_is_accepted_and_all_are_timed_as_processes() {
    let found = against(Path::new("."), "--sizes 5,20", &[BINARY]).success();
    assert!(found.contains("All solvers agree. Medians of 1 run, as whole processes."));
    let csv = against(Path::new("."), "--sizes 5 --csv", &[BINARY]).success();
    assert_eq!(csv.matches(",5,process\n").count(), 2, "{csv}");
}

#[test]
fn a_ratio_that_mostly_measures_a_start_says_so() {
    // Its start is far longer than any delay that a busy machine adds.
    let slow_to_start = ["sh", "-c", "sleep 0.4; exec \"$0\"", BINARY];
    let found = against(Path::new("."), "--sizes 5 --cases 1", &slow_to_start).success();
    assert!(row(&found, "ratio")[1].ends_with('*'), "{found}");
    assert!(found.contains("the start of a process"), "{found}");
}

#[test]
fn a_solution_gets_plain_utf_8_however_the_file_was_saved() {
    let text = "\u{feff}6 4 5 1 1\n";
    let folder = folder_with("against-encodings", &[("marked.in", text)]);
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.join("wide.in"), wide).unwrap();
    let script = "printf '6 4 5 1 1\\n' | cmp /dev/fd/3 - && echo 3";
    let found = against(&folder, ".", &["sh", "-c", &format!("exec 3<&0; {script}")]).success();
    assert!(found.contains("All solvers agree."), "{found}");
}

#[test]
fn the_first_wrong_case_is_a_smallest_one() {
    let script = "\"$0\" | sed s/^5$/3/";
    let found = against(Path::new("."), "--sizes 12 --shape all", &["sh", "-c", script, BINARY]);
    // The first answer of 5 is along a side of 4 x 4, after the 1 + 16 + 81 cases of smaller
    // boards.
    assert!(found.stdout.contains("case 102: expected \"5\", but found \"3\""), "{}", found.stdout);
    assert!(found.status == 1 && found.stdout.contains("that case: 1 / 4 / 1 1 / 1 4\n"));
}

#[test]
fn the_expected_file_comes_before_our_answers() {
    let folder = folder_with("against-expected", &[("a.in", "6 4 5 1 1"), ("a.out", "7")]);
    assert_eq!(
        rows(&against(&folder, "a.in --csv", &["echo", "7"])),
        ["a.in 1 WA auto", "a.in 1 AC echo 7"]
    );
}

#[test]
fn there_is_no_shell() {
    let folder = folder_with("against-shell", &[("$(touch x).in", "6 4 5 1 1")]);
    let found = against(&folder, ".", &["echo 3; touch y"]);
    assert!(found.status == 1 && found.stdout.contains("found \"3; touch y\""), "{found:?}");
    assert_eq!(against(&folder, ".", &["echo", "3"]).status, 0);
    assert_eq!(folder.read_dir().unwrap().count(), 1);
}

#[test]
fn only_a_right_run_gets_a_ratio() {
    // The wrong program is much the quicker.
    let table = against(Path::new("."), "--sizes 300 --engine queue", &["echo", "-5"]).stdout;
    let table = table.replace('*', "");
    assert_eq!((row(&table, "N=300")[2], row(&table, "ratio")), ("WA", vec!["1x", "-"]));
}

#[test]
fn a_size_outside_the_range_and_a_swallowed_flag_are_warned_of() {
    let warnings =
        |arguments: &str, program: &[&str]| against(Path::new("."), arguments, program).stderr;
    assert_eq!(
        warnings("--format poj1915 --sizes 3,4,300,301 --cases 1", &["true"]),
        "knight-steps: warning: size 3 is outside poj1915's range, 4 to 300\n\
         knight-steps: warning: size 301 is outside poj1915's range, 4 to 300\n"
    );
    for flag in ["--csv", "--runs=3"] {
        assert!(warnings("--sizes 8", &["true", flag]).contains("goes to the program"));
    }
    assert_eq!(warnings("--sizes 8", &["true", "--own"]), "");
}

#[test]
fn a_large_right_map_is_no_flood() {
    let flags = "--format cses3217 --sizes 2400 --csv";
    let found = against(Path::new("."), flags, &[BINARY, "--format=cses3217"]);
    assert_eq!((found.status, verdict(&found)), (0, "AC".into()), "{}", found.stderr);
}

#[test]
fn programs_race_side_by_side_and_take_turns() {
    let folder = folder_with("against-several", &[("a.in", "6 4 5 1 1")]);
    write_script(&folder.join("a1"), "printf 1 >> log; echo 3");
    write_script(&folder.join("a2"), "printf 2 >> log; echo $1");
    let flags = "--csv --against ./a1 --against \"./a2 4\" --runs 2 --against ./a2 3";
    let found = run_in(&folder, &format!("time a.in {flags}"));
    let expected = ["a.in 1 - auto", "a.in 1 AC ./a1", "a.in 1 WA ./a2 4", "a.in 1 AC ./a2 3"];
    assert_eq!((found.status, rows(&found)), (1, expected.map(String::from).to_vec()));
    assert_eq!(fs::read_to_string(folder.join("log")).unwrap(), "122".repeat(3));

    let both_ways = "write --against ./a1 --against ./a2; if ./a2 is an argument of ./a1, write";
    run_in(&folder, "time a.in --against ./a1 ./a2").assert_fails(2, "", both_ways);
}

#[test]
fn a_failure_is_told_once_and_a_crash_by_its_cause() {
    let folder = folder_with("against-crashes", &[("a.in", "6 4 5 1 1"), ("b.in", "6 4 5 1 1")]);
    for (stderr, cause) in [
        (
            "Exception in thread \"main\" java.lang.Error: own\n\tat Main.main(Main.java:3)",
            "java.lang.Error: own",
        ),
        (
            "thread main panicked at a.rs:2:5:\nown\nnote: run with RUST_BACKTRACE=1",
            "panicked at a.rs:2:5: own",
        ),
    ] {
        fs::write(folder.join("stderr"), stderr).unwrap();
        let table = against(&folder, ".", &["sh", "-c", "cat stderr >&2; false"]).stdout;
        assert_eq!(table.matches(&format!("after \"{cause}\"")).count(), 1, "{table}");
        assert!(table.contains("and RE on 1 more input\n"), "{table}");
    }
}

#[test]
fn large_boards_get_fewer_cases_and_every_solver_the_same() {
    let found = against(Path::new("."), "--sizes 100,1000 --csv", &[BINARY]);
    let cases = rows(&found).into_iter().map(|row| row.split(' ').nth(1).unwrap().to_string());
    assert_eq!(Vec::from_iter(cases), ["100", "100", "3", "3"]);
}

#[test]
fn a_name_in_a_plot_stays_text() {
    let folder = folder_with("against-plot", &[]);
    against(&folder, "--sizes 8,9 --plot a.svg", &["true", "<b>&"]);
    let svg = fs::read_to_string(folder.join("a.svg")).unwrap();
    assert!(svg.contains("true &lt;b&gt;&amp;") && !svg.contains("<b>"), "{svg}");
}
