//! What people type, and export from spreadsheets.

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
            ("-e2 e4", "", "\"-e2\""),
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
fn a_comma_that_may_be_a_thousands_mark() {
    let mark = "may be one number with a thousands mark";
    assert_refuses(
        "--format knightstrip",
        &[
            ("1,000 2,000 / END", "", mark),
            ("1,500 2,500 / END", "", mark),
            ("1 2 / 7 2,500 / END", "1", ":2: case 2: \"2,500\" may be"),
            ("1\u{202f}500 2\u{a0}500 / END", "", "remove the no-break space"),
        ],
    );
    assert_refuses("", &[("6 4 5 1 1 / 1,000 1 1 2 2", "3", mark), ("n = 1,000", "", mark)]);
    assert_refuses("--format cses3217", &[("1,200", "", mark)]);
    assert_refuses("--format cses3218", &[("1 / 1,000,000,000 1", "", mark)]);
    assert_answers(&[
        ("--format knightstrip", "5,100 / -100,200 / END", "51 / 100"),
        ("--format knightstrip", "1,2 2,1 / END", "1 / 1"),
        ("", "300 / 100,100 / 300,100", "100"),
    ]);

    // The fast path has read the start of this line.
    let long = "1 2 ".repeat(300) + "1,500 / END";
    assert_refuses("--format knightstrip", &[(&long, &["1"; 300].join(" / "), mark)]);
}

#[test]
fn headers_and_empty_cells() {
    let header = "looks like a header";
    assert_refuses(
        "",
        &[
            ("size,a,b,c,d / 6,4,5,1,1", "", "if you remove it, the columns must be N kx ky tx ty"),
            ("Cases / n,kx,ky,tx / 6,4,5,1,1", "", ":2: \"n,kx,ky,tx\" looks like a header"),
            ("n,kx,kx,tx,ty / 6,4,5,1,1", "", header),
            ("n,tx,ty,kx,ky / 6,4,5,1,1", "", "has another order than N kx ky tx ty"),
            ("knightPos,targetPos,n / 8,8,7,7,8", "", "has another order"),
            ("n,kx,ky,tx,ty", "", "there is no input"),
            ("n,kx,ky,tx,ty /  / 6,4,5,1,7", "", ":3: case 1: target y is 7"),
            ("i9 j10", "", "expected a number, but found \"i9\""),
            ("i9 j10 / k1 k2", "", "expected a number, but found \"i9\""),
            ("Cases / 6,4,5,1,1", "", ":1: case 1: expected a number, but found \"Cases\""),
            ("\"N\";\"x1\";\"y1\";\"x2\";\"y2\" / 6;4;5;1;1", "", header),
            ("6,4,,1,1", "", ":1: case 1: cell 3 is empty"),
            ("8,1,1,8,8 / 8,1,1,8, / 8,1,1,8,8", "6", ":2: case 2: cell 5 is empty"),
            ("6,,4,,5,,1,,1 / 8,,1,,,,8,,8 / 8,,1,,1,,8,,8", "3", ":2: case 2: cell 3 is empty"),
            ("1 / 6,4,,1,1", "", ":2: case 1: cell 3 is empty"),
            ("6 4 5 1 1 / 8,1,1,8,8,6,,5,1,1", "3 / 6", ":2: case 3: cell 2 is empty"),
            (",4,5,1,1", "", "cell 1 is empty"),
            ("6;4;5;1;1 / 8; ; ;8;8 / 8;1;1;8;8", "3", ":2: case 2: cell 2 is empty"),
        ],
    );
    assert_refuses("--format uva439", &[("from,to / e2,e4", "", header)]);
    assert_answers(&[
        ("", "1,,,, / 6,,,, / 4,5,,, / 1,1,,,", "3"),
        ("", "2,,,, / 6,4,5,1,1 / 8,1,1,8,8", "3 / 6"),
        ("", "2;;;; / 6;4;5;1;1 / 8;1;1;8;8", "3 / 6"),
        ("", "6,,,, / 4,5,1,1, / 8,,,, / 1,1,8,8,", "3 / 6"),
        ("", "n,kx,ky,tx,ty / 6,4,5,1,1", "3"),
        ("", "Knight cases, 2026 / ,,,, / \"N\";\"KX\";\"KY\";\"TX\";\"TY\" / 6;4;5;1;1", "3"),
        ("", "# Données / Sheet: 1 /  / n\tkx\tky\ttx\tty / 6\t4\t5\t1\t1", "3"),
        ("--format poj1915", "n,kx,ky,tx,ty / 1 / 8,0,0,7,0", "5"),
        ("--format poj1915", "1 / n,kx,ky,tx,ty / 8,0,0,7,0", "5"),
        ("--format leetcode1197", "x,y / 2,1 / 5,5", "1 / 4"),
        ("--format interviewbit", "a;b;c;d;e;f / 8;8;1;1;8;8", "6"),
        ("", "n,knightPos,targetPos / 6,\"[4, 5]\",\"[1, 1]\"", "3"),
        ("--format nakanj", "1 / Knight,Target / a1,h8", "6"),
        ("", "6,,4,5,,1,1", "3"),
        ("", "8,1,1,8,8 / 6 / ,4,,5 / 1,1", "6 / 3"),
        ("--layout \"N knight tx ty grid=.#\"", "3,a1,2,3, / ..., / ..., / ...,", "1"),
        ("--format knightwalk", "1, / 16,,20, / 15,,16,,10,,9,", "4"),
        ("--format knightwalk", "1 / 16,20 / 15,,16,10,,9", "4"),
        ("--format grasshopper", "16,,20,,15,,16 / 10,,9", "4"),
        ("", "6, / 4,5,1,1,", "3"),
    ]);
}

