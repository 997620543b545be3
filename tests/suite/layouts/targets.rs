//! Layouts that give their walls and one end once, and then many of the other.

use knight_steps::Square;

use crate::naive;
use crate::process::run;
use crate::random::Random;

const LAYOUT: &str = "--layout \"N grid=.#K T: tx ty\"";

/// An input, and the oracle's answers to it.
fn with_targets(open: &[Vec<bool>], knight: Square, targets: &[Square]) -> (String, String) {
    let steps = naive::search(open, knight, None);
    let mut input = format!("{}{}\n", naive::as_grid(open, knight), targets.len());
    let mut output = String::new();
    for &target in targets {
        input += &format!("{} {}\n", target.row + 1, target.column + 1);
        output += &format!("{}\n", naive::lookup(&steps, target).map_or(-1, |it| it as i64));
    }
    (input, output)
}

fn random_input(random: &mut Random, side: i64, percent: i64) -> (String, String) {
    let mut open = random.scatter(side, side, percent);
    let knight = random.square(side, side);
    open[knight.row as usize][knight.column as usize] = true;
    let mut targets = Vec::from_iter((0..300).map(|_| random.square(side, side)));
    // The search stops and goes on most often when the near targets come first.
    targets[..200]
        .sort_by_key(|it| (it.row - knight.row).abs() + (it.column - knight.column).abs());
    with_targets(&open, knight, &targets)
}

#[test]
fn every_target_gets_the_oracles_answer() {
    let mut random = Random::new(45);
    for side in [3, 8, 9, 17, 40, 150] {
        for percent in [5, 25, 60, 75] {
            let (input, output) = random_input(&mut random, side, percent);
            assert_eq!(run(LAYOUT, &input).success(), output, "{side} {percent}");
            // That engine searches for each target afresh.
            let routes = run(&format!("{LAYOUT} --path --engine bfs-full"), &input).success();
            assert!(run(&format!("{LAYOUT} --path"), &input).success() == routes);
        }
    }
    let targets = Vec::from_iter((0..300).map(|_| random.square(120, 120)));
    let (input, output) = with_targets(&naive::maze(120), Square::new(60, 60), &targets);
    assert_eq!(run(LAYOUT, &input).success(), output);
}

#[test]
fn each_example_of_a_statement_has_its_own_search() {
    let mut random = Random::new(46);
    let examples = [(); 3].map(|()| random_input(&mut random, 20, 25));
    let statement =
        examples.iter().map(|(input, output)| format!("Input\n{input}Output\n{output}"));
    let answers = String::from_iter(examples.iter().map(|(_, output)| output.as_str()));
    assert_eq!(run(LAYOUT, String::from_iter(statement)).success(), answers);
}

#[test]
fn a_board_of_another_size_has_its_own_search() {
    let on = |side: i64, at: i64| {
        let mut open = naive::open(side, side);
        open[1][2] = false;
        naive::steps(&open, Square::new(0, 0), Square::new(at, at)).map_or(-1, |it| it as i64)
    };
    let found = run("--layout \"kx ky blocked: N tx ty\"", "1 1\n1\n2 3\n9 2 2\n3 2 2\n9 2 2\n");
    assert_eq!(found.success(), format!("{}\n{}\n{}\n", on(9, 1), on(3, 1), on(9, 1)));
    let grown =
        run("--layout \"N kx ky blocked: tx ty\" --lenient", "3 1 1 1 2 3\n2 2\n40 40\n2 2\n");
    assert_eq!(grown.stdout, format!("{}\n{}\n{}\n", on(3, 1), on(40, 39), on(3, 1)));
}

#[test]
fn many_knights_get_the_oracles_answers_and_routes_that_start_at_each() {
    let layout = "--layout \"N grid=.# tx ty T: kx ky\"";
    let mut random = Random::new(47);
    for (side, percent) in [(3, 25), (9, 25), (40, 25), (40, 70)] {
        let mut open = random.scatter(side, side, percent);
        let target = random.square(side, side);
        open[target.row as usize][target.column as usize] = true;
        let mut knights = Vec::from_iter((0..200).map(|_| random.square(side, side)));
        knights.retain(|at| open[at.row as usize][at.column as usize]);
        let spell = |at: &Square| format!("{} {}\n", at.row + 1, at.column + 1);
        let grid = naive::as_grid(&open, target).replace('K', ".");
        let all: String = knights.iter().map(spell).collect();
        let input = format!("{grid}{}{}\n{all}", spell(&target), knights.len());
        let (counts, routes) =
            (run(layout, &input).success(), run(&format!("{layout} --path"), &input).success());
        let mut lines = routes.split_inclusive('\n');
        assert_eq!(counts.lines().count(), knights.len());
        for (knight, count) in knights.iter().zip(counts.lines()) {
            let steps = naive::steps(&open, *knight, target).map_or(-1, |it| it as i64);
            assert_eq!([count, lines.next().unwrap().trim()], [&steps.to_string(); 2]);
            let route = Vec::from_iter(lines.by_ref().take((steps + 1) as usize));
            assert!(
                steps < 0 || route[0] == spell(knight) && route[steps as usize] == spell(&target)
            );
        }
    }
}

#[test]
fn a_blocked_knight_is_an_error_and_a_blocked_target_is_unreachable() {
    let layout = "--layout \"N blocked tx ty: kx ky\"";
    let good = "1 1\n".repeat(100);
    let found = run(layout, format!("9 1 5 5 2 3\n{good}5 5\n{good}"));
    found.assert_fails(2, &"1\n".repeat(100), "case 101: the knight's square, 5 5, is blocked");
    assert_eq!(run(layout, format!("9 1 2 3 2 3\n{good}")).success(), "-1\n".repeat(100));
}
