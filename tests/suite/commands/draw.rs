//! `--draw`.

use crate::input::answer;

#[test]
fn a_grid_lies_as_the_file_draws_it() {
    let expected = "\
1
   +---------+
 1 | 0  #  . |
 2 | .  .  1 |
   +---------+
     1  2  3
";
    let found = answer("--draw --layout \"columns rows grid=.*KH\"", "3 2 / K*. / ..H");
    assert_eq!(found.success(), expected);
}

#[test]
fn labels_are_spelled_as_the_format_spells_squares() {
    let from_zero = answer("--draw --path --format poj1915", "1 / 3 / 0 0 / 1 1").success();
    assert!(from_zero.starts_with("-1\n   +---------+\n 0 | 0  .  . |\n 1 | .  x  . |\n"));
    assert!(from_zero.ends_with("\n     0  1  2\n"), "{from_zero}");

    let named = answer("--draw --path --format nakanj", "1 / a1 b3").success();
    let shown = answer("show a1 b3", "").success();
    assert_eq!(named, format!("1\na1\nb3\n{}\n", shown.split("\n\n").nth(1).unwrap()));
}

#[test]
fn a_long_route_keeps_its_columns() {
    let maze = answer("generate --format knightjump --shape far --size 60 --seed 1", "").success();
    let drawn = answer("--draw --format knightjump", &maze).success();
    let (steps, board) = drawn.split_once('\n').unwrap();
    assert!(steps.len() == 3 && board.contains(&format!(" 1 |{steps} ")));
    assert!(board.lines().take(62).all(|line| line.len() == 5 + 4 * 60));
}

#[test]
fn the_queue_takes_the_route_that_show_draws() {
    let route = answer("--engine queue --path --format nakanj", "1 / a1 h8").success();
    let names: Vec<&str> = route.lines().skip(1).collect();
    assert!(answer("show a1 h8", "").success().contains(&names.join(" -> ")));
}
