/// Whether the input starts with the number of cases. Look at the first line with two numbers or
/// more: if there is no such count, that line ends on the third or fifth number of a case.
fn has_count(text: &str) -> bool {
    let counts = text.lines().map(|line| line.split_whitespace().count());
    let short_lines = counts.clone().take_while(|&count| count < 2).count();
    let read: usize = counts.take(short_lines + 1).sum();
    read % 5 != 0 && read % 5 != 3
}
