//! The textbook search, which `show` and `page` draw.

use knight_steps::internals::{queue, queue_route};
use knight_steps::{Board, Square};

use super::{count_moves, squares};
use crate::naive;

/// The squares of a chessboard in the order of their visits, with their moves.
fn visits(from: Square, to: Option<Square>) -> Vec<(Square, u64)> {
    let mut visits = Vec::new();
    queue::search(
        (8, 8),
        (from.row, from.column),
        |_| false,
        |at, _, steps| {
            visits.push((Square::new(at.0, at.1), steps));
            to == Some(Square::new(at.0, at.1))
        },
    );
    visits
}

#[test]
fn moves_are_tried_clockwise_from_one_file_right_and_two_ranks_up() {
    let visits = visits(Square::new(3, 3), None);
    let steps: Vec<_> = visits[1..9].iter().map(|(at, _)| (at.column - 3, at.row - 3)).collect();
    assert_eq!(steps, [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
}

#[test]
fn all_4096_pairs_of_the_chessboard() {
    let (board, open) = (Board::new(8, 8).unwrap(), naive::open(8, 8));
    let mut examined = 0;
    for from in squares(8, 8) {
        let sweep = visits(from, None);
        assert_eq!(sweep.len(), 64);
        assert!(sweep.is_sorted_by_key(|visit| visit.1));
        for to in squares(8, 8) {
            let (stopped, steps) = (visits(from, Some(to)), naive::steps(&open, from, to).unwrap());
            assert!(sweep.starts_with(&stopped) && stopped.ends_with(&[(to, steps)]));
            let route =
                queue_route::find((8, 8), (from.row, from.column), (to.row, to.column), |_| false);
            let route: Vec<Square> =
                route.unwrap().iter().map(|at| Square::new(at.0, at.1)).collect();
            assert_eq!(count_moves(&board, &route, from, to), steps);
            examined += stopped.len();
        }
    }
    assert_eq!((100.0 * examined as f64 / (4096.0 * 64.0)).round(), 51.0);
}
