//! Reads numbers, one at a time and with every check.

use crate::judge::error::Error;
use crate::judge::session::Session;
use crate::solver::error::MAX_SIDE;

/// The count of cases that starts a numeric format.
pub fn read_count(session: &mut Session<'_>) -> Result<u64, Error> {
    Ok(read_within(session, "the number of cases", 0, MAX_SIDE)? as u64)
}

/// The next number, which errors call `name`.
pub fn read(session: &mut Session<'_>, name: &str) -> Result<i64, Error> {
    if let Some((number, line)) = session.read_ahead.pop_front() {
        session.scanner.buffer.mark_line(line);
        return Ok(number);
    }
    match session.scanner.take(parse)? {
        Some(number) => Ok(number),
        None => Err(session.expected(&format!("a number for {}", name), hint)),
    }
}

/// The next number, which must be from `least` to `most`.
pub fn read_within(
    session: &mut Session<'_>,
    name: &str,
    least: i64,
    most: i64,
) -> Result<i64, Error> {
    let number = read(session, name)?;
    if number < least || number > most {
        let cause = format!("{} is {}, but it runs from {} to ", name, number, least);
        return Err(session.error(cause + &spell_limit(most)));
    }
    Ok(number)
}

/// A limit, as the other messages and the manual spell it.
fn spell_limit(limit: i64) -> String {
    match limit {
        MAX_SIDE => "10^18".to_string(),
        1000..=999_999 => format!("{},{:03}", limit / 1000, limit % 1000),
        _ => limit.to_string(),
    }
}

/// A whole number with an optional sign, at most 10^18 in size.
pub fn parse(word: &[u8]) -> Option<i64> {
    let (sign, digits) = split_sign(word);
    let mut value = 0;
    for &byte in digits {
        if !byte.is_ascii_digit() || value > MAX_SIDE / 10 {
            return None;
        }
        value = 10 * value + i64::from(byte - b'0');
    }
    Some(sign * value).filter(|_| !digits.is_empty() && value <= MAX_SIDE)
}

fn split_sign(word: &[u8]) -> (i64, &[u8]) {
    match word {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] => (1, digits),
        digits => (1, digits),
    }
}

/// Advice about a word that is not a number.
pub fn hint(word: &[u8]) -> &'static str {
    match split_sign(word).1 {
        [b'a'..=b'h', b'1'..=b'8'] | [b'A'..=b'H', b'1'..=b'8'] => {
            "; --format uva439 and --format nakanj read such squares"
        }
        digits @ [_, ..] if digits.iter().all(u8::is_ascii_digit) => {
            ", which is past the limit of 10^18"
        }
        _ => "",
    }
}
