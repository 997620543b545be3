//! Each format's exact output, with and without routes.

use knight_steps::Square;

use super::{answer, assert_answers, assert_refuses};
use crate::naive;
use crate::process::run;
use crate::random::Random;

#[test]
fn known_answers() {
    assert_answers(&[
        (
            "--format poj1915",
            "3 / 8 / 0 0 / 7 0 / 100 / 0 0 / 30 50 / 10 / 1 1 / 1 1",
            "5 / 28 / 0",
        ),
        ("--format uva439", "e2 e4", "To get from e2 to e4 takes 2 knight moves."),
        ("--format nakanj", "3 / a1 h8 / a1 c2 / h8 c3", "6 / 1 / 4"),
        ("--format ccc10j5", "4 2 / 7 5", "2"),
        ("--format knightwalk", "2 / 4 7 / 2 6 2 4 / 7 13 / 2 8 3 4", "2 / 3"),
        ("--format grasshopper", "10 10 10 10 1 1 / 2 2 1 1 1 2", "6 / impossible"),
        ("--format knightjump", "3 / ..K / ... / ###", "-1"),
        ("--format knightstrip", "1 2 / -2 2 / END", "1 / 4"),
        ("--format knightstrip", "END", ""),
        ("--format cses3217", "4", "0 3 2 5  / 3 4 1 2  / 2 1 4 3  / 5 2 3 2 "),
        ("--format cses3218", "4 / 1 1 / 2 3 / 2 2 / 42 1337", "0 / 1 / 4 / 669"),
        ("--format leetcode1197", "x = 5, y = 5", "4"),
        ("--format interviewbit", "1 9 1 1 1 7", "-1"),
        ("--format luogu1443", "3 3 1 1", "0    3    2     / 3    -1   1     / 2    1    4    "),
    ]);
}

#[test]
fn routes_are_spelled_as_the_format_spells_squares() {
    assert_answers(&[
        ("--path", "8 1 1 3 5 / 3 1 1 2 2 / 1 1 1 1 1", "2 / 1 1 / 2 3 / 3 5 / -1 / 0 / 1 1"),
        ("--path --format poj1915", "1 / 8 0 0 2 4", "2 / 0 0 / 1 2 / 2 4"),
        ("--path --format uva439", "A1 B3", "To get from a1 to b3 takes 1 knight moves. / a1 / b3"),
        ("--path --format nakanj", "1 / a1 c5", "2 / a1 / b3 / c5"),
        ("--path --format ccc10j5", "1 1 2 3", "1 / 1 1 / 2 3"),
        ("--path --format knightwalk", "1 / 2 5 1 1 1 5", "2 / 1 1 / 2 3 / 1 5"),
        ("--path --format grasshopper", "2 3 1 1 2 3 / 2 2 1 1 2 2", "1 / 1 1 / 2 3 / impossible"),
        ("--path --format knightjump", "3 / ..# / #.K / ...", "1 / 2 3 / 1 1"),
        ("--path --format knightstrip", "-2 4 / END", "2 / 0 0 / -1 2 / -2 4"),
        ("--path --format cses3218", "1 / 3 5", "2 / 3 5 / 2 3 / 1 1"),
    ]);
    let output = answer("--path", "5 / 3 3 / 5 1").success();
    assert!(matches!(output.lines().collect::<Vec<_>>()[..], ["4", "3 3", _, _, _, "5 1"]));
}

#[test]
fn interviewbits_target_past_the_far_edge_is_unreachable() {
    let cases = "2 4 2 1 4 4 / 8 8 1 1 2 9 / 8 8 1 1 9 2 / 8 8 1 1 2 3 / 1 1 1 1 5000000000 1";
    assert_answers(&[
        ("--format interviewbit", cases, "-1 / -1 / -1 / 1 / -1"),
        ("--format interviewbit --lenient", cases, "-1 / -1 / -1 / 1 / -1"),
        ("--format interviewbit --path", cases, "-1 / -1 / -1 / 1 / 1 1 / 2 3 / -1"),
        (
            "--format interviewbit --draw",
            "2 2 1 1 1 3",
            "-1 /    +------+ /  1 | 0  . | /  2 | .  . | /    +------+ /      1  2",
        ),
    ]);
    assert_refuses(
        "--format interviewbit",
        &[("2 4 3 1 4 4", "", "knight row is 3"), ("2 4 2 1 0 5", "", "target row is 0")],
    );
    assert_refuses("--format grasshopper", &[("2 4 2 1 4 4", "", "target row is 4")]);
    // These six numbers are a case of InterviewBit's only by chance.
    assert!(!answer("", "1 / 8 / 1 1 / 9 9").stderr.contains("interviewbit"));
}

#[test]
fn numbers_of_every_length_are_printed() {
    let values: Vec<u64> =
        (0..18).flat_map(|power| [-1, 0, 7].map(|by| (10i64.pow(power) + by) as u64)).collect();
    let input: String = values.iter().map(|steps| format!("{} {steps}\n", 2 * steps)).collect();
    let output: String = values.iter().map(|steps| format!("{steps}\n")).collect();
    assert_eq!(run("--format knightstrip", input + "END").success(), output);
}

#[test]
fn maps_of_many_shapes() {
    let small = (1..=6).flat_map(|rows| (1..=9).map(move |columns| (rows, columns)));
    for (rows, columns) in
        small.chain([(2, 10_000), (10_000, 3), (100, 100), (131, 90), (8, 8), (9, 3001)])
    {
        let steps = naive::search(&naive::open(rows, columns), Square::new(rows - 1, 0), None);
        let cell = |steps: &Option<u32>| format!("{:<5}", steps.map_or(-1, i64::from));
        let expected: String =
            steps.iter().map(|row| row.iter().map(cell).collect::<String>() + "\n").collect();
        for engine in ["bfs", "formula", "queue"] {
            let found = run(
                &format!("--format luogu1443 --engine {engine}"),
                format!("{rows} {columns} {rows} 1"),
            );
            assert!(found.success() == expected, "{rows} x {columns} with {engine}");
        }
    }
}

#[test]
fn grids_of_many_sizes() {
    let mut random = Random::new(6);
    for side in (1..=40).chain([63, 64, 65, 300]) {
        let (mut open, knight) = (random.scatter(side, side, 30), random.square(side, side));
        open[0][0] = true;
        let expected = naive::steps(&open, knight, Square::new(0, 0)).map_or(-1, |it| it as i64);
        let found = run("--format knightjump", naive::as_grid(&open, knight));
        assert_eq!(found.success(), format!("{expected}\n"), "side {side}");
    }
}
