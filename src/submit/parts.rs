//! The files that a plan names: its I/O, and its algorithm.

use crate::judge::{Cases, Word};
use crate::submit::phrases::Phrases;
use crate::submit::plan::Method;
use crate::submit::{Language, Plan};

/// The text of each of these files, by its name.
macro_rules! texts {
    ($folder:literal, $ending:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!($folder, $name, $ending)))),*]
    };
}

type Texts = &'static [(&'static str, &'static str)];

// Each list is in the order of a submission. C++ must define a function before it calls it.
const RUST_IO: Texts = texts!("rust/", ".rs": "has_count", "letter", "marks", "signed", "number");
const RUST_SEARCH: Texts = texts!("../search/", ".rs":
    "band/levels", "band/search", "band/strip",
    "tiles/levels", "tiles/table", "tiles/search", "tiles/tiling", "tiles/bitboard",
    "queue_route", "queue", "route", "rectangle", "formula"
);
const CPP: Texts = texts!("cpp/", ".cpp":
    "queue", "queue_map", "band", "formula", "rectangle", "number", "signed", "letter", "marks"
);

pub fn of(plan: &Plan<'_>, phrases: &Phrases) -> Vec<String> {
    let methods = [plan.method].into_iter().chain(plan.method_if_large);
    let names: Vec<&str> =
        methods.flat_map(|it| algorithm(plan, it).split(' ')).chain(io(plan)).collect();
    let named = |texts: Texts| texts.iter().filter(|(name, _)| names.contains(name));
    match plan.language {
        Language::Cpp => {
            named(CPP).map(|(_, text)| phrases.fill(text, Default::default()) + "\n").collect()
        }
        Language::Rust => {
            let modules = named(RUST_SEARCH).map(|(path, text)| as_module(path, text));
            named(RUST_IO).map(|(_, text)| text.to_string()).chain(modules).collect()
        }
    }
}

fn algorithm(plan: &Plan<'_>, method: Method) -> &'static str {
    let (is_cpp, is_map) = (plan.language == Language::Cpp, plan.layout.is_map);
    match (method, plan.with_route) {
        (Method::Queue, false) if is_cpp && is_map => "queue_map",
        (Method::Queue, false) => "queue",
        (Method::Queue, true) => "queue queue_route",
        (Method::Tiles, false) if is_map => "tiles/search tiles/tiling tiles/bitboard tiles/table",
        (Method::Tiles, false) => "tiles/search tiles/tiling tiles/bitboard",
        (Method::Tiles, true) => "tiles/search tiles/tiling tiles/bitboard tiles/levels route",
        (Method::Band, false) if is_cpp => "band",
        (Method::Band, false) => "band/search band/strip",
        (Method::Band, true) => "band/search band/strip band/levels route",
        (Method::Rectangle, false) => "rectangle formula",
        (Method::Rectangle, true) => "rectangle formula route",
        (Method::Formula, false) => "formula",
        (Method::Formula, true) => "formula route",
    }
}

fn io(plan: &Plan<'_>) -> impl Iterator<Item = &'static str> {
    let (layout, is_rust) = (plan.layout, plan.language == Language::Rust);
    let has_numbers = layout.words().any(|word| word != Word::Grid);
    let needs = [
        ("has_count", layout.quirks.cases == Cases::OptionalCount),
        ("letter", layout.is_named()),
        ("marks", layout.has(Word::Grid)),
        ("signed", plan.has_signs()),
        // Rust's `signed` calls it, and C++'s takes its place.
        ("number", has_numbers && (is_rust || !plan.has_signs())),
    ];
    let has_main = plan.function.is_none();
    needs.into_iter().filter_map(move |(name, is_needed)| (is_needed && has_main).then_some(name))
}

/// A file of `search` names only its siblings, so they need no folder round them.
fn as_module(path: &str, text: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    let indent = |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { "    " });
    format!("mod {name} {{\n{}}}\n", text.lines().map(indent).collect::<String>())
}
