//! Writes a grid with blocked squares, a row at a time. The target, its first square, stays open.

use std::io::{self, Write};

use crate::cli::generate::picker::{Picker, Shape};
use crate::solver::square::Square;

/// The narrowest lane in which a knight can reach every square.
const LANE: i64 = 3;
/// The thinnest wall that a knight cannot jump.
const WALL: i64 = 2;
const DOOR: i64 = 4;

pub fn write(output: &mut impl Write, picker: &mut Picker) -> io::Result<()> {
    let side = picker.side();
    let (knight, blocked_in_eight) = match picker.shape {
        Shape::Random => (picker.square(side, side), 2),
        Shape::Far => (end_of_the_lane(side), 0),
        Shape::Edges => (picker.square(side, side), picker.random.between(0, 4)),
    };
    writeln!(output, "{side}")?;
    for row in 0..side {
        let squares = (0..side).map(|column| match Square::new(row, column) {
            at if at == knight => b'K',
            Square { row: 0, column: 0 } => b'.',
            at if picker.shape == Shape::Far && is_wall(at, side) => b'#',
            _ if picker.random.between(1, 8) <= blocked_in_eight => b'#',
            _ => b'.',
        });
        output.write_all(&squares.chain([b'\n']).collect::<Vec<u8>>())?;
    }
    Ok(())
}

/// How many walls fit with a whole lane below each.
fn walls(side: i64) -> i64 {
    (side - LANE).max(0) / (LANE + WALL)
}

/// The walls have their doors on the right and on the left by turns.
fn is_wall(at: Square, side: i64) -> bool {
    let (wall, depth) = (at.row / (LANE + WALL), at.row % (LANE + WALL));
    let from_door = if wall % 2 == 0 { side - 1 - at.column } else { at.column };
    wall < walls(side) && depth >= LANE && from_door >= DOOR
}

fn end_of_the_lane(side: i64) -> Square {
    Square::new(side - 1, if walls(side) % 2 == 0 { side - 1 } else { 0 })
}
