//! Squares named as in chess: a letter for the file, and a number for the rank.

use crate::judge::answer::Case;
use crate::judge::error::{quote, Error};
use crate::judge::numbers;
use crate::judge::printer::Printer;
use crate::judge::session::Session;
use crate::solver::board::Board;
use crate::solver::square::Square;

/// The largest board whose files all have a letter.
pub const LETTERS: i64 = 26;

/// A square from `a1` to `z26`, in either case.
pub fn parse(word: &[u8]) -> Option<Square> {
    match word {
        [file, b'1'..=b'9', ..] if file.is_ascii_alphabetic() => {
            let rank = numbers::parse(&word[1..]).filter(|&rank| rank <= LETTERS)?;
            Some(Square::new(rank - 1, i64::from(file.to_ascii_lowercase() - b'a')))
        }
        _ => None,
    }
}

/// The name of a square whose file has a letter.
pub fn name(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square.column as u8), square.row + 1)
}

/// Prints the same name, without allocating.
pub fn spell(printer: &mut Printer<'_>, square: Square) {
    printer.text(&[b'a' + square.column as u8]);
    printer.signed(square.row + 1);
}

/// Reads two squares of 8 x 8.
pub fn read_case(session: &mut Session<'_>) -> Result<Case, Error> {
    let from = read_square(session, "the knight's square")?;
    let to = read_square(session, "the target square")?;
    let side = 8.max(side_holding(from)).max(side_holding(to));
    let board = Board::new(side, side).map_err(|refusal| session.error(refusal))?;
    Ok(Case { board, from, to })
}

fn side_holding(square: Square) -> i64 {
    square.row.max(square.column) + 1
}

fn read_square(session: &mut Session<'_>, role: &str) -> Result<Square, Error> {
    let square = match session.scanner.take(parse)? {
        Some(square) => square,
        None => return Err(session.expected(&format!("{}, from a1 to h8", role), hint)),
    };
    if side_holding(square) > 8 {
        let found = quote(name(square).as_bytes());
        session.tolerate(format!("{} is {}, but the board runs from a1 to h8", role, found))?;
    }
    Ok(square)
}

fn hint(word: &[u8]) -> &'static str {
    numbers::parse(word)
        .map_or("", |_| "; `knight-steps formats` lists the formats that read numbers")
}
