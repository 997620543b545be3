//! The checks that complete the band's argument.

use knight_steps::internals::band::{lanes, search, strip::Strip};
use knight_steps::{Board, Engine, Solver, Square};

use super::{answer_batch, squares, Pair};
use crate::naive;

#[test]
#[ignore = "slow: run it with --release"]
fn every_target_on_1000_by_1000() {
    let board = Board::new(1000, 1000).unwrap();
    for from in [Square::new(0, 0), Square::new(617, 382)] {
        let expected = naive::search(&naive::open(1000, 1000), from, None);
        for engine in [Engine::Auto, Engine::Formula] {
            let mut solver = Solver::new(engine);
            for to in squares(1000, 1000) {
                let steps = naive::lookup(&expected, to);
                assert_eq!(solver.steps(&board, from, to), Ok(steps), "{engine:?} {from:?} {to:?}");
            }
        }
    }
}

type Way = fn(&[Pair]) -> Vec<Option<u64>>;

/// Every way that an answer can come from the band, and the closed form.
const WAYS: [Way; 5] = [
    |pairs| one_by_one(Engine::Bfs, pairs),
    |pairs| one_by_one(Engine::Formula, pairs),
    |pairs| pairs.iter().map(|&(size, from, to)| search::steps(size, from, to)).collect(),
    |pairs| answer_batch(&mut Solver::new(Engine::Bfs), pairs),
    in_portable_lanes,
];

fn square(at: (i64, i64)) -> Square {
    Square::new(at.0, at.1)
}

fn one_by_one(engine: Engine, pairs: &[Pair]) -> Vec<Option<u64>> {
    let mut solver = Solver::new(engine);
    let steps = |&(size, from, to): &Pair| {
        solver.steps(&Board::new(size.0, size.1).unwrap(), square(from), square(to)).unwrap()
    };
    pairs.iter().map(steps).collect()
}

fn in_portable_lanes(pairs: &[Pair]) -> Vec<Option<u64>> {
    let case = |(index, &(size, from, to)): (usize, &Pair)| {
        let strip = Strip::new(size, from, to);
        lanes::Case { index, target: strip.bit(to), strip }
    };
    let (cases, mut answers) =
        (Vec::from_iter(pairs.iter().enumerate().map(case)), vec![0; pairs.len()]);
    lanes::search(&mut Vec::new(), &cases, &mut answers);
    answers.into_iter().map(|steps| u64::try_from(steps).ok()).collect()
}

/// The offset, with so much room above, below, left and right of it.
fn with_room(offset: (i64, i64), [above, below, left, right]: [i64; 4]) -> Pair {
    let to = (above + offset.0, left + offset.1);
    ((to.0 + 1 + below, to.1 + 1 + right), (above, left), to)
}

/// Each answer is a real route, so one that meets the lower bound is right, on any larger board
/// too. The others are held against the naive search, also with more room than the band can tell
/// from 2.
fn check_offsets(fars: impl Iterator<Item = i64>) {
    let rooms = || (0..81).map(|kind| [1, 3, 9, 27].map(|place| kind / place % 3));
    for far in fars {
        let cases: Vec<_> = (0..=far).flat_map(|near| rooms().map(move |it| (near, it))).collect();
        let pairs: Vec<Pair> =
            cases.iter().map(|&(near, room)| with_room((far, near), room)).collect();
        let answers = WAYS[0](&pairs);
        for (way, answer) in WAYS.iter().enumerate().skip(1) {
            assert!(answer(&pairs) == answers, "way {way} differs at {far}");
        }
        for ((near, room), steps) in cases.into_iter().zip(answers) {
            let least = ((far + 1) / 2).max((far + near + 2) / 3);
            if steps == Some((least + (least + far + near) % 2) as u64) {
                continue;
            }
            for room in [room, room.map(|room| if room == 2 { 12 } else { room })] {
                let (size, from, to) = with_room((far, near), room);
                let expected = naive::steps(&naive::open(size.0, size.1), square(from), square(to));
                assert_eq!(steps, expected, "({far}, {near}) {room:?}");
            }
        }
    }
}

#[test]
fn every_offset_to_100_with_every_kind_of_room() {
    check_offsets(0..=100);
}

#[test]
#[ignore = "slow: run it with --release"]
fn every_odd_offset_to_1000_with_every_kind_of_room() {
    check_offsets((101..1000).step_by(2));
}

#[test]
#[ignore = "slow: run it with --release"]
fn every_even_offset_to_1000_with_every_kind_of_room() {
    check_offsets((102..1000).step_by(2));
}
