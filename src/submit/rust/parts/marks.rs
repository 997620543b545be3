/// The next `count` bytes of the input that are among `wanted`.
fn marks(input: &mut &[u8], count: i64, wanted: &[u8]) -> Option<Vec<u8>> {
    let mut rest = input.iter();
    let marks = (0..count).map(|_| rest.find(|it| wanted.contains(it)).copied()).collect();
    *input = rest.as_slice();
    marks
}
