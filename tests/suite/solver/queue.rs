//! The search that `show` and `page` draw.

use knight_steps::internals::queue::{route, search};
use knight_steps::{Board, Square};

use super::{count_moves, squares};
use crate::naive;

#[test]
fn moves_are_tried_clockwise_from_one_file_right_and_two_ranks_up() {
    let visits = search(8, Square::new(3, 3), None);
    let steps: Vec<_> =
        visits[1..9].iter().map(|it| (it.square.column - 3, it.square.row - 3)).collect();
    assert_eq!(steps, [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
}

#[test]
fn all_4096_pairs_of_the_chessboard() {
    let (board, open) = (Board::new(8, 8).unwrap(), naive::open(8, 8));
    let mut examined = 0;
    for from in squares(8, 8) {
        let sweep = search(8, from, None);
        assert_eq!(sweep.len(), 64);
        assert!(sweep.is_sorted_by_key(|visit| visit.steps));
        for to in squares(8, 8) {
            let stopped = search(8, from, Some(to));
            let last = stopped[stopped.len() - 1];
            assert!(sweep.starts_with(&stopped));
            assert_eq!((last.square, Some(last.steps)), (to, naive::steps(&open, from, to)));
            assert_eq!(search(8, to, Some(from)).last().unwrap().steps, last.steps);
            assert_eq!(count_moves(&board, &route(&stopped, to).unwrap(), from, to), last.steps);
            examined += stopped.len();
        }
    }
    assert_eq!((100.0 * examined as f64 / (4096.0 * 64.0)).round(), 51.0);
}
