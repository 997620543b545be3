/// A square's name in chess.
fn name((row, column): (i64, i64)) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}
