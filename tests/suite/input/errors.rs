//! Bad input names its place and its cause, and `--lenient` forgives some of it.

use super::{answer, assert_refuses, lines};
use crate::process::run;

#[test]
fn a_message_in_full() {
    let found = answer("", "2 / 6 / 4 5 / 1 1 / 8 / 1 1 / 9 1");
    assert_eq!(
        found.stderr,
        "knight-steps: <stdin>:7: case 2: target x is 9, but the board runs from 1 to 8\n"
    );
}

#[test]
fn the_default_format() {
    assert_refuses(
        "",
        &[
            ("", "", "there is no input; an input looks like \"6  4 5  1 1\""),
            ("  /  / \t", "", "there is no input"),
            ("[,]", "", "there is no input"),
            ("8 / 0 0 / 7 7", "", "squares start at 1; --"),
            ("8 / 9 1 / 1 1", "", ":2: case 1: knight x is 9, but the board runs from 1 to 8"),
            ("8 / -1 1 / 1 1", "", ":2: case 1: knight x is -1, but the board runs from 1 to 8"),
            ("0 / 1 1 / 1 1", "", ":1: case 1: the board size N is 0, but it runs from 1 to 10^18"),
            ("e2 e4", "", "expected a number, but found \"e2\"; --format uva439"),
            ("8 / 1.5 2 / 1 1", "", ":2: case 1: expected a number, but found \"1.5\""),
            ("8 / 1x 2 / 1 1", "", "found \"1x\""),
            ("8 / 1 2 / 1 1-1", "", "found \"1-1\""),
            ("1,200 / 1 1 / 200 200", "", "the comma before 200 may be a thousands mark"),
            (
                "123456789012345678901234567890 / 1 1 / 1 1",
                "",
                "567890\", which is past the limit of 10^18",
            ),
            ("1000000000000000001 / 1 1 / 1 1", "", "past the limit of 10^18"),
            ("\x00\x1b[2J", "", "found \"\\0\\u{1b}\""),
            ("6 / 4 5 / 1", "", ":3: case 1: expected a number for target y, but found the end"),
            ("3 / 6 / 4 5 / 1 1", "3", "3 cases were announced and 1 found"),
            (
                "1 / 6 / 4 5 / 1 1 / 8 / 1 1 / 8 8",
                "3",
                ":5: there is more after the last announced case: \"8\"; ",
            ),
            ("2 / 6 / 4 5 / 1 1 / 8 / 1 1 / 8", "3", "case 2: expected a number for target y"),
            ("-1 / 6 / 4 5 / 1 1", "", "the number of cases is -1"),
            ("6 4 5 1 1 / \x1a / 6 4 5 1 1", "3", ":2: case 2: Ctrl-Z marks the end"),
        ],
    );
}

#[test]
fn labels_are_never_skipped() {
    assert_refuses(
        "",
        &[
            ("n = 6, targetPos = [1, 1]", "", "expected the label knightPos"),
            ("n = 6, n = 6", "", "expected the label knightPos, but found \"n\""),
            ("n = 6, queen = [4, 5], targetPos = [1, 1]", "", "found \"queen\""),
            ("6, targetPos = [4, 5], knightPos = [1, 1]", "", "found \"targetPos\""),
            (
                "n=6 knightPos=4,5 targetPos=1,1 / 6 4 5 1 1 / 6 4 5 1 1 / 6 4 5 1 1 / 6 4 5 1 1",
                "3",
                ":2: case 2: expected the label n",
            ),
        ],
    );
}

