//! A search that meets its own mirror image has found a real route.

use knight_steps::internals::band::halfway::{self, Meeting, MIN_ROWS};
use knight_steps::internals::band::strip::{START, STRIDE};
use knight_steps::internals::band::{repeating, search::Window};
use knight_steps::Square;

use super::exhaustive::{BY_FORMULA, WAYS};
use super::Pair;
use crate::breadth::{rounds, thinned};
use crate::naive;
use crate::random::Random;

/// The offset, on the smallest board that has two squares of room all around it.
fn with_least_room((far, near): (i64, i64)) -> Pair {
    ((far + 5, near + 5), (2, 2), (far + 2, near + 2))
}

fn places(bits: u64) -> impl Iterator<Item = i64> {
    (0..64).filter(move |place| bits >> place & 1 == 1)
}

#[test]
fn only_distant_squares_that_are_clear_of_the_edges_meet_halfway() {
    let meets = |from, to| halfway::plan((100, 100), from, to).is_some();
    assert!(meets((2, 2), (97, 97)) && meets((97, 2), (2, 97)));
    assert!(meets((9, 9), (9, 9 + MIN_ROWS)) && !meets((9, 9), (9, 8 + MIN_ROWS)));
    for near_an_edge in [(1, 2), (2, 1), (98, 97), (97, 98)] {
        assert!(!meets(near_an_edge, (50, 50)) && !meets((50, 50), near_an_edge));
    }
}

#[test]
fn the_squares_met_are_those_whose_mirror_image_was_reached() {
    let mut random = Random::new(35);
    let mut bits = || (0..64).fold(0, |all, _| all << 1 | random.below(2) as u64);
    for target in 0..400 {
        let window = Window { start: 80, frontier: bits(), visited: bits() };
        let reached = Vec::from_iter(places(window.frontier | window.visited).map(|it| it + 80));
        let is_met = |place: &i64| reached.contains(&(18 + target - (place + 80)));
        let expected = Vec::from_iter(places(window.frontier).filter(is_met));
        let met = Meeting { knight: 18, target }.squares_met(window);
        assert_eq!(Vec::from_iter(places(met)), expected, "{target}");
    }
}

/// Two bits can add up rightly where their squares do not: one row more, and 7 columns less.
#[test]
fn the_search_stays_on_the_board_and_meets_a_true_mirror_image() {
    let fars = (MIN_ROWS..70).chain(thinned(70..1000));
    for (far, near) in fars.flat_map(|far| (0..=far).map(move |near| (far, near))) {
        let (size, from, to) = with_least_room((far, near));
        let (half, meeting) = halfway::plan(size, from, to).unwrap();
        let mut band = vec![0; repeating::bytes(far)];
        half.lay(&mut band);
        let line = |row: i64| {
            let slanting = (row.max(0) + 1) / 2;
            match half.is_diagonal {
                true => slanting.max(row - half.bend),
                false => slanting.min(half.bend),
            }
        };
        let square_of = |bit: i64| {
            let in_row = |row: i64| (row, bit - START - STRIDE * row);
            let mut squares = (bit / 8 - 5..=bit / 7).map(in_row);
            squares.find(|&(row, column)| (column - line(row)).abs() <= 2).unwrap()
        };
        let mut last = meeting.start();
        let levels = last.search(&band, |window| {
            last = window;
            meeting.squares_met(window) != 0
        });
        assert!(levels.is_some(), "({far}, {near})");
        // The line only gains columns, so no earlier window was nearer the far edges.
        for place in places(last.frontier | last.visited) {
            let (row, column) = square_of(last.start as i64 + place);
            assert!(row <= far + 2 && column <= near + 2, "({far}, {near})");
        }
        for bit in places(meeting.squares_met(last)).map(|place| last.start as i64 + place) {
            let (one, other) = (square_of(bit), square_of(meeting.knight + meeting.target - bit));
            assert_eq!((one.0 + other.0, one.1 + other.1), (far, near));
        }
    }
}

/// The bends of these lie at both ends of the bands that a batch shares.
#[test]
fn the_longest_offsets_of_every_slope_agree_with_the_closed_form() {
    let nears = [0, 4997, 9990].into_iter().flat_map(|first| first - 5..first + 5);
    let nears = nears.filter(|&near| near >= 0).chain((0..9994).step_by(10_000 / rounds(500)));
    let offsets = nears.flat_map(|near| [(9994, near), (9995, near)]);
    let pairs = Vec::from_iter(offsets.map(with_least_room));
    let by_formula = BY_FORMULA(&pairs);
    for (way, answer) in WAYS.iter().enumerate() {
        assert!(answer(&pairs) == by_formula, "way {way}");
    }
}

#[test]
fn a_batch_of_any_length_with_both_kinds_of_case_is_right() {
    let (from, mut random) = (Square::new(3, 2), Random::new(36));
    let steps = naive::search(&naive::open(120, 90), from, None);
    for length in 1..100 {
        let targets = Vec::from_iter((0..length).map(|_| random.square(120, 90)));
        let expected = Vec::from_iter(targets.iter().map(|&to| naive::lookup(&steps, to)));
        let pairs =
            Vec::from_iter(targets.iter().map(|to| ((120, 90), (3, 2), (to.row, to.column))));
        for (way, answer) in WAYS.iter().enumerate() {
            assert_eq!(answer(&pairs), expected, "way {way}");
        }
    }
}
