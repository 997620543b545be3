//! Reads a board that is drawn a row to a line.

use std::array;

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::slot::Piece;
use crate::judge::layout::{Marks, Word};
use crate::judge::read::text::MAX_LINE;
use crate::judge::read::values::ValueReader;
use crate::search::simd::top_bits;
use crate::solver::{Board, Square};
use crate::wording::{plural, quote};

/// The squares that are compared with a mark at once.
const CHUNK: usize = 16;

/// Blocks the squares of `board` that the grid marks so, and returns the square of each of the
/// marks' pieces. `admit` may refuse the board after any row.
pub fn read(
    input: &mut ValueReader<'_>,
    marks: &Marks,
    board: &mut Board,
    admit: impl Fn(&Board, u64) -> Result<(), TextError>,
) -> Result<Vec<Square>, TextError> {
    let (rows, columns) = (board.sides().0, board.sides().1 as usize);
    let mut pieces = vec![None; marks.pieces.len()];
    let mut blocked = vec![0; columns.next_multiple_of(CHUNK) / 8];
    let mut squares = Vec::new();
    for row in 0..rows {
        let has_only_walls =
            |line: &[u8]| pack(line, columns, marks, &mut blocked).then_some(columns);
        if !input.take_clean_line(has_only_walls) {
            if !input.take_clean_line(|line| copy_clean_row(line, columns, marks, &mut squares)) {
                if !input.has_more()? {
                    return Err(input.expected(&format!("row {} of {rows}", row + 1)));
                }
                gather_row(input, columns, &mut squares)?;
            }
            let lifted = lift_pieces(&mut squares, row, columns, marks, &mut pieces);
            lifted.map_err(|cause| error(input, cause))?;
            squares.resize(8 * blocked.len(), marks.open);
            pack(&squares, columns, marks, &mut blocked);
        }
        board.block_in_row(row, &blocked[..columns.div_ceil(8)]);
        admit(board, input.line())?;
    }
    let found = |(square, &(mark, piece)): (Option<Square>, &(u8, Piece))| {
        let mark = char::from(mark);
        let role = Word::Name(piece).text();
        square
            .ok_or_else(|| error(input, format!("no {mark} marks the {role} in rows 1 to {rows}")))
    };
    pieces.into_iter().zip(&marks.pieces).map(found).collect()
}

fn error(input: &ValueReader<'_>, cause: String) -> TextError {
    Fault::new(Kind::Unexpected, input.line(), cause).into()
}

/// Copies the squares of a line that has pieces too, or a space after each square. Returns its length.
fn copy_clean_row(
    line: &[u8],
    columns: usize,
    marks: &Marks,
    squares: &mut Vec<u8>,
) -> Option<usize> {
    let is_spaced = *line.get(1)? == b' ';
    let row = line.get(..if is_spaced { 2 * columns - 1 } else { columns })?;
    squares.clear();
    if is_spaced {
        squares.extend(row.chunks(2).map(|pair| {
            if pair.get(1).is_none_or(|&it| it == b' ') {
                pair[0]
            } else {
                b' '
            }
        }));
    } else {
        squares.extend(row);
    }
    squares.iter().all(|&mark| marks.has(mark)).then_some(row.len())
}

/// A row is one token, or else all the tokens of its line.
fn gather_row(
    input: &mut ValueReader<'_>,
    columns: usize,
    squares: &mut Vec<u8>,
) -> Result<(), TextError> {
    squares.clear();
    squares.extend(input.text()?);
    if squares.len() < columns {
        while squares.len() < MAX_LINE && input.has_more_on_line()? {
            squares.extend(input.text()?);
        }
    }
    Ok(())
}

/// Notes the pieces of a row and leaves their squares open, or says why it is no row.
fn lift_pieces(
    squares: &mut [u8],
    row: i64,
    columns: usize,
    marks: &Marks,
    pieces: &mut [Option<Square>],
) -> Result<(), String> {
    let of_wrong_length = (squares.len() != columns).then(|| quote(&*squares));
    for column in 0..squares.len() {
        let mark = squares[column];
        if (mark == marks.open) | (mark == marks.blocked) {
            continue;
        }
        let place = || format!("row {}, column {}", row + 1, column + 1);
        let Some(piece) = marks.pieces.iter().position(|&(it, _)| it == mark) else {
            let found: String =
                String::from_utf8_lossy(&squares[column..]).chars().take(1).collect();
            let marks: String = marks.text().chars().flat_map(|mark| [' ', mark]).collect();
            return Err(format!("{} is {}, but a square is one of{marks}", place(), quote(found)));
        };
        if let Some(first) = pieces[piece].replace(Square::new(row, column as i64)) {
            let mark = char::from(mark);
            let row = first.row + 1;
            return Err(format!("{} is a second {mark}; the first is in row {row}", place()));
        }
        squares[column] = marks.open;
    }
    if let Some(as_written) = of_wrong_length {
        let found = plural(squares.len() as u64, "square");
        return Err(format!("row {}, {as_written}, has {found}, but needs {columns}", row + 1));
    }
    Ok(())
}

/// Sets a bit for each blocked square among the first `columns` of `line`, and tells whether all
/// the others are open. `line` must go on to the end of a chunk.
#[inline(always)]
fn pack(line: &[u8], columns: usize, marks: &Marks, blocked: &mut [u8]) -> bool {
    let Some(line) = line.get(..8 * blocked.len()) else { return false };
    let mut left = columns;
    for (chunk, bytes) in line.chunks_exact(CHUNK).zip(blocked.chunks_exact_mut(CHUNK / 8)) {
        let find =
            |mark: u8| top_bits(array::from_fn(|at| if chunk[at] == mark { 0xff } else { 0 }));
        let in_row = u16::MAX >> CHUNK.saturating_sub(left);
        let (open, walls) = (find(marks.open) & in_row, find(marks.blocked) & in_row);
        if open | walls != in_row {
            return false;
        }
        bytes.copy_from_slice(&walls.to_le_bytes());
        left = left.saturating_sub(CHUNK);
    }
    true
}
