//! Each limit of the library from both sides, and its other errors.

use knight_steps::{Board, Engine, Error, Solver, Square};

use super::{count_moves, ENGINES};

const E18: i64 = 1_000_000_000_000_000_000;
const CORNER: Square = Square::new(0, 0);
const NEXT: Square = Square::new(1, 2);

fn board(rows: i64, columns: i64) -> Board {
    Board::new(rows, columns).unwrap()
}

#[test]
fn sides() {
    assert_eq!(board(1, E18).size(), Some((1, E18)));
    assert_eq!(Board::quarter_plane().size(), None);
    for side in [0, -1, E18 + 1, i64::MIN, i64::MAX] {
        assert_eq!(Board::new(side, 5).err(), Some(Error::BadSide(side)));
        assert_eq!(Board::new(5, side).err(), Some(Error::BadSide(side)));
    }
}

#[test]
fn a_square_off_the_board_is_an_error() {
    let mut board = board(20, 30);
    for (row, column) in [(20, 0), (0, 30), (-1, 0), (0, -1), (i64::MAX, i64::MIN)] {
        let outside = Square::new(row, column);
        let error = Some(Error::OffBoard(outside));
        for mut solver in ENGINES.map(Solver::new) {
            assert_eq!(solver.steps(&board, outside, CORNER).err(), error);
            assert_eq!(solver.steps(&board, CORNER, outside).err(), error);
            assert_eq!(solver.route(&board, outside, CORNER).err(), error);
            assert_eq!(solver.route(&board, CORNER, outside).err(), error);
            assert_eq!(solver.map(&board, outside).err(), error);
            assert_eq!(solver.map(&board, CORNER).unwrap().steps(outside).err(), error);
        }
        assert_eq!(board.block(outside).err(), error);
        assert!(!board.is_open(outside));
        assert_eq!(board.neighbours(outside).count(), 0);
    }
}

#[test]
fn coordinates_on_the_endless_board() {
    let steps = |row| Solver::default().steps(&Board::endless(), CORNER, Square::new(row, 0));
    for row in [E18, -E18] {
        assert_eq!(steps(row), Ok(Some(E18 as u64 / 2)));
        let past = Square::new(row + row.signum(), 0);
        assert_eq!(steps(past.row), Err(Error::OffBoard(past)));
    }
}

#[test]
fn the_limit_on_coordinates_is_no_edge() {
    let (board, from, to) =
        (Board::endless(), Square::new(E18, E18), Square::new(E18 - 1, E18 - 1));
    let route = Solver::default().route(&board, from, to).unwrap().unwrap();
    assert_eq!(count_moves(&board, &route, from, to), 2);
}

#[test]
fn searches() {
    for mut solver in [Engine::Bfs, Engine::BfsFull, Engine::Queue].map(Solver::new) {
        assert_eq!(solver.steps(&board(10_000, 10_000), CORNER, NEXT), Ok(Some(1)));
        for board in [board(10_001, 3), board(3, 10_001), Board::quarter_plane(), Board::endless()]
        {
            assert_eq!(solver.steps(&board, CORNER, NEXT), Err(Error::TooLargeToSearch));
            assert_eq!(solver.route(&board, CORNER, NEXT), Err(Error::TooLargeToSearch));
        }
    }
}

#[test]
fn maps() {
    for mut solver in ENGINES.map(Solver::new) {
        assert_eq!(solver.map(&board(3, 10_000), CORNER).unwrap().steps(NEXT), Ok(Some(1)));
        for board in [board(10_001, 3), board(3, 10_001), Board::endless()] {
            assert_eq!(solver.map(&board, CORNER).err(), Some(Error::TooLargeToMap));
        }
    }
}

#[test]
fn blocked_squares() {
    assert_eq!(board(10_001, 3).block(NEXT), Err(Error::TooLargeToBlock));
    assert_eq!(Board::endless().block(NEXT), Err(Error::TooLargeToBlock));

    let mut board = board(10_000, 3);
    board.block(NEXT).unwrap();
    assert_eq!(Solver::default().steps(&board, CORNER, NEXT), Ok(None));
    assert_eq!(Solver::default().steps(&board, NEXT, CORNER), Err(Error::BlockedStart(NEXT)));
    let by_formula = Solver::new(Engine::Formula).steps(&board, CORNER, CORNER);
    assert_eq!(by_formula, Err(Error::FormulaNeedsOpenBoard));
}

#[test]
fn routes() {
    let (board, mut solver) = (Board::endless(), Solver::default());
    let longest = Square::new(2_000_000, 1_000_000);
    let route = solver.route(&board, CORNER, longest).unwrap().unwrap();
    assert_eq!(count_moves(&board, &route, CORNER, longest), 1_000_000);
    let too_long = solver.route(&board, CORNER, Square::new(2_000_002, 1_000_001));
    assert_eq!(too_long, Err(Error::RouteTooLong(1_000_001)));
}
