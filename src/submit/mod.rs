//! Submissions: a `main` that is written for the layout, a few lines of I/O, and an algorithm.
//!
//! What one must do is decided once. The [`plan`] picks the algorithm and says what can be left
//! out. The [`script`] puts `main` together from a language's [`phrases`], with [`answer`] for its
//! last lines, and adds the parts that those call, each with its [`edit`]s.
//!
//! A language is a folder, with its phrase book and its parts, and a variant of [`Language`]. The
//! plan knows what sets the two apart: only Rust can ship the binary's own searches, and C++ goes
//! no further than its judge does.
//!
//! Submissions read what judges write, and no more. They have no diagnostics, and are always
//! lenient, since their users cannot see the hidden tests.

mod answer;
mod cpp;
mod edit;
mod phrases;
mod plan;
mod rust;
mod script;

use phrases::PhraseBook;
pub use plan::{Language, Plan, Refusal};
use script::Script;

/// The whole source, after a `header` of comments.
pub fn write(plan: &Plan<'_>, header: &str) -> String {
    let book: &dyn PhraseBook = match plan.language {
        Language::Rust => &rust::Rust,
        Language::Cpp => &cpp::Cpp { is_wide: plan.is_wide() },
    };
    let script = Script::new(plan, book);
    let sections = book.arrange(indent(&script.main()), script.readers(), script.algorithms());
    format!("{header}\n{}", with_imports_first(&sections.join("\n")))
}

/// Indents each line by the blocks that are open. Imports stay at the margin.
fn indent(code: &str) -> String {
    let mut text = String::new();
    let mut depth = 0;
    for line in code.lines().map(str::trim) {
        depth -= usize::from(line.starts_with('}'));
        let is_at_margin = line.is_empty() || is_import(line) || line == "public:";
        // C++ goes on with a long choice on the next line.
        let levels =
            if is_at_margin { 0 } else { depth + usize::from(line.starts_with(['?', ':'])) };
        text += &format!("{}{line}\n", "    ".repeat(levels));
        depth += usize::from(line.ends_with('{'));
    }
    text
}

fn with_imports_first(code: &str) -> String {
    let (mut imports, code): (Vec<&str>, Vec<&str>) =
        code.split_inclusive('\n').partition(|line| is_import(line));
    imports.sort();
    imports.dedup();
    let gap = if imports.is_empty() { "" } else { "\n" };
    format!("{}{gap}{}", imports.concat(), code.concat())
}

fn is_import(line: &str) -> bool {
    line.starts_with("#include") || line.starts_with("use std::")
}
