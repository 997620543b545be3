//! The default format, with and without its count.

use super::assert_answers;
use crate::process::run;

#[track_caller]
fn assert_all_give(output: &str, inputs: &[&str]) {
    assert_answers(&inputs.iter().map(|&input| ("", input, output)).collect::<Vec<_>>());
}

#[test]
fn one_case_with_and_without_a_count() {
    assert_all_give("3", &["6 / 4 5 / 1 1", "6 4 5 1 1", "6 / 4 5 1 1", "6 / 4 / 5 / 1 / 1"]);
    assert_all_give("3", &["1 / 6 / 4 5 / 1 1", "1 6 4 5 1 1", "1 / 6 / 4 / 5 / 1 / 1"]);
    assert_all_give("", &["0"]);
}

#[test]
fn several_cases_with_and_without_a_count() {
    assert_all_give(
        "3 / 9",
        &["2 / 6 / 4 5 / 1 1 / 20 / 5 7 / 15 20", "2 / 6 4 5 1 1 / 20 5 7 15 20"],
    );
    assert_all_give("3 / 9", &["6 / 4 5 / 1 1 / 20 / 5 7 / 15 20", "6 4 5 1 1 / 20 5 7 15 20"]);
    assert_all_give("3 / 9", &["6 4 5 1 1 20 5 7 15 20", "2 6 4 5 1 1 20 5 7 15 20"]);
}

#[test]
fn pasted_statements() {
    assert_all_give("3", &["n = 6, knightPos[] = [4, 5],targetPos[] = [1, 1]"]);
    assert_all_give("3", &["Input: / N=6 / knightPos[ ] = {4, 5} / targetPos[ ] = {1, 1}"]);
    assert_all_give("4", &["knightPos = [8, 8], targetPos = [7, 7], n = 8"]);
    let example = "Input: n = 6, knightPos[] = [4, 5], targetPos[] = [1, 1]";
    assert_all_give("3 / 3", &[&format!("{example} / {example}")]);
}

#[test]
fn punctuation_signs_and_leading_zeros() {
    assert_all_give("3", &["6,4,5,1,1", "6; (4, 5); [1, 1]", "+6 / 004 +5 / {1 1}"]);
    assert_all_give("100", &["300,100,100,300,100", "1 / 300 / 100,100 / 300,100"]);
}

#[test]
fn after_4096_undecided_numbers_the_reading_that_fits_is_taken() {
    for count in [819, 820, 900] {
        for (case, steps) in [("6 4 5 1 1", "3\n"), ("8 8 1 1 1", "5\n")] {
            let column = format!("{case} ").repeat(count).replace(' ', "\n");
            let list = format!("[{}], ", case.replace(' ', ", ")).repeat(count);
            for input in [format!("{count}\n{column}"), column, format!("[{list}]")] {
                assert_eq!(run("", &input).success(), steps.repeat(count));
                assert_eq!(run("--lenient", &input).success(), steps.repeat(count));
            }
        }
    }
}

#[test]
fn where_both_readings_fit_or_neither_does_there_is_no_answer() {
    let (counted, uncounted) = ("--layout \"T: N kx ky tx ty\"", "--layout \"N kx ky tx ty\"");
    let advice = format!("give {counted} if it is the number of cases, or {uncounted} if not");
    let both = "900\n".repeat(5 * 900);
    run("", &both).assert_fails(2, "", &format!("make good cases either way; {advice}"));
    assert_eq!(run(uncounted, &both).success(), "0\n".repeat(900));
    assert_eq!(run(counted, format!("900\n{both}")).success(), "0\n".repeat(900));
    let neither = "6\n4\n5\n1\n1\n".repeat(500) + &"6\n4\n7\n1\n1\n".repeat(500);
    run("--lenient", neither).assert_fails(2, "", &format!("have a fault either way; {advice}"));
}

#[test]
fn a_line_that_ends_in_its_output_settles_the_count() {
    let examples = "Input: 6 4 5 1 1 Output: 3\n".repeat(900);
    assert_eq!(run("", examples).success(), "3\n".repeat(900));
}

#[test]
fn cases_that_solvers_commonly_get_wrong() {
    let input = "1 1 1 1 1 / 2 1 1 2 2 / 3 1 1 2 2 / 4 1 1 1 4 / 8 8 8 7 7 / 8 3 6 3 6 / \
                 8 4 4 3 3 / 8 4 4 6 6 / 1000 1 1 1000 1000";
    for engine in ["--engine auto", "--engine bfs", "--engine bfs-full", "--engine formula"] {
        assert_answers(&[(engine, input, "0 / -1 / -1 / 5 / 4 / 0 / 2 / 4 / 666")]);
    }
}
