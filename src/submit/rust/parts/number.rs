/// The next number, or `None` once the input ends. Anything else makes the program fail.
fn number(input: &mut &[u8]) -> Option<i64> {
    let start = &input[input.iter().position(|byte| !is_separator(byte))?..];
    // The second sign is a typeset minus.
    let minus = ["-", "\u{2212}"].iter().find(|sign| start.starts_with(sign.as_bytes()));
    let start = &start[minus.map_or(0, |sign| sign.len())..];
    let (digits, rest) = start.split_at(start.iter().take_while(|it| it.is_ascii_digit()).count());
    let value: i64 = std::str::from_utf8(digits).unwrap().parse().expect("a number is due");
    assert!(value <= 10i64.pow(18) && rest.iter().take(1).all(is_separator));
    *input = rest;
    Some(if minus.is_some() { -value } else { value })
}
