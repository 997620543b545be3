//! Squares named as in chess: a letter for the file, and a number for the rank.

use crate::solver::Square;

/// The largest board whose files all have a letter.
pub const LETTERS: i64 = 26;

/// A square from `a1` to `z26`, in either case, that `text` starts with, and the length of its
/// name.
#[inline]
pub fn parse_prefix(text: &[u8]) -> Option<(Square, usize)> {
    let [file @ (b'a'..=b'z' | b'A'..=b'Z'), b'1'..=b'9', ..] = text else { return None };
    let digits = text[1..].iter().take(3).take_while(|byte| byte.is_ascii_digit());
    let (rank, len) =
        digits.fold((0, 1), |(rank, len), digit| (10 * rank + i64::from(digit - b'0'), len + 1));
    let square = Square::new(rank - 1, i64::from(file.to_ascii_lowercase() - b'a'));
    has_name(square).then_some((square, len))
}

/// The square that all of `text` names.
pub fn parse(text: &[u8]) -> Option<Square> {
    parse_prefix(text).filter(|&(_, len)| len == text.len()).map(|(square, _)| square)
}

pub fn has_name(square: Square) -> bool {
    (0..LETTERS).contains(&square.row) && (0..LETTERS).contains(&square.column)
}

/// The letter of a column that has one.
pub fn file(column: i64) -> u8 {
    b'a' + column as u8
}

/// The name of a square that has one.
pub fn name(square: Square) -> String {
    format!("{}{}", char::from(file(square.column)), square.row + 1)
}
