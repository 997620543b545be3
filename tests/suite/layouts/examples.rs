//! Layouts with known answers, and layouts and inputs that are refused.

use crate::input::{answer, assert_answers, assert_refuses, lines};

#[test]
fn known_answers() {
    for (layout, input, output) in [
        ("N kx ky tx ty base=0", "9 / 0 0 / 1 1", "4"),
        ("T: kx ky tx ty N", "1 / 3 4 / 2 1 / 8", "2"),
        ("kx ky tx ty N=8 base=0", "[1,1], [2,2]", "2"),
        ("t: n kx ky tx ty", "1 6 4 5 1 1", "3"),
        ("Rows COLUMNS Grid=.#kK Base=0 UNREACHABLE=No", "2 2 / k. / .K", "No"),
        ("knight target N=8", "c1-h6", "4"),
        ("kx ky tx ty", "-1 2 / 7 9", "5"),
        ("N T kx ky: tx ty", "5 2 / 1 1 / 2 2 / 3 2", "4 / 1"),
        ("N kx ky tx ty blocked unreachable=NO", "6 / 1 1 / 6 6 / 2 / 2 3 / 3 2", "NO"),
        ("N kx ky tx ty blocked", "6 / 1 1 / 2 3 / 1 / 2 3", "-1"),
        ("columns rows grid=.*KH", "3 2 / K*. / ..H", "1"),
        ("N kx=1 ky=1", "3", "0 3 2 / 3 -1 1 / 2 1 4"),
        (
            "N grid=.#K unreachable=unreachable",
            "2 / K# / ..",
            "0 unreachable / unreachable unreachable",
        ),
        ("rows=2 columns=9 kx=1 ky=9 tx ty", "2 7", "1"),
        ("rows=9 columns=2 kx ky tx=9 ty=1", "7 2", "1"),
        ("N=3 blocked: knight target", "1 b3 / a1 c2 / a1 a2", "1 / 5"),
    ] {
        assert_answers(&[(&format!("--layout \"{layout}\""), input, output)]);
    }
}

#[test]
fn a_bad_layout_names_its_word() {
    for (layout, message) in [
        ("N kx ky tx tz", "\"tz\" is unknown"),
        ("N kx ky kx", "\"kx\" comes twice"),
        ("N kx ky base=0 BASE=1", "\"BASE\" comes twice"),
        ("N kx ky N=8", "\"N\" comes twice"),
        ("T: N: kx ky", "\":\" comes twice"),
        ("N rows columns kx ky", "\"rows\" and \"N\" give the same value"),
        ("N knight kx ky", "\"kx\" and \"knight\" give the same value"),
        ("N kx ky grid=.#K", "\"grid\" and \"kx\" give the same value"),
        ("N tx ty", "there is no knight"),
        ("", "there is no knight"),
        ("N kx tx ty", "\"kx\" needs \"ky\" too"),
        ("rows kx ky", "\"rows\" needs \"columns\" too"),
        ("grid N", "\"grid\" comes before its size, \"N\""),
        ("grid", "\"grid\" needs a size"),
        ("kx ky tx ty blocked", "\"blocked\" needs a size"),
        ("kx ky", "a map needs"),
        ("N kx ky tx ty:", "nothing to read for a case"),
        ("T N kx ky tx ty", "\"T\" must come before a colon"),
        ("T=2: N kx ky", "\"T\" takes no value"),
        ("N kx ky base=2", "\"base=2\" should be"),
        ("N kx ky unreachable=%s", "\"unreachable=%s\" should be"),
        ("N=x kx ky", "\"N=x\" needs a whole number"),
        ("N=0 kx ky tx ty", "\"N\" is 0, but it runs from 1"),
        ("N=10001 kx ky", "\"N\" is 10001, but it runs from 1 to 10,000"),
        ("N=8 kx=9 ky=1 tx ty", "\"kx\" is 9, but it runs from 1 to 8"),
        ("N grid=..K", "\"grid=..K\" needs two to four different marks"),
        ("N grid=. kx ky", "two to four different marks"),
        ("N grid= kx ky", "two to four different marks"),
        ("N grid=.#KTX", "two to four different marks"),
        ("rows=9 columns=3 kx=1 ky=4 tx ty", "\"ky\" is 4, but it runs from 1 to 3"),
        ("rows=3 columns=9 kx=4 ky=1 tx ty", "\"kx\" is 4, but it runs from 1 to 3"),
        ("rows=9 columns=3 kx ky tx=0 ty=3 base=0", "\"ty\" is 3, but it runs from 0 to 2"),
        ("rows=3 columns=9 kx ky tx=4 ty=1", "\"tx\" is 4, but it runs from 1 to 3"),
        ("N grid=.,K", "different marks"),
        ("N grid=.'K", "different marks"),
        ("N grid=.\\K", "different marks"),
        ("N grid=.é", "different marks"),
    ] {
        let found = answer(&format!("--layout \"{layout}\""), "");
        found.assert_fails(2, "", message);
        found.assert_fails(2, "", "for example, write --layout");
    }
}

