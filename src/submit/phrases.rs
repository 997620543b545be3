//! How a language spells the phrases of a submission, as its `phrases.txt` has them.
//!
//! There, `@ NAME: PARAMETERS` starts a phrase and `@@` a heading. In a phrase or a C++ file,
//! `$name` stands for a parameter or a shared value, and a line that they leave blank is dropped.

use std::collections::HashMap;

pub struct Phrases {
    pub text: &'static str,
    /// The values that every phrase may use.
    pub shared: HashMap<&'static str, String>,
}

impl Phrases {
    pub fn say(&self, phrase: &str, arguments: &[&str]) -> String {
        for entry in self.text.split("\n@ ") {
            let (heading, text) = entry.split_once('\n').unwrap_or((entry, ""));
            let (name, parameters) = heading.split_once(": ").unwrap_or((heading, ""));
            if name == phrase {
                let text = text.split("\n@@").next().unwrap_or(text).trim_end();
                return self
                    .fill(text, parameters.split(' ').zip(arguments.iter().copied()).collect());
            }
        }
        unreachable!("the plan needs {phrase:?}, which its language lacks")
    }

    /// Values are put in once and never searched, so a user's `$` stays text.
    pub fn fill(&self, text: &str, arguments: HashMap<&str, &str>) -> String {
        let fill_line = |line: &str| {
            let mut pieces = line.split('$');
            let mut filled = pieces.next().unwrap_or("").to_string();
            for piece in pieces {
                let rest = piece.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
                let name = &piece[..piece.len() - rest.len()];
                filled += arguments.get(name).copied().unwrap_or_else(|| &self.shared[name]);
                filled += rest;
            }
            (line.is_empty() || !filled.trim().is_empty()).then_some(filled)
        };
        text.lines().filter_map(fill_line).collect::<Vec<_>>().join("\n")
    }
}

/// Indents each line by the blocks that are open. Imports stay at the margin.
pub fn indent(code: &str) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for line in code.lines().map(str::trim) {
        depth -= usize::from(line.starts_with('}'));
        let is_at_margin =
            line.is_empty() || ["#", "use ", "public:"].iter().any(|it| line.starts_with(it));
        text += &format!("{}{line}\n", "    ".repeat(if is_at_margin { 0 } else { depth }));
        depth += usize::from(line.ends_with('{'));
    }
    text
}
