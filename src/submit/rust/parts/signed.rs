/// The next number with its sign, which may be a typeset minus.
fn signed(input: &mut &[u8]) -> Option<i64> {
    let before = &input[..input.iter().position(u8::is_ascii_digit)?];
    let is_negative = before.ends_with(b"-") || before.ends_with("\u{2212}".as_bytes());
    number(input).map(|value| if is_negative { -value } else { value })
}
