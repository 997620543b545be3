// Calls a LeetCode solution on each case of standard input.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    while let (Some(x), Some(y)) = (numbers.next(), numbers.next()) {
        println!("{}", Solution::min_knight_moves(x, y));
    }
}
