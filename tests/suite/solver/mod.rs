//! The library, held against the naive search and published figures.

mod blocked;
pub mod exhaustive;
mod halfway;
mod limits;
mod open;
mod published;
mod queue;

use knight_steps::internals::{steps_of_batch, Batch};
use knight_steps::{Board, Engine, Solver, Square};

use crate::naive;

/// A size, a start and a target.
pub type Pair = ((i64, i64), (i64, i64), (i64, i64));

const SEARCHES: [Engine; 4] = [Engine::Auto, Engine::Bfs, Engine::BfsFull, Engine::Queue];
const ENGINES: [Engine; 5] =
    [Engine::Auto, Engine::Bfs, Engine::BfsFull, Engine::Formula, Engine::Queue];
/// Those that can be asked millions of questions.
const QUICK: [Engine; 3] = [Engine::Bfs, Engine::BfsFull, Engine::Formula];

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
        let wanted = || squares(rows, columns).map(|to| (to, naive::lookup(&expected, to)));
        assert!(map.iter().eq(wanted()), "{context}");
        assert!(wanted().all(|(to, steps)| map.steps(to) == Ok(steps)), "{context}");
    }
}

/// Answers `pairs` on open boards all at once, as the fast path does.
fn answer_batch(solver: &mut Solver, pairs: &[Pair]) -> Vec<Option<u64>> {
    let values = |&(size, from, to): &Pair| [size.0, size.1, from.0, from.1, to.0, to.1];
    let columns: [Vec<i64>; 6] =
        std::array::from_fn(|slot| pairs.iter().map(|pair| values(pair)[slot]).collect());
    let mut answers = vec![0; pairs.len()];
    let [rows, columns, kx, ky, tx, ty] = columns.each_ref().map(Vec::as_slice);
    steps_of_batch(solver, Batch { rows, columns, kx, ky, tx, ty }, &mut answers);
    answers.into_iter().map(|steps| u64::try_from(steps).ok()).collect()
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
