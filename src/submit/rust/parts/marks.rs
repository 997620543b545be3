/// The next `count` squares of a grid. Each must be a `wanted` mark.
fn marks(input: &mut &[u8], count: i64, wanted: &[u8]) -> Option<Vec<u8>> {
    let mut rest = input.iter();
    let mut found = Vec::new();
    for _ in 0..count {
        let mark = rest.find(|byte| wanted.contains(byte) || !is_separator(byte))?;
        assert!(wanted.contains(mark), "a mark is due");
        found.push(*mark);
    }
    *input = rest.as_slice();
    Some(found)
}
