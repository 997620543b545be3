/// The column that the next letter names. It skips the hyphen of e2-e4.
fn letter(input: &mut &[u8]) -> Option<i64> {
    let at = input.iter().position(|byte| !is_separator(byte) && *byte != b'-')?;
    let letter = input[at].to_ascii_lowercase();
    assert!(letter.is_ascii_lowercase(), "a letter is due");
    *input = &input[at + 1..];
    Some(i64::from(letter - b'a'))
}
