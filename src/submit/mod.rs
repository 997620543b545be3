//! Submissions: a `main` that is written for the layout, a few lines of I/O, and an algorithm.
//!
//! What one must do is decided once. The [`plan`] picks the algorithm and says what can be left
//! out, [`script`] puts `main` together from [`phrases`], and [`parts`] adds the files that the
//! plan names. A language is only a folder: how it spells each phrase, and those files.
//!
//! Submissions read what judges write, and no more. They have no diagnostics, and are always
//! lenient, since their users cannot see the hidden tests.

mod parts;
mod phrases;
mod plan;
mod script;

pub use plan::{Language, Plan};

/// Here only so that the compiler and the lints see them.
#[allow(dead_code)]
#[clippy::msrv = "1.48"]
mod rust {
    include!("rust/has_count.rs");
    include!("rust/letter.rs");
    include!("rust/marks.rs");
    include!("rust/number.rs");
    include!("rust/signed.rs");
}

/// The whole source, after a `header` of comments.
pub fn write(plan: &Plan<'_>, header: &str) -> String {
    let script = script::Script::new(plan);
    let (mut sections, main) = (parts::of(plan, &script.phrases), phrases::indent(&script.main()));
    match plan.language {
        Language::Rust => sections.insert(0, main),
        Language::Cpp => sections.push(main),
    }
    // Each phrase and file has the imports that it needs. They move to the top.
    let code = sections.join("\n");
    let is_import = |line: &&str| line.starts_with("#include") || line.starts_with("use std::");
    let (mut imports, code): (Vec<&str>, Vec<&str>) =
        code.split_inclusive('\n').partition(is_import);
    imports.sort();
    imports.dedup();
    imports.extend((!imports.is_empty()).then_some("\n"));
    format!("{header}\n{}{}", imports.concat(), code.concat())
}
