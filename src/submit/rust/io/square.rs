/// The next square of the input, named as in chess, as (row, column) from 0.
fn square(input: &mut &str) -> Option<(i64, i64)> {
    *input = &input[input.find(|c: char| c.is_ascii_alphabetic())?..];
    let file = input.as_bytes()[0].to_ascii_lowercase() - b'a';
    Some((number(input)? - 1, i64::from(file)))
}