#[test]
fn double_quotes_separate_but_a_quoted_cell_may_hold_a_thousands_mark() {
    assert_answers(&[
        ("", r#""6","4","5","1","1""#, "3"),
        ("", r#""6  4 5  1 1" "#, "3"),
        ("", r#""300","100","100","300","100""#, "100"),
        ("", r#""300,100,100,300,100""#, "100"),
        ("", r#""Example 1" / "6 4 5 1 1""#, "3"),
        ("--format knightstrip", r#""5,100" / "END""#, "51"),
    ]);
    let mark = "\"1,200\" may be one number with a thousands mark";
    assert_refuses(
        "",
        &[
            (r#""1,200","1","1","200","200""#, "", mark),
            (r#"6 4 5 1 1 / "2000","1","1","5","1,200""#, "3", mark),
            (r#""6","4","","1","1""#, "", "cell 3 is empty"),
            (r#""6","4","5","1","" / "6","4","5","1","1""#, "", "cell 5 is empty"),
        ],
    );
}

#[test]
fn a_column_that_the_header_does_not_name_is_refused() {
    let message = "the row has more numbers than the header has names";
    assert_refuses(
        "--format leetcode1197",
        &[
            (",tx,ty / 0,2,1 / 1,5,5", "", ":2: case 1: the row has more numbers"),
            ("tx,ty, / 2,1,0 / 5,5,1", "", "3 numbers and 2 names; remove the unnamed column"),
            ("tx,ty / 0,2,1 / 1,5,5", "", message),
            ("tx ty / 2 1 / 5 5 2 1", "1", message),
        ],
    );
    assert_refuses("", &[(",n,kx,ky,tx,ty / 0,6,4,5,1,1", "", "6 numbers and 5 names")]);
    assert_refuses("--format poj1915", &[(",n,kx,ky,tx,ty / 1,8,0,0,7,0", "", message)]);
    assert_answers(&[
        ("--format leetcode1197", ",tx,ty / ,2,1 # 1 move / ,5,5", "1 / 4"),
        ("--layout \"N kx ky tx ty blocked\"", "n kx ky tx ty blocked / 6 1 1 6 6 2 2 3 3 2", "-1"),
    ]);

    // The fast path meets these rows.
    let rows = ["2 1"; 700].join(" / ");
    let ones = ["1"; 700].join(" / ");
    let input = format!("tx,ty / {rows} / 5 5 7 / 5 5 7 / {rows}");
    assert_refuses("--format leetcode1197", &[(&input, &ones, ":702: case 701: the row has")]);
}

#[test]
fn rows_that_have_lost_a_cell_are_not_joined() {
    assert_refuses(
        "--format leetcode1197",
        &[
            ("1,2 / 5, / 7,", "1", ":2: case 2: cell 2 is empty"),
            ("5, / 1,2 / 7,", "", ":1: case 1: cell 2 is empty"),
            ("5, / 7, / 1,2", "", ":1: case 1: cell 2 is empty"),
            ("1 ; 2 / 5 ; / 7 ; ", "1", "cell 2 is empty"),
            ("1,2, / 5,, / 7,,", "1", "cell 2 is empty"),
            (",1,2 / ,,5 / ,,7", "1", "cell 1 is empty"),
            (",1,2 / ,5, / ,7,", "1", "cell 2 is empty"),
        ],
    );
    assert_refuses(
        "",
        &[
            ("8,1,1,8,8 / 8,1,1,, / 8,8,,,", "6", ":2: case 2: cell 4 is empty"),
            ("2,,,, / 6,4,5,1, / 8,1,1,8,8", "", ":2: case 1: cell 5 is empty"),
            ("2,,,, / 6,,,, / 8,1,1,8,8", "", "cell 2 is empty"),
            ("8,1,1,, / 6,4,5,1,1 / 8,8,,,", "", ":1: case 1: cell 4 is empty"),
        ],
    );
    assert_refuses("--format nakanj", &[("2 / a1,h8 / a1, / b3,", "6", "cell 2 is empty")]);
    assert_answers(&[
        ("--format leetcode1197", "[ / [ / 1, / 2 / ], / [ / 5, / 5 / ] / ]", "1 / 4"),
        ("--format leetcode1197", "[[1, / 2], / [5, / 5]]", "1 / 4"),
        ("--format leetcode1197", "1, / 2, / 5, / 5,", "1 / 4"),
        ("--format leetcode1197", "1,2,5, / 5,2,1,", "1 / 4 / 1"),
        ("--format leetcode1197", "x = 5, / y = 5,", "4"),
        ("--layout \"kx ky tx ty N\"", "3,4,2,1, / 8, / 3,4,2,1, / 8,", "2 / 2"),
        ("", "6,,,, / 4,5,,, / 1,1,,, / 8,,,, / 1,1,,, / 8,8,,,", "3 / 6"),
    ]);
}

#[test]
fn comments() {
    assert_answers(&[
        ("", "8 # size / 7, 1 # start / 1, 7", "4"),
        ("", "# 2 cases / 6 4 5 1 1# output: 3 / # / # output should be 6 / 8 1 1 8 8", "3 / 6"),
        ("", "6 4 5 1 1 / # output: 3 / 8 1 1 8 8", "3 / 6"),
        ("", "# Input: 6 4 5 1 1 / # Output: 3 / # explanation: by (5, 3) / 8 1 1 8 8", "3 / 6"),
        ("--format knightstrip", "5,100 # 51 moves / END # done", "51"),
        ("--format knightjump", "3 / . . # / # . K / . . .", "1"),
    ]);
    assert_refuses("", &[("8 #size / 7 1 / 1 7", "", "found \"#size\"")]);
}

#[test]
fn a_comment_that_is_a_header_in_another_order_is_refused() {
    let numpy = "# kx ky tx ty n / 8 8 7 7 8";
    let advice = "has another order than N kx ky tx ty; --layout \"kx ky tx ty N\" reads this";
    assert_refuses(
        "",
        &[(numpy, "", advice), ("6 4 5 1 1 / # kx,ky,tx,ty,n / 8,8,7,7,8", "3", ":2: the header")],
    );
    assert_refuses("--format poj1915", &[("1 / # kx ky tx ty n / 0 0 7 0 8", "", "another order")]);
    assert_refuses("--format leetcode1197", &[("# y x / 1 2", "", "another order")]);
    assert_answers(&[
        ("--layout \"kx ky tx ty N\"", numpy, "4"),
        ("", "# n kx ky tx ty / 8 8 8 7 7", "4"),
        ("", "# n / 8 / # kx ky / 8 8 / # tx ty / 7 7", "4"),
    ]);
}

#[test]
fn a_long_run_of_ctrl_z_takes_no_time() {
    for padding in ["\x1a", "\x1a ", "\x1a\n"] {
        assert_eq!(run("", format!("6 4 5 1 1\n{}", padding.repeat(15_000))).success(), "3\n");
        run("", format!("6 4 5 1 1\n{}", padding.repeat(70_000))).assert_fails(2, "3\n", "u{1a}");
    }
}
