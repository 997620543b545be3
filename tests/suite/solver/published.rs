//! Figures that come from outside this project, or from counting.

use knight_steps::{Board, Engine, Solver, Square};

use super::{squares, ENGINES};

fn all_distances(engine: Engine, side: i64) -> Vec<u64> {
    let (mut solver, board) = (Solver::new(engine), Board::new(side, side).unwrap());
    let pairs = squares(side, side).flat_map(|from| squares(side, side).map(move |to| (from, to)));
    let unordered = pairs.filter(|(from, to)| from < to);
    unordered.map(|(from, to)| solver.steps(&board, from, to).unwrap().unwrap()).collect()
}

#[test]
fn sums_of_distances_are_oeis_a292054() {
    for engine in ENGINES {
        let sums = [4, 5, 6, 7, 8].map(|side| all_distances(engine, side).iter().sum::<u64>());
        assert_eq!(sums, [288, 708, 1580, 3144, 5804]);
    }
}

#[test]
fn the_chessboard_is_six_moves_across() {
    for engine in ENGINES {
        assert_eq!(all_distances(engine, 8).iter().max(), Some(&6));
    }
}

/// Each 2 x 3 or 3 x 2 rectangle of a board holds two moves, and each move has two ends.
#[test]
fn neighbours_match_the_count_of_moves() {
    for side in 2..=12 {
        let board = Board::new(side, side).unwrap();
        let ends: usize = squares(side, side).map(|square| board.neighbours(square).count()).sum();
        assert_eq!(ends as i64, 2 * 4 * (side - 2) * (side - 1));
    }
}

#[test]
fn rings_of_the_endless_board_are_oeis_a018842() {
    let (mut solver, mut rings) = (Solver::default(), [0; 20]);
    for at in squares(31, 31) {
        let to = Square::new(at.row - 15, at.column - 15);
        let steps = solver.steps(&Board::endless(), Square::new(0, 0), to).unwrap().unwrap();
        rings[steps as usize] += 1;
    }
    assert_eq!(rings[..6], [1, 8, 32, 68, 96, 120]);
}

/// Moves at full speed cannot be bettered: one move goes (2, 1), and a pair (4, 0) or (3, 3).
#[test]
fn the_closed_form_does_not_overflow() {
    const E18: i64 = 1_000_000_000_000_000_000;
    let steps = |board: Board, from: (i64, i64), to: (i64, i64)| {
        let (from, to) = (Square::new(from.0, from.1), Square::new(to.0, to.1));
        Solver::default().steps(&board, from, to).unwrap().map(|steps| steps as i64)
    };
    let rectangle = |rows, columns| Board::new(rows, columns).unwrap();
    assert_eq!(steps(rectangle(E18, E18), (0, 0), (E18 - 1, E18 - 1)), Some((E18 - 1) / 3 * 2));
    assert_eq!(steps(rectangle(E18, E18), (E18 - 1, E18 - 1), (E18 - 2, E18 - 2)), Some(4));
    assert_eq!(steps(rectangle(2, E18), (0, 0), (0, E18 - 4)), Some(E18 / 2 - 2));
    assert_eq!(steps(rectangle(2, E18), (0, 0), (1, E18 - 4)), None);
    assert_eq!(steps(rectangle(E18, 1), (0, 0), (E18 - 4, 0)), None);
    assert_eq!(steps(Board::quarter_plane(), (E18, E18 / 2), (0, 0)), Some(E18 / 2));
    assert_eq!(steps(Board::endless(), (-E18, 0), (E18, 0)), Some(E18));
    assert_eq!(steps(Board::endless(), (-E18, E18), (E18 - 2, 2 - E18)), Some((E18 - 1) / 3 * 4));
}
