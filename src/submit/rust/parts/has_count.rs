/// Whether the number of cases comes first. A case has five numbers, so without that count, the
/// first line that has two or more ends on the third or fifth number of a case.
fn has_count(input: &[u8]) -> bool {
    let mut read = 0;
    for mut line in input.split(|&byte| byte == b'\n' || byte == b'\r') {
        let numbers = std::iter::from_fn(|| number(&mut line)).count();
        read += numbers;
        if numbers >= 2 {
            break;
        }
    }
    read % 5 != 0 && read % 5 != 3
}
