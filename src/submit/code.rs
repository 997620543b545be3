//! Joins and nests lines of code, in any language.

/// Two phrases share a line only if they are shorter than this, which leaves room to indent it.
const MAX_JOINED: usize = 80;

/// Joins phrases. An empty one is left out.
pub fn lines<T: AsRef<str>>(phrases: impl IntoIterator<Item = T>) -> String {
    let phrases = Vec::from_iter(phrases);
    Vec::from_iter(phrases.iter().map(T::as_ref).filter(|it| !it.is_empty())).join("\n")
}

/// `code`, one level deeper. Imports stay at the margin, where [`with_imports_first`] finds them.
pub fn indented(code: &str) -> String {
    let indent = |line: &str| {
        let margin = if line.is_empty() || is_import(line) { "" } else { "    " };
        format!("{margin}{line}")
    };
    Vec::from_iter(code.lines().map(indent)).join("\n")
}

/// `head`, and then `body` in braces.
pub fn braced(head: &str, body: &str) -> String {
    format!("{head} {{\n{}\n}}", indented(body))
}

/// The same, but one short statement needs no braces.
pub fn under(head: &str, body: &str) -> String {
    let is_short = body.lines().count() == 1 && head.len() + body.len() < MAX_JOINED;
    if is_short {
        format!("{head} {body}")
    } else {
        braced(head, body)
    }
}

/// Calls a function of two values until it has taken all the `terms`: `max(max(a, b), c)`.
pub fn in_pairs(function: &str, terms: &[String]) -> String {
    if let [term] = terms {
        return term.clone();
    }
    let (left, right) = terms.split_at(terms.len() / 2);
    format!("{function}({}, {})", in_pairs(function, left), in_pairs(function, right))
}

/// What makes a number count from 0.
pub fn less_1_if(counts_from_1: bool) -> &'static str {
    if counts_from_1 {
        " - 1"
    } else {
        ""
    }
}

/// Moves every import to the top, once.
pub fn with_imports_first(code: &str) -> String {
    let (mut imports, code): (Vec<&str>, Vec<&str>) =
        code.split_inclusive('\n').partition(|line| is_import(line));
    // Python's custom is to put `from` last.
    imports.sort_by_key(|&line| (line.starts_with("from "), line));
    imports.dedup();
    let gap = if imports.is_empty() { "" } else { "\n" };
    format!("{}{gap}{}", imports.concat(), code.concat())
}

fn is_import(line: &str) -> bool {
    ["#include ", "use std::", "import ", "from "].iter().any(|start| line.starts_with(start))
}
