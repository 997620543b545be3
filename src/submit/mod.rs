//! Submissions: a `main` that is written for the layout, a few lines of I/O, and an algorithm.
//!
//! What a submission must do is decided once. The [`plan`] picks the algorithm and says what can be
//! left out. The [`script`] builds `main` from a language's [`phrases`], and [`answer`] and
//! [`print`](mod@print) write its last lines. The [`parts`] that `main` calls are files of real
//! code.
//!
//! A language is a variant of [`Language`], and a folder with its phrase book and its parts. Only
//! Rust can also ship the binary's own searches.
//!
//! A submission reads words between white space, with its language's own library. A word that is
//! no number makes it fail, and so does a case that breaks its [`guard`]. A file may end early
//! between cases, or go on after the last, because its user cannot see the hidden tests.

mod answer;
mod code;
mod cpp;
mod guard;
mod java;
mod language;
mod operand;
mod parts;
mod phrases;
mod plan;
mod print;
mod python;
mod rust;
mod script;

use std::path::Path;

use code::Imports;
pub use language::{Language, LANGUAGES};
use phrases::PhraseBook;
pub use plan::{Obstacle, Plan};
use script::Script;

/// The whole source, after a `header` of comments. It compiles as the file `name`, if it has one.
pub fn write(plan: &Plan<'_>, header: &str, name: Option<&Path>) -> String {
    let imports = &Imports::default();
    let book: &dyn PhraseBook = match plan.language {
        Language::Rust => &rust::Rust { plan, imports },
        Language::Cpp => &cpp::Cpp { plan, imports },
        Language::Java => &java::Java { plan, imports, file: name },
        Language::Python => &python::Python { plan, imports },
    };
    let script = Script::new(plan, book);
    let main = script.main(&answer::answer(&script)) + "\n";
    let source = book.arrange(main, answer::algorithms(&script, imports));
    format!("{header}\n{}{source}", imports.text())
}
