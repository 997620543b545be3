//! Reads a board drawn as rows of `.` (open), `#` (blocked) and one `K` (the knight).

use std::convert::TryInto;

use crate::judge::error::{plural, quote, Error};
use crate::judge::scanner::ends_line;
use crate::judge::session::Session;
use crate::solver::blocking;
use crate::solver::board::Board;
use crate::solver::square::Square;

/// Reads a row for each of `board`'s, blocks its squares, and returns the knight's.
pub fn read(session: &mut Session<'_>, board: &mut Board) -> Result<Square, Error> {
    let mut knight = None;
    let mut blocked = vec![0; (board.columns as usize + 7) / 8];
    for row in 0..board.rows {
        if !read_plain_row(session, board.columns as usize, &mut blocked)? {
            let checked = check_row(session.scanner.peek_word()?, row, board, &mut knight);
            checked.map_err(|cause| session.error(cause))?;
            pack(&session.scanner.buffer.ready()[..board.columns as usize], &mut blocked);
            session.scanner.buffer.consume(board.columns as usize);
        }
        blocking::block_in_row(board, row, &blocked);
        session.admit(board)?;
    }
    let last = board.rows;
    knight.ok_or_else(|| session.error(format!("no K marks the knight in rows 1 to {}", last)))
}

/// The fast path: takes a row that is all at hand, holds only `.` and `#`, and ends its line.
fn read_plain_row(
    session: &mut Session<'_>,
    len: usize,
    blocked: &mut [u8],
) -> Result<bool, Error> {
    session.scanner.skip_to_word()?;
    let buffer = &mut session.scanner.buffer;
    if !buffer.ready().get(len).map_or(false, |&byte| ends_line(byte)) {
        return Ok(false);
    }
    let row = &buffer.ready()[..len];
    // Without an early exit, the compiler checks sixteen bytes at once.
    if row.iter().fold(0, |odd, &byte| odd | u8::from((byte != b'.') & (byte != b'#'))) != 0 {
        return Ok(false);
    }
    pack(row, blocked);
    buffer.mark();
    buffer.consume(len);
    Ok(true)
}

/// Finds the knight if it is in `word`, or says why that is no row of `board`.
fn check_row(
    word: &[u8],
    row: i64,
    board: &Board,
    knight: &mut Option<Square>,
) -> Result<(), String> {
    if word.is_empty() {
        return Err(format!(
            "expected row {} of {}, but found the end of the input",
            row + 1,
            board.rows
        ));
    }
    for (column, &byte) in word.iter().enumerate().filter(|it| (*it.1 != b'.') & (*it.1 != b'#')) {
        let place = format!("row {}, column {}", row + 1, column + 1);
        if byte != b'K' {
            let found: String = String::from_utf8_lossy(&word[column..]).chars().take(1).collect();
            return Err(format!(
                "{} is {}, but a square is one of . # K",
                place,
                quote(found.as_bytes())
            ));
        }
        if let Some(first) = knight.replace(Square::new(row, column as i64)) {
            return Err(format!("{} is a second K; the first is in row {}", place, first.row + 1));
        }
    }
    if word.len() != board.columns as usize {
        let found = plural(word.len() as u64, "square");
        return Err(format!(
            "row {}, {}, has {}, but needs {}",
            row + 1,
            quote(word),
            found,
            board.columns
        ));
    }
    Ok(())
}

/// Sets a bit for each `#` of a valid row.
fn pack(row: &[u8], blocked: &mut [u8]) {
    // Of `.`, `#` and `K`, only `#` has bit 3 clear. The product gathers that bit of each byte.
    let gather = |eight: [u8; 8]| {
        let marks = !u64::from_le_bytes(eight) & 0x0808_0808_0808_0808;
        (marks.wrapping_mul(0x0102_0408_1020_4080 >> 3) >> 56) as u8
    };
    for (eight, bits) in row.chunks_exact(8).zip(blocked.iter_mut()) {
        *bits = eight.try_into().map_or(0, gather);
    }
    let rest = row.chunks_exact(8).remainder();
    if !rest.is_empty() {
        let mut eight = [b'.'; 8];
        eight[..rest.len()].copy_from_slice(rest);
        blocked[row.len() / 8] = gather(eight);
    }
}
