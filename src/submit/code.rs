//! Joins, wraps and nests lines of code, in any language.

use std::cell::RefCell;

use crate::listing::Listed;

/// A phrase is no wider than this, which leaves room to indent it within 100 columns.
pub const WIDTH: usize = 88;
/// A statement goes on the line of its `if` only if they are shorter than this together.
const MAX_JOINED: usize = 80;

/// The lines that import what the phrases and parts use.
#[derive(Default)]
pub struct Imports(RefCell<Vec<String>>);

impl Imports {
    pub fn add(&self, line: &str) {
        // Python's custom is to put `from` last.
        let order = |line: &str| line.starts_with("from ");
        let mut all = self.0.borrow_mut();
        if let Err(place) = all.binary_search_by(|it| (order(it), &**it).cmp(&(order(line), line)))
        {
            all.insert(place, line.to_string());
        }
    }

    /// Each once and in order, and then a blank line.
    pub fn text(&self) -> String {
        let all = self.0.borrow();
        all.join("\n") + if all.is_empty() { "" } else { "\n\n" }
    }
}

/// Joins phrases. An empty one is left out.
pub fn lines<T: AsRef<str>>(phrases: impl IntoIterator<Item = T>) -> String {
    let phrases = phrases.into_iter().listed();
    phrases.iter().map(T::as_ref).filter(|it| !it.is_empty()).listed().join("\n")
}

/// `code`, one level deeper.
pub fn indented(code: &str) -> String {
    let indent = |line: &str| format!("{}{line}", if line.is_empty() { "" } else { "    " });
    code.lines().map(indent).listed().join("\n")
}

/// `head`, and then `body` in braces.
pub fn braced(head: &str, body: &str) -> String {
    format!("{head} {{\n{}\n}}", indented(body))
}

/// `head`, and then `body`. One short statement needs no braces.
pub fn under(head: &str, body: &str) -> String {
    let is_short = body.lines().count() == 1 && head.len() + body.len() < MAX_JOINED;
    if is_short {
        format!("{head} {body}")
    } else {
        braced(head, body)
    }
}

/// How the terms of a list or of a sum are joined.
#[derive(Clone, Copy)]
pub struct Joint {
    /// What follows each term but the last, and what comes before each but the first.
    after: &'static str,
    before: &'static str,
}

pub const COMMA: Joint = Joint { after: ",", before: "" };

/// An operator, given with the space after it.
pub const fn operator(before: &'static str) -> Joint {
    Joint { after: "", before }
}

/// `head`, the joined `terms` and `tail`. A term that would pass `width` starts a new line.
pub fn wrapped(head: &str, terms: &[String], joint: Joint, tail: &str, width: usize) -> String {
    let (mut done, mut line) = (String::new(), head.to_string());
    for (index, term) in terms.iter().enumerate() {
        let after = if index + 1 == terms.len() { tail } else { joint.after };
        if index > 0 && line.len() + 1 + joint.before.len() + term.len() + after.len() > width {
            done += &format!("{line}\n");
            line = format!("        {}", joint.before);
        } else if index > 0 {
            line += &format!(" {}", joint.before);
        }
        line += &format!("{term}{after}");
    }
    done + &line + if terms.is_empty() { tail } else { "" }
}

/// `left = right`, on two lines if one would be too wide.
pub fn assignment(left: &str, right: &str) -> String {
    match left.len() + " = ".len() + right.len() > WIDTH {
        true => format!("{left} =\n{}", indented(right)),
        false => format!("{left} = {right}"),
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
