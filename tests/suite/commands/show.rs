//! `show`, and what can be told of `page` without a browser. `tests/page` drives it in one.

use crate::process::run;

fn show(arguments: &str) -> String {
    run(&format!("show {arguments}"), "").success()
}

#[test]
fn counts_and_squares_examined() {
    for (to, count) in [
        ("a1", "0 moves"),
        ("b3", "1 move"),
        ("a2", "3 moves"),
        ("b2", "4 moves"),
        ("h8", "6 moves"),
    ] {
        assert_eq!(show(&format!("a1 {to}")).lines().next(), Some(count));
    }
    assert!(show("d4 e6").ends_with("\nexamined 2 of 64 squares\n"));
    assert!(show("a1 h8").ends_with("\nexamined 64 of 64 squares\n"));
    assert!(show("a1 z26 --size 26").starts_with("18 moves\n"));
}

#[test]
fn numbers_are_a_row_and_a_column_and_get_the_board_that_draw_gives() {
    let shown = show("4,5 1,1 --size 6");
    let (path, drawn) =
        (run("--path", "6 4 5 1 1").success(), run("--draw", "6 4 5 1 1").success());
    let route = Vec::from_iter(path.lines().skip(1).map(|square| square.replace(' ', ",")));
    assert!(
        shown.starts_with(&format!("3 moves\n{}\n{}", route.join(" -> "), &drawn[1..])),
        "{shown}"
    );
    assert!(show("1,2 --size 3").starts_with("moves from 1,2\n\n   +---------+\n 1 | 3  0  3 |"));
    run("show a1 2,3", "").assert_fails(2, "", "both as numbers");
}

#[test]
fn a_route_is_drawn_with_rank_1_at_the_bottom() {
    let expected = "\
2 moves
a1 -> b3 -> d4

   +------------+
 4 | .  .  .  2 |
 3 | .  1  .  . |
 2 | .  .  .  . |
 1 | 0  .  .  . |
   +------------+
     a  b  c  d

examined 4 of 16 squares
";
    assert_eq!(show("a1 d4 --size 4"), expected);
}

#[test]
fn unreachable_squares_are_said_plainly() {
    assert!(show("a1 b2 --size 3").starts_with("b2 is unreachable from a1"));
    let map = show("a1 --size 3");
    assert!(map.contains(" 3 | 2  1  4 |\n 2 | 3  x  1 |\n 1 | 0  3  2 |\n"), "{map}");
    assert!(map.ends_with("x marks 1 unreachable square\n"));
}

#[test]
fn the_page_is_small_and_self_contained() {
    for (arguments, most) in [("page", 100_000), ("page --size 16", 400_000)] {
        let page = run(arguments, "").success();
        assert!(page.starts_with("<!doctype html>") && page.is_ascii() && page.len() < most);
        for stray in
            ["http", " src=", "@import", "url(", "{size}", "{searches}", "/* style", "/* script"]
        {
            assert!(!page.contains(stray), "{stray}");
        }
    }
}
