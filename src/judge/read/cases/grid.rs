//! Reads a board that is drawn a row to a line.

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::slot::Piece;
use crate::judge::layout::{Marks, Word};
use crate::judge::read::text::{ends_line, Text, MAX_LINE};
use crate::judge::read::values::ValueReader;
use crate::solver::{Board, Square};
use crate::wording::{plural, quote};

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
    let mut blocked = vec![0; columns.div_ceil(8)];
    for row in 0..rows {
        // The first and last rows go the ordinary way, which sees where a case starts and ends.
        let text = input.plain_text().filter(|_| 0 < row && row + 1 < rows);
        if text.is_some_and(|text| take_clean_row(text, marks, columns, &mut blocked)) {
            input.note_skipped(1);
        } else {
            if !input.has_more()? {
                return Err(input.expected(&format!("row {} of {rows}", row + 1)));
            }
            let mut squares = gather_row(input, columns)?;
            let lifted = lift_pieces(&mut squares, row, columns, marks, &mut pieces);
            lifted.map_err(|cause| error(input, cause))?;
            pack(&squares, marks, &mut blocked);
        }
        board.block_in_row(row, &blocked);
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

/// Takes a line that is only open and blocked squares, as most are, straight from the buffer.
fn take_clean_row(text: &mut Text<'_>, marks: &Marks, columns: usize, blocked: &mut [u8]) -> bool {
    let ready = text.ready();
    let line_end = ready.iter().take_while(|&&byte| ends_line(byte)).count();
    let Some((row, rest)) = ready[line_end..].split_at_checked(columns) else { return false };
    let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
    let is_other = |&byte: &u8| u8::from((byte != marks.open) & (byte != marks.blocked));
    // Without an early exit, the compiler checks sixteen bytes at once.
    let is_clean = row.iter().fold(0, |any, byte| any | is_other(byte)) == 0
        && rest.get(spaces).is_some_and(|&byte| ends_line(byte))
        && !text.is_mid_line();
    if is_clean {
        pack(row, marks, blocked);
        text.skip_line(line_end, columns + spaces);
    }
    is_clean
}

/// A row is one token, or else all the tokens of its line.
fn gather_row(input: &mut ValueReader<'_>, columns: usize) -> Result<Vec<u8>, TextError> {
    let mut squares = input.text()?.as_bytes().to_vec();
    if squares.len() < columns {
        while squares.len() < MAX_LINE && input.has_more_on_line()? {
            squares.extend(input.text()?.bytes());
        }
    }
    Ok(squares)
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

/// Sets a bit for each blocked square of a row that has only open and blocked ones.
fn pack(row: &[u8], marks: &Marks, blocked: &mut [u8]) {
    // One bit in which the two marks differ tells them apart. The product gathers it from each
    // byte.
    let open = [marks.open; 8];
    let bit = (marks.open ^ marks.blocked).trailing_zeros();
    let gather = |eight: [u8; 8]| {
        let bits = (u64::from_le_bytes(eight) ^ u64::from_le_bytes(open)) >> bit;
        ((bits & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    for (eight, bits) in row.chunks_exact(8).zip(blocked.iter_mut()) {
        *bits = eight.try_into().map_or(0, gather);
    }
    let rest = row.chunks_exact(8).remainder();
    if !rest.is_empty() {
        let mut eight = open;
        eight[..rest.len()].copy_from_slice(rest);
        blocked[row.len() / 8] = gather(eight);
    }
}
