//! A table is read by its header: rule 4.

use super::{answer, assert_answers, assert_refuses, lines};

const LEETCODE: &str = "--format leetcode1197";

#[test]
fn a_header_in_the_layouts_order_is_skipped() {
    assert_answers(&[
        ("", "n,kx,ky,tx,ty / 6 / 4 5 / 1 1", "3"),
        ("", "Knight cases, 2026 / ,,,, / \"N\";\"KX\";\"KY\";\"TX\";\"TY\" / 6;4;5;1;1", "3"),
        ("", "# Données / Sheet: 1 /  / n\tkx\tky\ttx\tty / 6\t4\t5\t1\t1", "3"),
        ("", "n,knightPos,targetPos / 8,\"[1, 1]\",\"[8, 8]\"", "6"),
        ("--format poj1915", "n,kx,ky,tx,ty / 1 / 8,0,0,7,0", "5"),
        ("--format interviewbit", "a;b;c;d;e;f / 8;8;1;1;8;8", "6"),
        ("--format nakanj", "1 / Knight,Target / a1,h8", "6"),
        ("--layout \"N kx ky tx ty blocked\"", "n kx ky tx ty blocked / 6 1 1 6 6 2 2 3 3 2", "-1"),
    ]);
}

#[test]
fn each_value_is_taken_from_under_its_name() {
    for input in [
        "ty;tx;ky;kx;N / 1;1;5;4;6",
        ",n,kx,ky,tx,ty / 0,6,4,5,1,1",
        "# kx ky tx ty n / 4 5 1 1 6",
        "# id n kx ky tx ty / 9 6 4 5 1 1",
        "#\tn\tkx\tky\ttx\tty / 9\t6\t4\t5\t1\t1",
        "targetPos,knightPos,n / [1, 1],\"4,5\",6",
        "Week 3 / name,n,kx,ky,tx,ty,expected / \"far, \"\"far\"\" # 1\",6,4,5,1,1,7",
        "name,n,kx,ky,tx,ty,remark / Example 1,6,4,5,1,1 # no remark / ,,,,,,",
        "n,kx,ky,tx,ty,remark / 6,4,5,1,1,\"two / 8,1,1,8,8, lines\"",
        "name,n,kx,ky,tx,ty / \"a / b\",6,4,5,1,1",
        "name,n,kx,ky,tx,ty / \"Output: /  / # b / \",6,4,5,1,1",
        "name,n,kx,ky,tx,ty / # a,\"b / a,6,4,5,1,1",
        "kx,ky,tx,ty,n / 1,,,, / 4,5,1,1,6",
    ] {
        assert_answers(&[("", input, "3")]);
    }
    let joined = "Week 1 / id,y,x / 7,1,2 / Week 2 / \u{feff}x,y / 5,5 / y,x,id / 0,0,7";
    assert_answers(&[
        (LEETCODE, joined, "1 / 4 / 0"),
        ("--format knightstrip", "id,tx,ty / 7,2,1 / END,,", "1"),
        ("--format poj1915", "1 / # kx ky tx ty n / 0 0 7 0 8", "5"),
    ]);
}

#[test]
fn a_row_that_does_not_fit_its_header_is_refused() {
    assert_refuses(
        LEETCODE,
        &[
            ("id,x,y / 1,2,1 / 2,5, / 3,5,5", "1", ":3: case 2: the row lacks a value: the cell"),
            ("x y / 2 1 / NaN 5 / x y / 5 5", "1", ":3: case 2: expected a number for"),
            ("x,y / A1,2,1 / x,y / 5,5", "", ":2: case 1: expected a number for"),
            ("y,x / 1,2,1", "", "the row has 3 cells, but the header on line 1 has 2"),
            ("id x y moves / 1 5 4", "", "the row has 3 cells, but the header on line 1 has 4"),
            ("y,x / \"1,200\",5", "", "is \"1,200\", but it needs 1 value; if a number has a thou"),
            ("x,y,remark / 2,1,\"open / 5,5", "", ":2: a quote in this row is not closed"),
            ("name,x,y / far,5, / name,x,y / near,2,1", "", "the row lacks a value"),
            (&format!("x,y,remark / 2,1,{}", "a".repeat(40_000)), "", "limited to 32,767 bytes"),
        ],
    );
}

#[test]
fn what_is_no_header_is_refused() {
    let names = "looks like a header, but a header needs the names N, kx, ky, tx and ty";
    assert_refuses(
        "",
        &[
            ("size,a,b,c,d / 6,4,5,1,1", "", names),
            ("Cases / n,kx,ky,tx / 6,4,5,1,1", "", ":2: \"n,kx,ky,tx\" looks like a header"),
            ("n,kx,kx,ky,tx,ty / 6,4,4,5,1,1", "", names),
            ("n,kx,ky,tx,ty", "", "there is no input"),
            ("Cases / 6,4,5,1,1", "", ":1: case 1: expected a number, but found \"Cases\""),
            ("A / B / C / D / E / n,kx,ky,tx,ty / 6,4,5,1,1", "", "found \"A\""),
        ],
    );
    let walls = "--layout \"N kx ky tx ty blocked\"";
    assert_refuses(walls, &[("# kx ky tx ty n blocked / 1 1 6 6 6 0", "", "in that order")]);
}

