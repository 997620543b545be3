//! The checks that complete the band's argument.

use std::env;
use std::sync::LazyLock;

use knight_steps::internals::band::{lanes, levels, repeating, strip::Strip, windows};
use knight_steps::{Board, Engine, Solver, Square};

use super::{answer_batch, squares, Pair};
use crate::breadth::thinned;
use crate::naive;

include!("../../../src/submit/rust/parts/band.rs");

/// The search meets halfway from two squares inside the edges on, so these lie on both sides of that.
#[test]
#[ignore = "slow: run it with --release"]
fn every_target_on_1000_by_1000() {
    for from in [(0, 0), (1, 1), (2, 2), (3, 3), (617, 382)] {
        let steps = naive::search(&naive::open(1000, 1000), square(from), None);
        let targets = squares(1000, 1000);
        let expected = Vec::from_iter(targets.clone().map(|to| naive::lookup(&steps, to)));
        let pairs = Vec::from_iter(targets.map(|to| ((1000, 1000), from, (to.row, to.column))));
        for (way, answer) in BY_THE_BINARY.iter().enumerate() {
            assert!(answer(&pairs) == expected, "way {way} from {from:?}");
        }
    }
}

pub type Way<'a> = &'a dyn Fn(&[Pair]) -> Vec<Option<u64>>;

const ALONE: Way<'_> = &|pairs| one_by_one(Engine::Bfs, pairs);
const IN_A_BATCH: Way<'_> = &|pairs| answer_batch(&mut Solver::new(Engine::Bfs), pairs);
pub const BY_FORMULA: Way<'_> = &|pairs| one_by_one(Engine::Formula, pairs);
const FOR_A_ROUTE: Way<'_> = &|pairs| pairs.iter().map(by_levels).collect();
const AS_SUBMITTED: Way<'_> = &|pairs| pairs.iter().map(as_submitted).collect();

