//! Reads a board that is drawn a row to a line.

use crate::judge::error::{Fault, Kind, TextError};
use crate::judge::layout::slot::Piece;
use crate::judge::layout::{Marks, Word};
use crate::judge::read::fast::grid_row::{self, Pieces, CHUNK};
use crate::judge::read::text::MAX_LINE;
use crate::judge::read::values::ValueReader;
use crate::solver::{Board, Engine, Size, Square};
use crate::wording::{plural, quote};

pub struct GridReader<'a> {
    marks: &'a Marks,
    /// A bit for each blocked square of one row.
    blocked: Vec<u8>,
}

impl<'a> GridReader<'a> {
    pub fn new(marks: &'a Marks) -> GridReader<'a> {
        GridReader { marks, blocked: Vec::new() }
    }

    /// Blocks the squares of `board` that the grid marks so, and shows `place` the square of each
    /// piece. The `engine` may refuse the board after its first row with a blocked square.
    pub fn read(
        &mut self,
        input: &mut ValueReader<'_>,
        board: &mut Board,
        engine: Engine,
        mut place: impl FnMut(Piece, Square),
    ) -> Result<(), TextError> {
        let marks = self.marks;
        let (rows, columns) = (board.sides().0, board.sides().1 as usize);
        self.blocked.resize(columns.next_multiple_of(CHUNK) / 8, 0);
        let mut pieces = Pieces::default();
        for row in 0..rows {
            while !input.take_clean_line(|line| {
                grid_row::scan(line, row, columns, marks, &mut self.blocked, &mut pieces)
            }) {
                // The scan may have found a piece before it gave up.
                pieces = pieces.map(|piece| piece.filter(|at| at.row < row));
                if !input.wait_for_line()? {
                    self.read_any_row(input, row, board.sides(), &mut pieces)?;
                    break;
                }
            }
            board.block_in_row(row, &self.blocked[..columns.div_ceil(8)]);
            engine
                .admit(board)
                .map_err(|refusal| Fault::new(Kind::Refused, input.line(), refusal.to_string()))?;
        }
        for (square, &(mark, piece)) in pieces.into_iter().zip(&marks.pieces) {
            let Some(square) = square else {
                let (mark, role) = (char::from(mark), Word::Name(piece).text());
                return Err(error(
                    input,
                    format!("no {mark} marks the {role} in rows 1 to {rows}"),
                ));
            };
            place(piece, square);
        }
        Ok(())
    }

    /// Reads a row however it is written, or says why it is no row.
    #[inline(never)]
    fn read_any_row(
        &mut self,
        input: &mut ValueReader<'_>,
        row: i64,
        size: Size,
        pieces: &mut Pieces,
    ) -> Result<(), TextError> {
        let (rows, columns) = (size.0, size.1 as usize);
        if !input.has_more()? {
            return Err(input.expected(&format!("row {} of {rows}", row + 1)));
        }
        let squares = gather_row(input, columns)?;
        find_pieces(&squares, row, columns, self.marks, pieces)
            .map_err(|cause| error(input, cause))?;
        for (bits, eight) in self.blocked.iter_mut().zip(squares.chunks(8)) {
            *bits =
                eight.iter().rfold(0, |bits, &it| bits << 1 | u8::from(it == self.marks.blocked));
        }
        Ok(())
    }
}

fn error(input: &ValueReader<'_>, cause: String) -> TextError {
    Fault::new(Kind::Unexpected, input.line(), cause).into()
}

/// A row is one token, or else all the tokens of its line.
fn gather_row(input: &mut ValueReader<'_>, columns: usize) -> Result<Vec<u8>, TextError> {
    let mut squares = input.text()?.to_vec();
    if squares.len() < columns {
        while squares.len() < MAX_LINE && input.has_more_on_line()? {
            squares.extend(input.text()?);
        }
    }
    Ok(squares)
}

/// Notes the pieces of a row, or says why it is no row.
fn find_pieces(
    squares: &[u8],
    row: i64,
    columns: usize,
    marks: &Marks,
    pieces: &mut Pieces,
) -> Result<(), String> {
    for (column, &mark) in squares.iter().enumerate() {
        if (mark == marks.open) | (mark == marks.blocked) {
            continue;
        }
        let place = || format!("row {}, column {}", row + 1, column + 1);
        let Some(piece) = marks.piece_of(mark) else {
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
    }
    if squares.len() != columns {
        let found = plural(squares.len() as u64, "square");
        return Err(format!(
            "row {}, {}, has {found}, but needs {columns}",
            row + 1,
            quote(squares)
        ));
    }
    Ok(())
}
