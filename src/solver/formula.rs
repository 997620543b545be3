//! The closed form: the fewest moves on any open board, in constant time.
//!
//! Let the two offsets be `far >= near`. A move gains at most 2 on `far` and at most 3 on
//! `far + near`, and it changes the square's colour. So it takes at least `far / 2` moves, at least
//! `(far + near) / 3`, and a number with the parity of `far + near`. The least such number is the
//! answer, except in the cases drawn here, where `K` is the knight and a digit is a target.
//!
//! ```text
//! Any board:         A corner and its      The corners of       The middle of three
//! (1, 0), (2, 2)     diagonal neighbour    a side of 4          rows, two apart
//!
//!     . . 4            +------             +---------+          -------------
//!     . . .            | K . .             | K . . 5 |            . . . . .
//!     K 3 .            | . 4 .             | . . . . |            . K . 4 .
//!                                                                 . . . . .
//!                                                               -------------
//! The middle         3 x 3: the centre     Two rows: only       One row:
//! of 3 x 4           is cut off            a zigzag             no move at all
//!
//! +---------+          +-------+           -----------------    -------------
//! | . . . . |          | - - - |             K - - - 2 - -        - - K - -
//! | . K 5 . |          | - K - |             - - 1 - - - 3      -------------
//! | . . . . |          | - - - |           -----------------
//! +---------+          +-------+
//! ```
//!
//! The tests hold this against a search on every pair of every rectangle up to 12 x 12, on narrow
//! boards up to 5 x 40, and on every offset up to 1000 x 1000.

use crate::solver::board::Board;
use crate::solver::square::Square;

/// The fewest moves between two squares of an open board.
#[inline]
pub fn steps(board: &Board, from: Square, to: Square) -> Option<u64> {
    let (rows, columns) = ((from.row - to.row).abs(), (from.column - to.column).abs());
    let (far, near) = (rows.max(columns) as u64, rows.min(columns) as u64);
    if far > 3 && board.rows.min(board.columns) > 2 {
        Some(lower_bound(far, near))
    } else {
        cramped_steps(board, from, to, far, near)
    }
}

fn lower_bound(far: u64, near: u64) -> u64 {
    let least = ((far + 1) / 2).max((far + near + 2) / 3);
    least + (least + far + near) % 2
}

/// Every exception: the squares are close, or the board is very narrow.
#[cold]
fn cramped_steps(board: &Board, from: Square, to: Square, far: u64, near: u64) -> Option<u64> {
    let (short, long) = (board.rows.min(board.columns), board.rows.max(board.columns));
    let on_edge = |at: i64, end: i64| at == board.first || at == end - 1;
    let in_corner = |at: Square| on_edge(at.row, board.rows) && on_edge(at.column, board.columns);
    let inside = |at: Square| !on_edge(at.row, board.rows) && !on_edge(at.column, board.columns);
    match (far, near) {
        (0, 0) => Some(0),
        _ if short == 1 => None,
        _ if short == 2 => Some(far / 2).filter(|steps| far % 2 == 0 && steps % 2 == near),
        _ if long == 3 && (inside(from) || inside(to)) => None,
        (1, 0) if (short, long) == (3, 4) && inside(from) && inside(to) => Some(5),
        (1, 0) => Some(3),
        (1, 1) if in_corner(from) || in_corner(to) => Some(4),
        (2, 0) if short == 3 && is_along_the_middle(board, from, to) => Some(4),
        (2, 2) => Some(4),
        (3, 0) if in_corner(from) && in_corner(to) => Some(5),
        _ => Some(lower_bound(far, near)),
    }
}

fn is_along_the_middle(board: &Board, from: Square, to: Square) -> bool {
    (board.rows, from.row, to.row) == (3, 1, 1)
        || (board.columns, from.column, to.column) == (3, 1, 1)
}