#[test]
fn the_other_formats() {
    for (format, input, output, message) in [
        (
            "poj1915",
            "1 / 8 / 0 0 / 8 0",
            "",
            ":4: case 1: target x is 8, but the board runs from 0 to 7",
        ),
        (
            "uva439",
            "a1 i1",
            "",
            ":1: case 1: the target square is \"i1\", but the board runs from a1 to h8",
        ),
        ("uva439", "1 1", "", "expected the knight's square, from a1 to h8, but found \"1\""),
        ("nakanj", "2 / a1 b3 / a1", "1", ":3: case 2: expected the target square"),
        ("ccc10j5", "1 1 2 3 / 1", "1", ":2: there is more after the one case"),
        ("knightwalk", "1 / 4 7 / 5 1 1 1", "", "knight row is 5, but the board runs from 1 to 4"),
        ("grasshopper", ";", "", "there is no input"),
        ("grasshopper", "4 0 1 1 1 1", "", "the number of columns is 0"),
        ("knightstrip", "1 2", "1", "expected END, but found the end of the input"),
        (
            "knightstrip",
            "1 2 / 3 END",
            "1",
            ":2: case 2: expected a number for y, but found \"END\"",
        ),
        ("knightstrip", "END / 1 2", "", ":2: there is more after END"),
        ("cses3217", "0", "", "the map size N is 0, but it runs from 1 to 10,000"),
        ("cses3218", "1 / 0 1", "", ":2: case 1: x is 0, but the board runs from 1 to 10^18"),
        ("luogu1443", "3 3 1 4", "", "knight column is 4, but the board runs from 1 to 3"),
    ] {
        assert_refuses(&format!("--format {format}"), &[(input, output, message)]);
    }
}

#[test]
fn grids() {
    assert_refuses(
        "--format knightjump",
        &[
            ("3 / ..K / .. / ...", "", ":3: case 1: row 2, \"..\", has 2 squares, but needs 3"),
            ("3 / ..K / .... / ...", "", "row 2, \"....\", has 4 squares, but needs 3"),
            ("3 / ... / ... / ...", "", "no K marks the knight in rows 1 to 3"),
            ("3 / ..K / ... / K..", "", ":4: case 1: row 3, column 1 is a second K"),
            ("3 / ..K / .x. / ...", "", ":3: case 1: row 2, column 2 is \"x\""),
            ("3 / ..K / ...", "", "expected row 3 of 3, but found the end of the input"),
        ],
    );
}

#[test]
fn quoted_text_is_cut_short() {
    let found = run("", "x".repeat(1 << 20));
    found.assert_fails(2, "", "xxx...\"");
    assert!(found.stderr.len() < 200);
}

#[test]
fn lines_are_counted_across_buffers_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let input = ("6 4 5 1 1\n".repeat(30_000) + "6 4 5 7 1\n" + &"6 4 5 1 1\n".repeat(9))
            .replace('\n', end);
        run("", input).assert_fails(2, &"3\n".repeat(30_000), ":30001: case 30001: target x is 7");
    }
}

#[test]
fn a_count_stops_a_long_run_of_cases() {
    let found = run("", format!("50\n{}", "6 4 5 1 1\n".repeat(100)));
    found.assert_fails(2, &"3\n".repeat(50), ":52: there is more after the last announced case");
}

#[test]
fn lenient_warns_and_goes_on() {
    for (format, input, output, warning) in [
        ("gfg", "2 / 3 / 1 1 / 1 4 / 3 / 1 1 / 2 2", "5 / -1", ":4: case 1: target y is 4"),
        ("poj1915", "1 / 300 / 0 0 / 300 300", "200", "the board grows"),
        ("knightwalk", "1 / 2 2 / 1 1 1 3", "-1", "target column is 3"),
        ("nakanj", "1 / h8 j9", "1", "\"j9\""),
        ("gfg", "1 / 6 / 4 5 / 1 1 / anything", "3", "more after the last announced case"),
        ("gfg", "3 / 6 / 4 5 / 1 1", "3", "3 cases were announced and 1 found"),
        ("knightstrip", "1 2", "1", "expected END"),
    ] {
        let found = answer(&format!("--lenient --format {format}"), input);
        found.assert_fails(0, &lines(output), warning);
        assert!(found.stderr.starts_with("knight-steps: warning: "));
    }
}

#[test]
fn lenient_still_refuses_what_it_would_have_to_guess() {
    assert_refuses(
        "--lenient",
        &[
            ("8 / 0 1 / 1 1", "", "knight x is 0"),
            ("2 / 6 / 4 5 / 1 1 / 8 / 1 1", "3", "expected a number for target x"),
        ],
    );
}
