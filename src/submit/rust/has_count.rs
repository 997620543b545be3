/// Without a count, the first line with two numbers or more ends on a case's third or fifth.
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