#[test]
fn a_column_that_would_change_the_question_is_refused_with_a_layout_that_reads_it() {
    for (arguments, input, column, layout, output) in [
        ("", "n,m,kx,ky,tx,ty / 8,2,1,1,2,2", "m", "rows columns kx ky tx ty", "-1"),
        ("", "n,cols,kx,ky,tx,ty / 8,2,1,1,2,2", "cols", "rows columns kx ky tx ty", "-1"),
        ("", "M;N;kx;ky;tx;ty / 1 / 2;9;0;0;0;8", "M", "T: rows columns kx ky tx ty base=0", "4"),
        (LEETCODE, "kx,ky,tx,ty / 3,3,5,4", "kx", "kx ky tx ty", "1"),
        ("--format ccc10j5", "# kx ky tx ty n / 1 1 1 4 4", "n", "N kx ky tx ty", "5"),
        ("--format cses3217", "n,tx,ty / 4,1,4", "tx", "tx ty N kx=1 ky=1", "5"),
    ] {
        let found = answer(arguments, input);
        found.assert_fails(
            2,
            "",
            &format!(":1: the column \"{column}\" would change the question"),
        );
        let flag = format!("--layout \"{layout}\"");
        assert!(found.stderr.ends_with(&format!("; {flag} reads this\n")), "{}", found.stderr);
        assert_eq!(answer(&flag, input).success(), lines(output));
    }
    assert_refuses(
        "",
        &[("n,Width,kx,ky,tx,ty / 8,2,1,1,2,2", "", "name the sides rows and columns")],
    );
    assert_answers(&[("", "T,n,kx,ky,tx,ty,moves / 7,6,4,5,1,1,3", "3")]);
}

#[test]
fn a_row_may_hold_a_hash_or_the_words_of_a_heading() {
    let both = "3 / 6";
    assert_answers(&[
        ("", "Test #,n,kx,ky,tx,ty / 1,6,4,5,1,1 / C#,8,1,1,8,8", both),
        ("", "Test # ,n,kx,ky,tx,ty,x # a, b / a # b,6,4,5,1,1 / #2,8,1,1,8,8,C# c, d", both),
        ("", "id n kx ky tx ty # by blanks / 2 # cases / C# 6 4 5 1 1 / b 8 1 1 8 8 # far", both),
        ("", "name,n,kx,ky,tx,ty / Output: a,6,4,5,1,1 / ```,8,1,1,8,8", both),
        ("", "name,n,kx,ky,tx,ty,remark / Output: a,6,4,5,1,1 / b,8,1,1,8,8", both),
        ("--layout \"N kx=1 ky=1\"", "name n / a 1 / name n / b 1", "0 / 0"),
    ]);
}

#[test]
fn a_comment_that_has_other_words_is_a_header_only_if_the_next_line_shows_it() {
    let prose = "# from (kx, ky) to (tx, ty) on a board of side N";
    assert_answers(&[
        ("", &format!("{prose} / 6 4 5 1 1"), "3"),
        ("", &format!("{prose} / 6 4 5 1 1 # first / {prose} / 8 1 1 8 8"), "3 / 6"),
        (LEETCODE, "# each line is x y / 2 1 # a case", "1"),
        (LEETCODE, "# x and y / Input: 2 1 Output: 1", "1"),
        (LEETCODE, "Title / #id,y,x,moves /  / 7,1,2,9", "1"),
        (LEETCODE, "some x y pairs / 2 1 5 5", "4"),
    ]);
    assert_refuses(
        LEETCODE,
        &[("# some x y pairs / 2 1 5 5", "", ":1: this comment names the values")],
    );
}

#[test]
fn a_line_that_could_be_a_row_is_no_comment() {
    assert_answers(&[
        ("", "id,n,kx,ky,tx,ty / #A1,6,4,5,1,1 / B2,8,1,1,8,8", "3 / 6"),
        ("", "id n kx ky tx ty / #A1 6 4 5 1 1 / #a note / B2 8 1 1 8 8", "3 / 6"),
        (LEETCODE, "#sizes,1,2,3,4 / 2,1", "1"),
        ("--format knightwalk", "rows,cols,kx,ky,tx,ty / 1 / 8,2,1,1,2,2", "-1"),
        ("", "#sizes,6,8 / #a, b, c, d, e / # 8,1,1,8,8 / #old 8 1 1 8 8 / 6,4,5,1,1", "3"),
    ]);
    let found = ":3: case 2: expected a number for the board size N, but found \"#N/A\"";
    assert_refuses(
        "",
        &[
            ("n,kx,ky,tx,ty / 6,4,5,1,1 / #N/A,1,1,8,8 / 20,5,7,15,20", "3", found),
            ("n kx ky tx ty / 6 4 5 1 1 / #N/A 1 1 8 8 / 20 5 7 15 20", "3", found),
            ("6;4;5;1;1 / #NV;1;1;8;8;;", "3", "found \"#NV\""),
        ],
    );
    assert_refuses("--format nakanj", &[("1 / #NV,h8 / a1,h8", "", "found \"#NV\"")]);
}

#[test]
fn a_number_that_may_be_rounded_is_refused() {
    let rounded = "found \"1.23457E+11\", which may be rounded";
    assert_refuses(LEETCODE, &[("x,y / 1.23457E+11,5", "", rounded)]);
    assert_answers(&[(LEETCODE, "2.5e3,0 / 1.24E+02,0 / 4e9,0", "1250 / 62 / 2000000000")]);
}
