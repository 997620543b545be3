//! What people type: rules 1 and 2.

use super::{assert_answers, assert_refuses};
use crate::process::run;

#[test]
fn chess_squares_joined_or_quoted() {
    for input in ["c1-h6", "c1h6", "C1 - H6", "\"c1\", \"h6\"", "['c1','h6']", "\"c1\"-\"h6\""] {
        assert_answers(&[("--layout \"knight target N=8\"", input, "4")]);
    }
    assert_refuses(
        "--format uva439",
        &[
            ("e2e4x", "", "found \"e4x\""),
            ("e2+e4", "", "found \"e2+e4\""),
            ("-e2 e4", "", "found \"-\""),
        ],
    );
}

#[test]
fn a_grid_with_spaces_or_commas() {
    assert_answers(&[
        ("--format knightjump", "3 / . . # / # . K / . . .", "1"),
        ("--format knightjump", "3 ..# #.K ...", "1"),
        ("--layout \"N grid=01 kx ky tx ty\"", "3 / [0,0,1] / [1,0,0] / [0,0,0] / 1 1 2 3", "1"),
    ]);
    assert_refuses(
        "--format knightjump",
        &[("3 / . . K . / . . . / . .", "", "has 4 squares, but needs 3")],
    );
}

#[test]
fn comments() {
    assert_answers(&[
        ("", "8 # size / 7, 1 # start / 1, 7", "4"),
        ("", "# 2 cases / 6 4 5 1 1# output: 3 / # / # output should be 6 / 8 1 1 8 8", "3 / 6"),
        ("", "6 4 5 1 1 / # output: 3 / 8 1 1 8 8", "3 / 6"),
        ("", "# Example: 8 1 1 8 8 / 6 4 5 1 1", "3"),
        ("", "#first / 6 4 5 1 1 /  #next 8 1 1 8 8 / #Output / 3", "3"),
        ("", "6 4 5 1 1 / # Explanation: corner to corner is next / 8 1 1 8 8", "3 / 6"),
        ("", "6\t# size / 4\t# row / 5\t# column / 1 1", "3"),
        ("", "# n / 8 / # kx ky / 8 8 / # tx ty / 7 7", "4"),
        ("", "# each case is n kx ky tx ty / 6 / 4 5 / 1 1", "3"),
        ("--format leetcode1197", "# x and y / 2 1", "1"),
        ("--format knightstrip", "5,100 # 51 moves / END # done", "51"),
        ("--format knightjump", "3 / . . # / # . K / . . .", "1"),
    ]);
    assert_refuses("", &[("8 #size / 7 1 / 1 7", "", "found \"#size\""), ("8 ## 2", "", "\"##\"")]);
}

#[test]
fn only_a_final_ctrl_z_is_skipped() {
    for padding in ["\x1a", "\x1a ", "\x1a\n"] {
        let padded = format!("6 4 5 1 1\n{}", padding.repeat(70_000));
        assert_eq!(run("", &padded).success(), "3\n");
        run("", padded + "8 1 1 8 8").assert_fails(2, "3\n", ":2: case 2: Ctrl-Z marks the end");
    }
}

#[test]
fn another_encoding_is_harmless_except_among_the_values() {
    let input = b"Donn\xe9es\nnom,n,kx,ky,tx,ty\n# \xe9\n\xe9,6,4,5,1,1\n";
    assert_eq!(run("", input).success(), "3\n");
    run("", b"6\xa04 5 1 1\n").assert_fails(2, "", "which is not UTF-8");
    run("", b"6\0 \x004\0").assert_fails(2, "", "which is not UTF-8");
}

#[test]
fn a_decimal_that_is_exactly_whole_is_that_number() {
    let numpy =
        "6.000000000000000000e+00 4.000000000000000000e+00 5.000000000000000000e+00 1e0 10E-1";
    assert_answers(&[
        ("", "6.0,4.0,5.0,1.0,1.00", "3"),
        ("", numpy, "3"),
        ("--format leetcode1197", "1e9 0.000 / -2.0e9 -0e99999999999", "500000000 / 1000000000"),
        // A double would round this to 10^18, which takes a move less.
        ("--format leetcode1197", "9.99999999999999999e17 0", "500000000000000001"),
    ]);
}

#[test]
fn any_other_decimal_is_refused_with_its_cause_and_no_layout() {
    for (number, cause) in [
        ("1.5", "not a whole number"),
        ("6.000000000000000001", "not a whole number"),
        ("1e-99999999999", "not a whole number"),
        ("1.000", "may be a thousands mark"),
        ("1,000.0", "may be a thousands mark"),
        ("1.1e18", "past the limit"),
        ("1e99999999999", "past the limit"),
        ("1.", "found \"1.\""),
        ("1e", "found \"1e\""),
        ("1x", "found \"1x\""),
    ] {
        let found = run("", format!("8\n1 1\n1 {number}\n"));
        assert!(found.status == 2 && found.stderr.contains(cause), "{number}: {}", found.stderr);
        assert!(!found.stderr.contains("--layout"), "{}", found.stderr);
    }
}
