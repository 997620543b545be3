/// Whether a byte may stand between values. The last three are a byte-order mark's.
fn is_separator(byte: &u8) -> bool {
    (1..=b' ').contains(byte) || b",;()[]{}\"+\xEF\xBB\xBF".contains(byte)
}
