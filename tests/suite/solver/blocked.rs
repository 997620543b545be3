//! Boards with blocked squares: the searches against the naive one.

use knight_steps::{Engine, Solver, Square};

use super::{check_from, SEARCHES};
use crate::naive;
use crate::random::Random;

#[test]
fn random_boards_of_every_density() {
    let (mut solvers, mut random) = (SEARCHES.map(Solver::new), Random::new(5));
    for percent in (0..=100).step_by(5) {
        for most in [4, 9, 9, 20, 20, 40, 70, 150].repeat(3) {
            let (rows, columns) = (1 + random.below(most), 1 + random.below(most));
            let mut open = random.scatter(rows, columns, percent);
            let from = random.square(rows, columns);
            open[from.row as usize][from.column as usize] = true;
            let targets: Vec<Square> = (0..10).map(|_| random.square(rows, columns)).collect();
            check_from(&mut solvers, &open, from, &targets);
        }
    }
}

#[test]
fn distances_past_65_535() {
    let (open, from, to) = (naive::maze(1000), Square::new(999, 999), Square::new(0, 0));
    assert!(naive::steps(&open, from, to) > Some(65_535));
    check_from(&mut [Solver::new(Engine::Auto)], &open, from, &[to]);
}
