//! Every algorithm gives the same counts, so only a submission's text shows which it has. It cannot
//! have one that it never calls, since that would be a compiler's warning.

use crate::flags::{layout_of, value};

/// Each algorithm, and a line of its workings in each form that it can be shipped in.
const SIGNS: [(&str, &[&str]); 4] = [
    (
        "queue",
        &["queue.pop_front()", "squares.pop()", "queue.pop()", "head < tail", "queue.popleft()"],
    ),
    ("band", &["frontier << 13", "fn slide("]),
    ("tiles", &["fn expand("]),
    ("formula", &["+ 2) / 3", "+ 2) // 3"]),
];

/// The table in `bundle --help`.
pub fn expected(flags: &str) -> Vec<&'static str> {
    let layout = layout_of(flags);
    let is_rust = matches!(value(flags, "--language"), None | Some("rust"));
    let size = layout.fixed_board().and_then(|board| board.size());
    let is_closed =
        |(rows, columns): (i64, i64)| (rows, columns) == (8, 8) || rows.max(columns) > 1000;
    match value(flags, "--engine").unwrap_or("auto") {
        "auto" if layout.has_walls() => vec!["queue"],
        "auto" if layout.is_map || layout.is_without_end() || size.is_some_and(is_closed) => {
            vec!["formula"]
        }
        "auto" if !flags.contains("--layout") => vec!["band"],
        "auto" => vec!["band", "formula"],
        "queue" => vec!["queue"],
        "formula" => vec!["formula"],
        "bfs" if !layout.has_walls() && !layout.is_map => vec!["band"],
        "bfs" if !is_rust => vec!["queue"],
        _ => vec!["tiles"],
    }
}

#[track_caller]
pub fn assert_ships(flags: &str, source: &str) {
    let shipped = SIGNS.iter().filter(|(_, signs)| signs.iter().any(|it| source.contains(it)));
    assert_eq!(Vec::from_iter(shipped.map(|(name, _)| *name)), expected(flags), "{flags}");
}
