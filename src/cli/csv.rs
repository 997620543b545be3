//! Puts users' text into CSV.

/// What a spreadsheet takes as the start of a formula, in ASCII and at full width.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A field that a spreadsheet will read as text, even one that splits lines at semicolons. Control
/// characters are escaped already.
pub fn text(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        format!("{}{part}", if start.starts_with(FORMULA_STARTS) { "'" } else { "" })
    };
    let text: String = text.split_inclusive(';').map(guard).collect();
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
