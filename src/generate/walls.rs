//! Draws the blocked squares of a case. Those of the knight and the target stay open.

use std::collections::HashSet;

use crate::generate::picker::{Picker, Shape};
use crate::judge::layout::slot::Values;
use crate::solver::{Board, Place, Size, Square};

/// The narrowest lane in which a knight can reach every square.
const LANE: i64 = 3;
/// The thinnest wall that a knight cannot jump.
const WALL: i64 = 2;
const DOOR: i64 = 4;
/// A maze keeps to so many rows and columns, since each square takes time and memory to plan.
const MAX_MAZE: i64 = 1000;

pub fn draw(picker: &mut Picker, values: &Values) -> Board {
    let (rows, columns) = values.size;
    let blocked_in_eight = match picker.shape {
        Shape::Random => 2,
        Shape::Far => 0,
        Shape::Edges => picker.random.between(0, 4),
    };
    board(values.size, |at| match picker.shape {
        _ if at == values.knight || at == values.target => false,
        Shape::Far => is_wall(at.into(), rows, columns),
        _ => picker.random.between(1, 8) <= blocked_in_eight,
    })
}

/// `is_blocked` is asked about each square once, row by row.
pub fn board((rows, columns): Size, mut is_blocked: impl FnMut(Place) -> bool) -> Board {
    let mut board = Board::new(rows, columns).expect("a drawn size is within the limits");
    for row in 0..rows {
        let mut blocked = vec![0; (columns as usize).div_ceil(8)];
        for column in 0..columns {
            blocked[column as usize / 8] |= u8::from(is_blocked((row, column))) << (column % 8);
        }
        board.block_in_row(row, &blocked);
    }
    board
}

/// A board whose open squares make a tree of moves, and the square that is furthest from `start`.
///
/// A depth-first search opens a square only if that makes no short cut. The route then visits about
/// a third of the board: 3,191 moves on 100 x 100.
pub fn maze(size: Size, start: Place) -> (Board, Place) {
    let room = Board::new(size.0.min(MAX_MAZE), size.1.min(MAX_MAZE)).expect("it has squares");
    let mut open = HashSet::from([Square::from(start)]);
    let mut route = vec![Square::from(start)];
    let (mut longest, mut end) = (1, start);
    while let Some(&at) = route.last() {
        let has_one_way_in = |it| room.neighbours(it).filter(|it| open.contains(it)).count() == 1;
        let next =
            room.neighbours(at).filter(|&it| !open.contains(&it) && has_one_way_in(it)).min();
        let Some(next) = next else {
            route.pop();
            continue;
        };
        open.insert(next);
        route.push(next);
        if route.len() > longest {
            (longest, end) = (route.len(), (next.row, next.column));
        }
    }
    (board(size, |at| !open.contains(&at.into())), end)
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
