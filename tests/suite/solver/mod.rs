//! The library, held against the naive search and published figures.

mod blocked;
mod exhaustive;
mod limits;
mod open;
mod published;
mod queue;

use knight_steps::{Board, Engine, Solver, Square};

use crate::naive;

const SEARCHES: [Engine; 3] = [Engine::Auto, Engine::Bfs, Engine::BfsFull];
const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Bfs, Engine::BfsFull, Engine::Formula];

fn squares(rows: i64, columns: i64) -> impl Iterator<Item = Square> + Clone {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Square::new(row, column)))
}

fn board_of(open: &[Vec<bool>]) -> Board {
    let (rows, columns) = (open.len() as i64, open[0].len() as i64);
    let mut board = Board::new(rows, columns).unwrap();
    for square in squares(rows, columns).filter(|at| !open[at.row as usize][at.column as usize]) {
        board.block(square).unwrap();
    }
    board
}

/// Checks each solver's steps and route to `targets`, and its whole map.
fn check_from(solvers: &mut [Solver], open: &[Vec<bool>], from: Square, targets: &[Square]) {
    let (board, expected) = (board_of(open), naive::search(open, from, None));
    let (rows, columns) = board.size().unwrap();
    for (index, solver) in solvers.iter_mut().enumerate() {
        let context = format!("solver {index} on {rows} x {columns} from {from:?}");
        for &to in targets {
            let steps = naive::lookup(&expected, to);
            assert_eq!(solver.steps(&board, from, to), Ok(steps), "{context} to {to:?}");
            let route = solver.route(&board, from, to).unwrap();
            assert_eq!(route.map(|it| count_moves(&board, &it, from, to)), steps, "{context}");
        }
        let map = solver.map(&board, from).unwrap();
        for to in squares(rows, columns) {
            assert_eq!(map.steps(to), Ok(naive::lookup(&expected, to)), "{context} to {to:?}");
        }
    }
}

/// Checks a route move by move.
fn count_moves(board: &Board, route: &[Square], from: Square, to: Square) -> u64 {
    assert_eq!((route[0], route[route.len() - 1]), (from, to));
    for pair in route.windows(2) {
        let (rows, columns) = (pair[0].row - pair[1].row, pair[0].column - pair[1].column);
        assert!((rows * columns).abs() == 2 && board.is_open(pair[1]), "illegal move {pair:?}");
    }
    route.len() as u64 - 1
}
