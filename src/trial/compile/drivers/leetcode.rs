// Calls a LeetCode solution on each case of standard input.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    while let (Some(x), Some(y)) = (numbers.next(), numbers.next()) {
        println!("{}", Solution::min_knight_moves(x, y));
    }
}
