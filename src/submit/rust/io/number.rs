/// The next number of the input. Whatever is no part of one is skipped.
fn number(input: &mut &str) -> Option<i64> {
    let (before, digits) = input.split_at(input.find(|c: char| c.is_ascii_digit())?);
    *input = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: i64 = digits[..digits.len() - input.len()].parse().ok()?;
    Some(if before.ends_with(&['-', '\u{2212}'][..]) { -number } else { number })
}