/// How the binary counts steps.
const BY_THE_BINARY: &[Way<'_>] = &[ALONE, IN_A_BATCH, BY_FORMULA];
/// These search the whole band, one case at a time, which is slower.
const ONE_BY_ONE: &[Way<'_>] = &[FOR_A_ROUTE, AS_SUBMITTED];
/// Every way that an answer can come from a band in Rust, and the closed form.
pub const WAYS: &[Way<'_>] =
    &[ALONE, IN_A_BATCH, &in_portable_lanes, BY_FORMULA, FOR_A_ROUTE, AS_SUBMITTED];

fn by_levels(&(size, from, to): &Pair) -> Option<u64> {
    let mut route: Vec<(i64, i64)> = Vec::new();
    levels::Levels::default().route(size, from, to, &mut route);
    (route.len() as u64).checked_sub(1)
}

fn as_submitted(&(size, from, to): &Pair) -> Option<u64> {
    band_steps(size, from, to).try_into().ok()
}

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
    let case = |(index, &(size, from, to)): (usize, &Pair)| lanes::Job { index, size, from, to };
    let (cases, mut answers) =
        (Vec::from_iter(pairs.iter().enumerate().map(case)), vec![0; pairs.len()]);
    lanes::search(&mut Vec::new(), &cases, &mut answers);
    answers.into_iter().map(|steps| u64::try_from(steps).ok()).collect()
}

/// Each edge 0, 1 or 2 squares away.
fn rooms() -> impl Iterator<Item = [i64; 4]> {
    (0..81).map(|kind| [1, 3, 9, 27].map(|place| kind / place % 3))
}

/// Which of the [`rooms`] an offset is tried with.
#[derive(Clone, Copy)]
pub enum Rooms {
    All,
    /// Nine, which have every room at the knight and every room at the target. The next offsets pair
    /// them in other ways. It is all 81 if the band is so narrow that the edges on both sides cut
    /// the same rows, or if `EVERY_ROOM` is set.
    EachEnd,
}

impl Rooms {
    fn at(self, (far, near): (i64, i64)) -> impl Iterator<Item = [i64; 4]> {
        static EVERY_ROOM: LazyLock<bool> = LazyLock::new(|| env::var_os("EVERY_ROOM").is_some());
        let takes_all = matches!(self, Rooms::All) || near <= 4 || *EVERY_ROOM;
        rooms().filter(move |&[above, below, left, right]| {
            takes_all || (3 * above + left + far + near) % 9 == 3 * below + right
        })
    }
}

/// The offset, with so much room above, below, left and right of it.
fn with_room(offset: (i64, i64), [above, below, left, right]: [i64; 4]) -> Pair {
    let to = (above + offset.0, left + offset.1);
    ((to.0 + 1 + below, to.1 + 1 + right), (above, left), to)
}

/// Each answer is a real route, so one that meets the lower bound is right, on any larger board
/// too. The others are held against the naive search, also with more room than the band can tell
/// from 2.
pub fn check_offsets(ways: &[Way<'_>], fars: impl Iterator<Item = i64>, rooms: Rooms) {
    for far in fars {
        let cases_at = |near: i64| rooms.at((far, near)).map(move |room| (near, room));
        let cases = Vec::from_iter((0..=far).flat_map(cases_at));
        let pairs: Vec<Pair> =
            cases.iter().map(|&(near, room)| with_room((far, near), room)).collect();
        let answers = ways[0](&pairs);
        for (way, answer) in ways.iter().enumerate().skip(1) {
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

/// A square's bit, as the picture in `strip` numbers them. The band must be upright.
fn bit_of(square: (i64, i64), from: (i64, i64)) -> usize {
    (18 + 7 * (square.0 - from.0) + square.1 - from.1) as usize
}

/// The twin of `repeating::lay`, a row and a square at a time.
fn lay_row_by_row((size, from, to): Pair) -> Vec<u8> {
    let (far, near) = (to.0 - from.0, to.1 - from.1);
    let mut band = vec![0; far as usize + 12];
    for row in -2..=far + 2 {
        let bend = near.min(far - near);
        let line = ((row + 1) / 2).max(row - bend).clamp(0, near);
        for at in (line - 2..=line + 2).map(|column| (from.0 + row, from.1 + column)) {
            if (0..size.0).contains(&at.0) && (0..size.1).contains(&at.1) {
                band[bit_of(at, from) / 8] |= 1 << (bit_of(at, from) % 8);
            }
        }
    }
    band
}

#[test]
fn the_repeating_band_is_the_one_that_its_formula_gives() {
    for far in thinned(0..=70).chain([997, 9995]) {
        for near in (0..=far).step_by(1 + far as usize / 71 * 9) {
            for pair in rooms().map(|room| with_room((far, near), room)) {
                // It must overwrite whatever an earlier case left.
                let (mut band, expected) = (vec![0xff; far as usize + 26], lay_row_by_row(pair));
                let strip = Strip::new(pair.0, pair.1, pair.2);
                repeating::lay(&strip, &mut band);
                // No move lands more than two rows past the band.
                let reach = bit_of((pair.0 .0 + 2, pair.2 .1 + 2), pair.1) / 8;
                assert_eq!(band[..=reach], expected[..=reach], "{pair:?}");
            }
        }
    }
}

#[test]
fn the_float_that_counts_a_lanes_bytes_agrees_with_leading_zeros() {
    let round_powers = (0..52).flat_map(|bits| [(1u64 << bits) - 1, 1 << bits, (2 << bits) - 1]);
    for number in (0..1 << 16).chain(round_powers) {
        let bytes = (64 - number.leading_zeros()).div_ceil(8);
        assert_eq!(windows::bytes_in(number), bytes.into(), "{number}");
    }
}

#[test]
fn every_offset_to_100_with_every_kind_of_room() {
    check_offsets(WAYS, 0..=100, Rooms::All);
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_default_search_at_every_offset_to_1000_with_every_kind_of_room() {
    check_offsets(BY_THE_BINARY, 101..1000, Rooms::All);
}

#[test]
#[ignore = "slow: run it with --release"]
fn routes_and_submissions_at_every_offset_to_1000() {
    check_offsets(ONE_BY_ONE, 101..1000, Rooms::EachEnd);
}
