//! The text that a submission's `main` needs, found by following the names that it uses.

macro_rules! texts {
    ($folder:literal: $($path:literal),*) => {
        &[$(($path, include_str!(concat!($folder, $path, ".rs")))),*]
    };
}

/// Each comes before any that it calls.
const FUNCTIONS: &[(&str, &str)] = texts!("io/": "has_count", "square", "number", "marks", "name");
/// In the order that they are best read, which has each before any that it uses.
const MODULES: &[(&str, &str)] = texts!("../../search/":
    "band/levels", "band/search", "band/strip",
    "tiles/levels", "tiles/table", "tiles/search", "tiles/tiling", "tiles/bitboard",
    "queue_route", "queue", "route", "rectangle", "formula"
);

/// `main`, followed by the functions and modules that it calls, and those that they use.
pub fn complete(mut source: String) -> String {
    let main = source.clone();
    for (name, text) in FUNCTIONS {
        if mentions(&source, &format!("{name}(")) {
            source += &format!("\n{text}");
        }
    }
    let (mut used, mut open_folder) = (Vec::new(), "");
    for (path, text) in MODULES {
        let (folder, name) = path.split_once('/').unwrap_or(("", path));
        if !mentions(&main, &format!("{}::", path.replace('/', "::")))
            && !used.contains(&(folder, name))
        {
            continue;
        }
        let imports = text.lines().filter_map(|line| line.strip_prefix("use super::"));
        used.extend(imports.filter_map(|it| it.split([':', ';']).next()).map(|it| (folder, it)));
        if folder != open_folder {
            source += if open_folder.is_empty() { "" } else { "}\n" };
            source += &if folder.is_empty() { String::new() } else { format!("\nmod {folder} {{") };
            open_folder = folder;
        }
        source += &format!("\npub mod {name} {{\n{text}}}\n");
    }
    source + if open_folder.is_empty() { "" } else { "}\n" }
}

/// Whether `code` has `name` at the start of a word.
fn mentions(code: &str, name: &str) -> bool {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    code.match_indices(name).any(|(at, _)| !code[..at].ends_with(is_in_word))
}
