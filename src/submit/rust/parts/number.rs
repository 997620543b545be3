/// The next number, or `None` once the input ends. Whatever is no part of a number is skipped.
fn number(input: &mut &[u8]) -> Option<i64> {
    let start = &input[input.iter().position(u8::is_ascii_digit)?..];
    let (digits, rest) = start.split_at(start.iter().take_while(|it| it.is_ascii_digit()).count());
    *input = rest;
    Some(digits.iter().fold(0, |value, digit| 10 * value + i64::from(digit - b'0')))
}
