/// The next `count` characters of the input that are among `wanted`.
fn marks(input: &mut &str, count: i64, wanted: &str) -> Option<Vec<char>> {
    let mut rest = input.chars();
    let marks = (0..count).map(|_| rest.find(|&c| wanted.contains(c))).collect();
    *input = rest.as_str();
    marks
}
