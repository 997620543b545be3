//! Prints a distance map.

use crate::judge::error::Error;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::map::DistanceMap;
use crate::solver::square::Square;

/// A cell's text, padded to eight bytes of which the last holds its length.
type Cell = u64;

/// Prints the moves from `from` to every square of an open board. Each number is followed by
/// spaces: at least one, and enough to fill `width` columns.
pub fn print_map(
    session: &mut Session<'_>,
    board: &Board,
    from: Square,
    width: usize,
) -> Result<(), Error> {
    // Naming the type is what brings the map's file into a bundle.
    let map: DistanceMap =
        session.solver.map(board, from).map_err(|refusal| session.error(refusal))?;
    // No square of an open board takes more moves than two thirds of the long side, plus a few.
    let most = 2 * board.rows.max(board.columns) / 3 + 5;
    let cells: Vec<Cell> = (-1..=most).map(|steps| cell(steps, width)).collect();

    let mut line = vec![0; 8 * board.columns as usize];
    for row in 0..board.rows {
        let mut len = 0;
        map.visit_row(row, |entry| {
            let cell = cells[entry];
            line[len..len + 8].copy_from_slice(&cell.to_le_bytes());
            len += (cell >> 56) as usize;
        });
        session.printer().text(&line[..len]);
        session.printer().end_line()?;
    }
    Ok(())
}

fn cell(steps: i64, width: usize) -> Cell {
    let text = steps.to_string();
    let mut cell = [b' '; 8];
    cell[..text.len()].copy_from_slice(text.as_bytes());
    cell[7] = width.max(text.len() + 1) as u8;
    Cell::from_le_bytes(cell)
}
