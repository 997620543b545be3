//! How a language spells the phrases of a submission, as its `phrases.txt` has them.
//!
//! There, `@ NAME` starts a phrase and `@@` a heading. In a phrase or a C++ file, `$name` stands for
//! a value, and a line that its values leave blank is dropped.

use crate::submit::Language;

pub struct Phrases {
    text: &'static str,
    /// The values that every phrase may use.
    values: Vec<(&'static str, String)>,
}

impl Phrases {
    pub fn of(language: Language) -> Phrases {
        let text = match language {
            Language::Rust => include_str!("rust/phrases.txt"),
            Language::Cpp => include_str!("cpp/phrases.txt"),
        };
        Phrases { text, values: Vec::new() }
    }

    pub fn define(&mut self, name: &'static str, value: impl ToString) {
        self.values.push((name, value.to_string()));
    }

    pub fn say(&self, phrase: &str) -> String {
        self.say_with(phrase, &[])
    }

    pub fn say_with(&self, phrase: &str, values: &[(&str, &str)]) -> String {
        let mut entries = self.text.split("\n@ ").map(|it| it.split_once('\n').unwrap_or((it, "")));
        let Some((_, text)) = entries.find(|(name, _)| *name == phrase) else {
            unreachable!("the plan needs {phrase:?}, which its language lacks");
        };
        self.fill(text.split("\n@@").next().unwrap_or(text).trim_end(), values)
    }

    /// Values are put in once and never searched, so a user's `$` stays text.
    pub fn fill(&self, text: &str, values: &[(&str, &str)]) -> String {
        let fill_line = |line: &str| {
            let mut pieces = line.split('$');
            let mut filled = pieces.next().unwrap_or("").to_string();
            for piece in pieces {
                let rest = piece.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
                filled += self.value(&piece[..piece.len() - rest.len()], values);
                filled += rest;
            }
            (line.is_empty() || !filled.trim().is_empty()).then_some(filled)
        };
        text.lines().filter_map(fill_line).collect::<Vec<_>>().join("\n")
    }

    pub fn value<'a>(&'a self, name: &str, own: &[(&str, &'a str)]) -> &'a str {
        let shared = self.values.iter().map(|(name, value)| (*name, value.as_str()));
        let found = own.iter().copied().chain(shared).find(|(it, _)| *it == name);
        found.unwrap_or_else(|| unreachable!("no value is called {name}")).1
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
