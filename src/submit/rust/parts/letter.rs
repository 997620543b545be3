/// The column that the next letter of the input names.
fn letter(input: &[u8]) -> Option<i64> {
    let letter = input.iter().find(|it| it.is_ascii_alphabetic())?;
    Some(i64::from(letter.to_ascii_lowercase() - b'a'))
}
