//! Breadth-first search of an open board that fits one tile, and so one word.

use crate::solver::board::Board;
use crate::solver::square::Square;
use crate::solver::tile;

/// The fewest moves between two squares of an open board of at most 8 x 8.
pub fn steps(board: &Board, from: Square, to: Square) -> Option<u64> {
    let target = tile::only(to.row, to.column);
    let mut frontier = tile::only(from.row, from.column);
    let mut visited = !(tile::first_rows(board.rows) & tile::first_columns(board.columns));
    let mut steps = 0;
    while frontier & target == 0 {
        if frontier == 0 {
            return None;
        }
        visited |= frontier;
        frontier = spread(frontier) & !visited;
        steps += 1;
    }
    Some(steps)
}

/// The squares of the tile that are one move from any of `knights`.
fn spread(knights: u64) -> u64 {
    let sideways = |columns: i64| {
        tile::move_right(knights, columns).0 | tile::move_right(knights, 8 - columns).1
    };
    let (one, two) = (sideways(1), sideways(2));
    one << 16 | one >> 16 | two << 8 | two >> 8
}
