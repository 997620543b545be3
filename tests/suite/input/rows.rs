//! A case keeps to its lines: rule 3.

use super::{answer, assert_answers, assert_refuses};

const LEETCODE: &str = "--format leetcode1197";

#[test]
fn a_line_holds_part_of_one_case_or_whole_cases() {
    assert_answers(&[
        (LEETCODE, "2 1 5 5", "1 / 4"),
        (LEETCODE, "2 / 1 / 5 5 2 1", "1 / 4 / 1"),
        ("", "2 6 / 4 5 / 1 1 / 8 1 1 8 8", "3 / 6"),
        ("--format knightstrip", "2 1 5 5 END", "1 / 4"),
    ]);
    let mixes = "the line ends one case and starts another: it has";
    assert_refuses(
        LEETCODE,
        &[
            ("1) 5 5 / 2) 2 1", "", &format!(":1: case 1: {mixes} 3 values, and a case has 2")),
            ("5 / 5 2 1", "", &format!(":2: case 1: {mixes} 3 values")),
            ("2 1 / 5 / 5 2 / 1", "1", &format!(":3: case 2: {mixes} 2 values")),
            ("[[2 1 1] / [5 5 4]]", "", mixes),
        ],
    );
    assert_refuses("--format nakanj", &[("3 / a1 b2 / c3 / d4 e5 / f6", "4", mixes)]);
    let walls = "--layout \"N kx ky tx ty blocked\"";
    assert_refuses(walls, &[("6 4 5 1 1 0 8 / 1 1 8 8 0", "3", ":1: case 2: the line ends")]);
}

#[test]
fn lenient_forgives_a_line_but_not_a_row() {
    let lenient = "--format leetcode1197 --lenient";
    answer(lenient, "2 1 5 / 5").assert_fails(0, "1\n4\n", "warning: <stdin>:1: case 2: the line");
    assert_refuses(lenient, &[("2,1,5 / 5", "", "the row has"), ("5 / (5),(2,1)", "", "the line")]);
}

#[test]
fn a_row_holds_one_case_at_most_and_not_the_count() {
    assert_refuses(
        LEETCODE,
        &[
            ("2,1,1 / 5,5,4", "", ":1: case 1: the row has more than one case's values: it has 3"),
            ("1,0;2,0", "", "it has 4 values, and a case has 2"),
            ("2\t1\t5\t5", "", "it has 4 values"),
            ("tx,ty / 0,2,1 / 1,5,5", "", ":2: case 1: the row has more"),
            ("[ / [ / 2, / 1, / 1 / ], / [ / 5, / 5, / 4 / ] / ]", "", "it has 3 values"),
        ],
    );
    assert_refuses(
        "",
        &[
            ("1,6,4,5,1,1", "", "the row has more than the number of cases: it has 6 values"),
            ("8,1,1,, / 6,4,5,1,1 / 8,8,,,", "", ":2: case 1: the row ends one case and starts"),
        ],
    );
}

#[test]
fn a_row_does_not_end_inside_a_square_or_between_names() {
    let lacks = "the row lacks a value: it has 1 value, and a case has 2";
    for input in ["x,y / 5, / 7,", "x\ty / 5\t / 7\t", ",5 / ,7", "5 ; / 7 ;", "[5], [7]"] {
        assert_refuses(LEETCODE, &[(input, "", lacks)]);
    }
    assert_refuses("--format nakanj", &[("2 / a1,h8 / a1, / b3,", "6", lacks)]);
    for input in ["6,4,,1,1", ",4,5,1,1", r#""6","4","5","1","""#] {
        assert_refuses("", &[(input, "", "lacks a value: it has 4 values, and a case has 5")]);
    }
    assert_refuses("--layout \"N kx ky tx ty blocked\"", &[("6,1,1,6,6,1,2, / 3", "", "lacks")]);
}

#[test]
fn brackets_end_rows_and_empty_cells_are_skipped() {
    assert_answers(&[
        ("", "[(6,4,5,1,1), (8,1,1,8,8)]", "3 / 6"),
        ("", "2,,,, / 6,4,5,1,1 / 8,1,1,8,8", "3 / 6"),
        ("", "2;;;; / 6;;;; / 4;5;1;1; / 8;;;; / 1;1;;; / 8;8;;;", "3 / 6"),
        ("", "6,,4,5,,1,1", "3"),
        ("", r#""6","4","5","1","1" / "8  1 1  8 8" "#, "3 / 6"),
        (LEETCODE, "[[2,1],[5,5]]", "1 / 4"),
        (LEETCODE, "[ / [ / 2, / 1 / ], / [ / 5, / 5 / ] / ]", "1 / 4"),
        (LEETCODE, "\t2 1 5 5", "1 / 4"),
        (LEETCODE, "x = 2, / y = 1, x = 5, y = 5", "1 / 4"),
        ("--format knightwalk", "1, / 16,,20, / 15,,16,,10,,9,", "4"),
        ("--layout \"kx ky tx ty N\"", "3,4,2,1, / 8, / 3,4,2,1, / 8,", "2 / 2"),
        ("--layout \"N T kx ky: tx ty\"", "5,2,1,1 / 2,2 / 3,2", "4 / 1"),
        ("--layout \"N knight tx ty grid=.#\"", "3,a1,2,3, / ..., / ..., / ...,", "1"),
    ]);
}

#[test]
fn a_mark_that_may_be_a_thousands_mark() {
    let mark = "may be a thousands mark";
    assert_refuses(
        LEETCODE,
        &[
            ("1,000", "", "the comma before 000 may be a thousands mark"),
            ("1,500 2,500", "", mark),
            ("1 2 / 7 2,500", "1", mark),
            ("1\u{202f}500 2\u{a0}500", "", "the no-break space before 500"),
            ("x = 1, y = 1,500", "", mark),
        ],
    );
    for input in ["1,200 / 1 1 / 200 200", r#""1,200","1","1","200","200""#, "n = 1,000"] {
        assert_refuses("", &[(input, "", mark)]);
    }
    assert_refuses("--format cses3217", &[("1,200", "", mark)]);
    assert_answers(&[
        (LEETCODE, "5,100 / -100,200", "51 / 100"),
        ("", "300 / 100,100 / 300,100", "100"),
    ]);
    assert!(!answer(LEETCODE, "2,10,1000").stderr.contains("thousands"));
}
