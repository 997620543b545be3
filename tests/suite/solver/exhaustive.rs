//! The checks that complete the band's argument.

use knight_steps::{Board, Engine, Solver, Square};

use super::squares;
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

/// The band reaches 2 squares, so it cannot tell 2 squares of room from 100. The closed form, which
/// shares no logic with it, stands in for 40 million naive searches.
fn check_offsets_up_to(limit: i64) {
    let (mut band, mut formula) = (Solver::new(Engine::Bfs), Solver::new(Engine::Formula));
    for offset in squares(limit, limit).filter(|offset| offset.column <= offset.row) {
        let ask = |solver: &mut Solver, [above, below, left, right]: [i64; 4]| {
            let to = Square::new(above + offset.row, left + offset.column);
            let board = Board::new(to.row + 1 + below, to.column + 1 + right).unwrap();
            solver.steps(&board, Square::new(above, left), to).unwrap()
        };
        for kind in 0..81 {
            let room = [1, 3, 9, 27].map(|place| kind / place % 3);
            let found = ask(&mut band, room);
            assert_eq!(found, ask(&mut formula, room), "{offset:?} {room:?}");
            let ample = room.map(|room| if room == 2 { 100 } else { room });
            assert_eq!(found, ask(&mut formula, ample), "{offset:?} {ample:?}");
        }
    }
}

#[test]
fn every_offset_to_100_with_every_kind_of_room() {
    check_offsets_up_to(100);
}

#[test]
#[ignore = "slow: run it with --release"]
fn every_offset_to_1000_with_every_kind_of_room() {
    check_offsets_up_to(1000);
}
