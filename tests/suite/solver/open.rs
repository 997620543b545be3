//! Open boards: every engine against the naive search.

use std::ops::RangeInclusive;

use knight_steps::internals::band::{levels, repeating, search::Window, strip::Strip};
use knight_steps::{Board, Engine, Solver, Square};

use super::{answer_batch, check_from, count_moves, squares, ENGINES, QUICK};
use crate::breadth::thinned;
use crate::naive;
use crate::random::Random;

fn check_every_pair(solvers: &mut [Solver], rows: i64, columns: i64) {
    let all: Vec<Square> = squares(rows, columns).collect();
    let open = naive::open(rows, columns);
    for &from in &all {
        check_from(solvers, &open, from, &all);
        let pair = |to: &Square| ((rows, columns), (from.row, from.column), (to.row, to.column));
        let (pairs, steps) =
            (Vec::from_iter(all.iter().map(pair)), naive::search(&open, from, None));
        let expected: Vec<_> = all.iter().map(|&to| naive::lookup(&steps, to)).collect();
        solvers.iter_mut().for_each(|solver| assert_eq!(answer_batch(solver, &pairs), expected));
    }
}

fn check_random_pairs(solvers: &mut [Solver], random: &mut Random, rows: i64, columns: i64) {
    let mut targets: Vec<Square> = (0..12).map(|_| random.square(rows, columns)).collect();
    targets.extend([Square::new(0, 0), Square::new(0, columns - 1), Square::new(rows - 1, 0)]);
    for from in [random.square(rows, columns), Square::new(rows - 1, columns - 1)] {
        check_from(solvers, &naive::open(rows, columns), from, &targets);
    }
}

/// Submissions take routes from the band on these boards too, though the library does not.
#[test]
fn the_bands_levels_lead_back_on_every_board_to_8_by_8() {
    for (rows, columns) in squares(8, 8).map(|it| (it.row + 1, it.column + 1)) {
        let (board, open) = (Board::new(rows, columns).unwrap(), naive::open(rows, columns));
        for from in squares(rows, columns) {
            let expected = naive::search(&open, from, None);
            for to in squares(rows, columns) {
                let (start, end) = ((from.row, from.column), (to.row, to.column));
                let mut route = Vec::new();
                levels::Levels::default().route((rows, columns), start, end, &mut route);
                let moves = (!route.is_empty()).then(|| count_moves(&board, &route, from, to));
                assert_eq!(moves, naive::lookup(&expected, to));
            }
        }
    }
}

#[test]
fn every_pair_of_every_rectangle_to_12_by_12() {
    let (mut all, mut quick) = (ENGINES.map(Solver::new), QUICK.map(Solver::new));
    let (small, large): (Vec<_>, Vec<_>) =
        squares(12, 12).partition(|it| it.row.max(it.column) < 9);
    for size in small {
        check_every_pair(&mut all, size.row + 1, size.column + 1);
    }
    for size in thinned(large) {
        check_every_pair(&mut quick, size.row + 1, size.column + 1);
    }
}

fn check_narrow_boards(lengths: RangeInclusive<i64>) {
    let mut solvers = QUICK.map(Solver::new);
    for long in lengths {
        for short in 1..=5 {
            check_every_pair(&mut solvers, short, long);
            check_every_pair(&mut solvers, long, short);
        }
    }
}

#[test]
fn every_pair_of_narrow_boards_to_20_both_ways_round() {
    check_narrow_boards(13..=20);
}

#[test]
#[ignore = "slow: run it with --release"]
fn every_pair_of_narrow_boards_to_40_both_ways_round() {
    check_narrow_boards(21..=40);
}

#[test]
fn boards_round_each_word_and_tile_boundary() {
    let (mut solvers, mut random) = (ENGINES.map(Solver::new), Random::new(1));
    for side in thinned((13..=73).chain(123..=133).chain(255..=257)) {
        check_random_pairs(&mut solvers, &mut random, side, side);
        check_random_pairs(&mut solvers, &mut random, side, 3 + side % 11);
        check_random_pairs(&mut solvers, &mut random, 3 + side % 13, side);
    }
}

