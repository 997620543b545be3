//! Names the class of a Java submission, so that its file compiles under any name.

use std::path::Path;

use crate::judge::formats::Function;
use crate::submit::code::Imports;
use crate::submit::plan::Plan;

/// The words that cannot name a class.
const RESERVED: &str = "_ abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface java long native new null package permits private protected public \
    record return sealed short static strictfp super switch synchronized this throw throws \
    transient true try var void volatile while yield";

/// The classes that a submission may use.
const LIBRARY: [(&str, &str); 3] = [
    ("java.io", "BufferedReader InputStreamReader IOException PrintWriter"),
    ("java.lang", "IllegalArgumentException Integer Long Math String StringBuilder System"),
    ("java.util", "Arrays BitSet StringTokenizer"),
];

/// The words before the class's body. Only a public class must be named as its `file` is.
pub fn head(plan: &Plan<'_>, file: Option<&Path>, imports: &Imports) -> String {
    let (usual, is_public) = match plan.function {
        None => ("Main", true),
        Some(function) => ("Solution", function == Function::InterviewBit),
    };
    let is_java = |file: &&Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("java"));
    let stem = file.filter(is_java).and_then(Path::file_stem).map(|it| it.to_string_lossy());
    let needs_own_name = plan.judge.is_some_and(|it| it.wants_public || it.keeps_file_name);
    let Some(stem) = stem.filter(|stem| stem != usual) else {
        return format!("{}class {usual}", if is_public { "public " } else { "" });
    };
    let is_in = |words: &str| words.split(' ').any(|word| word == stem);
    let is_identifier = stem.starts_with(|c: char| !c.is_ascii_digit())
        && stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    match LIBRARY.iter().find(|(_, classes)| is_in(classes)) {
        // With no import, `javac` would look for the class `Math` in `Math.java`.
        Some((package, _)) => {
            imports.add(&format!("import {package}.{stem};"));
            format!("class {usual}")
        }
        None if needs_own_name && is_identifier && !is_in(RESERVED) => {
            format!("public class {stem}")
        }
        None => format!("class {usual}"),
    }
}