#[test]
fn bad_input_names_its_place_whatever_the_order() {
    for (layout, input, output, message) in [
        (
            "kx ky tx ty N",
            "1 1 / 9 1 / 8",
            "",
            ":2: case 1: target x is 9, but the board runs from 1 to 8",
        ),
        ("kx ky: N tx ty", "5 5 / 5 4 3 / 4 1 1", "1", ":1: case 2: knight x is 5"),
        ("N kx=5 ky=5 tx ty", "4 1 1", "", ":1: case 1: knight x is 5"),
        (
            "N kx ky tx ty blocked",
            "4 1 1 2 3 / 1 / 1 1",
            "",
            ":3: case 1: the knight's square, 1 1, is blocked",
        ),
        ("blocked N kx ky tx ty", "2 / 5 1 / 2 2 / 4 1 1 2 3", "", ":2: case 1: blocked x is 5"),
        (
            "blocked N kx ky tx ty",
            "3 / 4 4 / 2 5 / 9 9 / 4 1 1 2 3",
            "",
            ":3: case 1: blocked y is 5",
        ),
        (
            "N kx ky tx ty blocked",
            "4 1 1 2 3 / 3 / 4 4 / 0 2 / 9 9",
            "",
            ":4: case 1: blocked x is 0",
        ),
        (
            "blocked: N kx ky tx ty",
            "1 / 5 5 / 5 1 1 2 3 / 4 1 1 2 3",
            "1",
            ":2: case 2: blocked x is 5",
        ),
        ("N grid", "2 / K. / ..", "", "no T marks the target in rows 1 to 2"),
    ] {
        assert_refuses(&format!("--layout \"{layout}\""), &[(input, output, message)]);
    }
    assert_refuses("--path --layout \"knight target\"", &[("a1 b2", "", "which has no name")]);
}

#[test]
fn a_lenient_board_grows_for_one_case_and_keeps_its_walls() {
    let found = answer(
        "--lenient --layout \"N grid=.# kx ky: tx ty\"",
        "3 / ... / ..# / ... / 1 1 / 4 4 / 2 2 / 2 3",
    );
    found.assert_fails(0, &lines("2 / -1 / -1"), "case 1: target x is 4");
}

#[test]
fn a_lenient_board_grows_for_a_listed_square_up_to_the_limit() {
    let arguments = "--lenient --layout \"N kx ky tx ty blocked\"";
    let found = answer(arguments, "3 1 1 2 2 / 1 4 4 / 3 1 1 2 2 / 0");
    found.assert_fails(0, &lines("4 / -1"), "case 1: blocked x is 4");
    answer(arguments, "3 1 1 2 2 / 1 10001 1").assert_fails(2, "", "limited to 10,000 a side");
}
