//! Submissions: a `main` that is written for the layout, a few lines of I/O, and an algorithm.
//!
//! What a submission must do is decided once. The [`plan`] picks the algorithm and says what can be
//! left out. The [`script`] builds `main` from a language's [`phrases`], and [`answer`] and
//! [`print`](mod@print) write its last lines. The parts that `main` calls are files of real code,
//! each with its [`edit`]s.
//!
//! A language is a variant of [`Language`], and a folder with its phrase book and its parts. Only
//! Rust can also ship the binary's own searches.
//!
//! A submission reads what judges write, and no more. It skips separators and a UTF-8 byte-order
//! mark. Anything else where a value is due makes it fail. So does a side past its limit, or a
//! square that the board cannot grow to hold. It is always lenient, because its user cannot see the
//! hidden tests.

mod answer;
mod code;
mod cpp;
mod edit;
mod faults;
mod java;
mod language;
mod phrases;
mod plan;
mod print;
mod python;
mod rust;
mod script;

pub use language::{Language, LANGUAGES};
use phrases::PhraseBook;
pub use plan::{Plan, Refusal};
use script::Script;

/// The whole source, after a `header` of comments.
pub fn write(plan: &Plan<'_>, header: &str) -> String {
    let is_wide = plan.is_wide();
    let book: &dyn PhraseBook = match plan.language {
        Language::Rust => &rust::Rust,
        Language::Cpp => &cpp::Cpp { is_wide },
        Language::Java => &java::Java { is_wide, function: plan.function },
        Language::Python => &python::Python,
    };
    let script = Script::new(plan, book);
    let main = script.main(&answer::answer(&script)) + "\n";
    let source = book.arrange(main, script.readers(), answer::algorithms(&script));
    format!("{header}\n{}", code::with_imports_first(&source))
}
