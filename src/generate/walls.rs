//! Draws the blocked squares of a case. Those of the knight and the target stay open.

use crate::generate::picker::{Picker, Shape};
use crate::judge::layout::slot::{Values, PIECES};
use crate::solver::{Board, Square};

/// The narrowest lane in which a knight can reach every square.
const LANE: i64 = 3;
/// The thinnest wall that a knight cannot jump.
const WALL: i64 = 2;
const DOOR: i64 = 4;

pub fn draw(picker: &mut Picker, values: &Values) -> Board {
    let (rows, columns) = values.size;
    let pieces = PIECES.map(|piece| values.square(piece));
    let blocked_in_eight = match picker.shape {
        Shape::Random => 2,
        Shape::Far => 0,
        Shape::Edges => picker.random.between(0, 4),
    };
    let mut board = Board::new(rows, columns).expect("a drawn size is within the limits");
    for row in 0..rows {
        let mut blocked = vec![0; (columns as usize).div_ceil(8)];
        for at in (0..columns).map(|column| Square::new(row, column)) {
            let is_blocked = !pieces.contains(&at)
                && match picker.shape {
                    Shape::Far => is_wall(at, rows, columns),
                    _ => picker.random.between(1, 8) <= blocked_in_eight,
                };
            blocked[at.column as usize / 8] |= u8::from(is_blocked) << (at.column % 8);
        }
        board.block_in_row(row, &blocked);
    }
    board
}

/// How many walls fit with a whole lane below each.
fn walls(rows: i64) -> i64 {
    (rows - LANE).max(0) / (LANE + WALL)
}

/// The walls have their doors on the right and on the left by turns.
fn is_wall(at: Square, rows: i64, columns: i64) -> bool {
    let wall = at.row / (LANE + WALL);
    let depth = at.row % (LANE + WALL);
    let from_door = if wall % 2 == 0 { columns - 1 - at.column } else { at.column };
    wall < walls(rows) && depth >= LANE && from_door >= DOOR
}

/// The lane starts at the first square.
pub fn end_of_the_lane(rows: i64, columns: i64) -> Square {
    Square::new(rows - 1, if walls(rows) % 2 == 0 { columns - 1 } else { 0 })
}
