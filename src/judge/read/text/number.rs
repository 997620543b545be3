//! Reads a number exactly, with no floating point in between (rule 1).

use crate::solver::MAX_SIDE;

/// Why a token that starts like a number is none.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Mistyped,
    Fraction,
    /// As in `1.000`.
    MayBeThousands,
    /// As in `1.23457E+11`, which is how a spreadsheet saves 123456789012.
    MayBeRounded,
    TooLarge,
}

impl Flaw {
    /// What a message says after the token.
    pub fn describe(self) -> &'static str {
        match self {
            Flaw::Mistyped => "",
            Flaw::Fraction => ", which is not a whole number",
            Flaw::MayBeThousands => {
                ", whose point may be a thousands mark; write the number with no point"
            }
            Flaw::MayBeRounded => ", which may be rounded; write the number with all its digits",
            Flaw::TooLarge => ", which is past the limit of 10^18",
        }
    }
}

/// The whole number that `token` spells, such as `-7`, `6.0` or `1e9`. It is absent if the token
/// does not even start like a number.
pub fn parse(token: &str) -> Option<Result<i64, Flaw>> {
    if let Ok(number @ 0..=MAX_SIDE) = token.parse() {
        return Some(Ok(number));
    }
    // The second is the minus of typeset text.
    let (sign, unsigned) = match token.strip_prefix(['-', '\u{2212}']) {
        Some(unsigned) => (-1, unsigned),
        None => (1, token.strip_prefix('+').unwrap_or(token)),
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let starts_well = unsigned.strip_prefix('.').unwrap_or(unsigned).starts_with(is_digit);
    starts_well.then(|| Ok(sign * parse_unsigned(unsigned)?))
}

fn parse_unsigned(text: &str) -> Result<i64, Flaw> {
    if are_digits(text) {
        return scaled(text, 0);
    }
    let (decimal, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    // A point needs a digit on each side, since `1.` may be the number of a line.
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, "0"));
    let exponent_digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if ![whole, fraction, exponent_digits].into_iter().all(are_digits) {
        return Err(Flaw::Mistyped);
    }
    if decimal == text && fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
        return Err(Flaw::MayBeThousands);
    }
    let huge = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let exponent = i64::from(exponent.parse().unwrap_or(huge));
    let digits_left_out = exponent - fraction.len() as i64;
    let number = scaled(&[whole, fraction].concat(), digits_left_out)?;
    if fraction.len() >= 2 && digits_left_out > 0 {
        return Err(Flaw::MayBeRounded);
    }
    Ok(number)
}

/// `digits` times ten to the power of `exponent`.
fn scaled(digits: &str, exponent: i64) -> Result<i64, Flaw> {
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = exponent + (digits.len() - significant.len()) as i64;
    if zeros < 0 {
        return Err(Flaw::Fraction);
    }
    let power = u32::try_from(zeros).ok().and_then(|zeros| 10i64.checked_pow(zeros));
    let value = power.and_then(|power| significant.parse::<i64>().ok()?.checked_mul(power));
    value.filter(|&value| value <= MAX_SIDE).ok_or(Flaw::TooLarge)
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `token` could follow a thousands mark, as `200` and `200.0` could.
pub fn is_group_of_three(token: &str) -> bool {
    let whole = token.split('.').next().unwrap_or(token);
    whole.len() == 3 && are_digits(whole)
}