#[test]
fn random_pairs_on_large_boards() {
    let engines = [Engine::Auto, Engine::Bfs, Engine::BfsFull, Engine::Formula];
    let (mut solvers, mut random) = (engines.map(Solver::new), Random::new(2));
    for (rows, columns) in [(1000, 1000), (1001, 640), (10_000, 9), (2, 10_000), (3, 10_000)] {
        check_random_pairs(&mut solvers, &mut random, rows, columns);
    }
    for _ in 0..8 {
        let size = random.square(1000, 1000);
        check_random_pairs(&mut solvers, &mut random, size.row + 1, size.column + 1);
    }
}

#[test]
fn the_band_and_the_closed_form_agree_to_10_000_a_side() {
    let (mut band, mut formula) = (Solver::new(Engine::Bfs), Solver::new(Engine::Formula));
    let (board, mut random) = (Board::new(10_000, 10_000).unwrap(), Random::new(3));
    let (mut pairs, mut expected) = (Vec::new(), Vec::new());
    for case in 0..20_000 {
        let from = if case % 2 == 0 { random.square(10_000, 10_000) } else { random.square(3, 3) };
        let to = random.square(10_000, 10_000);
        let steps = formula.steps(&board, from, to).unwrap();
        assert_eq!(band.steps(&board, from, to), Ok(steps), "{from:?} {to:?}");
        pairs.push(((10_000, 10_000), (from.row, from.column), (to.row, to.column)));
        expected.push(steps);
    }
    assert!(answer_batch(&mut band, &pairs) == expected);
}

#[test]
fn a_narrower_band_is_wrong() {
    let (open, from) = (naive::open(12, 12), Square::new(4, 4));
    let mistakes = |narrow: fn(u128) -> u128| {
        let is_wrong = |&to: &Square| {
            let strip = Strip::new((12, 12), (4, 4), (to.row, to.column));
            let (mut band, target) = (vec![0; 64], strip.target());
            repeating::lay(&strip, &mut band);
            let bits = band.first_chunk_mut().unwrap();
            *bits = narrow(u128::from_le_bytes(*bits)).to_le_bytes();
            Window::START.search(&band, |level| level.has_reached(target))
                != naive::steps(&open, from, to)
        };
        squares(12, 12).filter(is_wrong).count()
    };
    assert_eq!(mistakes(|bits| bits), 0);
    assert!(mistakes(|bits| bits & bits << 1 & bits >> 1) > 0);
}

#[test]
fn boards_without_end_match_a_large_one() {
    let mut solver = Solver::default();
    let open = naive::open(80, 80);
    for (board, shift) in [(Board::quarter_plane(), 0), (Board::endless(), 30)] {
        let shifted = |at: Square| Square::new(at.row + shift, at.column + shift);
        for from in squares(5, 5) {
            let expected = naive::search(&open, shifted(from), None);
            let targets =
                squares(40, 40).map(|at| Square::new(at.row - shift / 2, at.column - shift / 2));
            for to in targets {
                let steps = naive::lookup(&expected, shifted(to));
                assert_eq!(solver.steps(&board, from, to), Ok(steps), "{from:?} {to:?}");
                let route = solver.route(&board, from, to).unwrap().unwrap();
                assert_eq!(Some(count_moves(&board, &route, from, to)), steps);
            }
        }
    }
}

#[test]
fn a_route_does_not_depend_on_earlier_cases() {
    let (board, mut random) = (Board::new(60, 45).unwrap(), Random::new(4));
    for engine in ENGINES {
        let mut used = Solver::new(engine);
        for _ in 0..100 {
            let (from, to) = (random.square(60, 45), random.square(60, 45));
            assert_eq!(used.route(&board, from, to), Solver::new(engine).route(&board, from, to));
        }
    }
}
