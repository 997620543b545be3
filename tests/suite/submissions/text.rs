//! What can be told of a submission without compiling it.

use std::fs;

use knight_steps::internals::formats::FORMATS;

use super::bundle;
use crate::process::{folder_with, run, run_in};
use crate::samples::project;

/// A web form can turn every line end into two bytes.
fn bytes_with_crlf(source: &str) -> usize {
    source.len() + source.lines().count()
}

#[test]
fn each_is_within_its_size_and_says_how_it_was_made() {
    for format in FORMATS {
        let layout = format.layout();
        let by_auto = match layout.fixed_board().and_then(|board| board.size()) {
            _ if layout.is_without_end() || layout.is_map => 7000,
            size if size.is_some() || layout.has_walls() => 5000,
            _ => 16_000,
        };
        let mut rows = vec![
            ("", by_auto),
            (" --engine queue", 5000),
            (" --engine formula", 7000),
            (" --language cpp", 5000),
        ];
        rows.extend(
            [" --engine bfs", " --engine bfs-full", " --path", " --engine bfs-full --path"]
                .map(|it| (it, 22_000)),
        );
        for (flags, most) in rows {
            let arguments = format!("bundle --format {}{flags}", format.name);
            let found = run(&arguments, "");
            if found.status == 0 {
                let source = found.stdout;
                assert!(
                    bytes_with_crlf(&source) <= most,
                    "{arguments}: {}",
                    bytes_with_crlf(&source)
                );
                assert!(
                    source.is_ascii() && source.contains(&format!("knight-steps {arguments}\n"))
                );
            } else {
                assert_eq!((found.status, found.stdout), (2, String::new()));
                let is_ordinary = !layout.is_map && !layout.has_walls() && !layout.is_without_end();
                assert!(!flags.is_empty() && !is_ordinary, "{arguments}");
            }
        }
    }
}

#[test]
fn main_comes_first_and_then_whole_files() {
    let source = bundle("");
    assert_eq!(source.lines().find(|line| line.contains("fn ")), Some("fn main() {"));
    for file in ["band/search", "band/strip", "formula"] {
        let text = fs::read_to_string(project().join(format!("src/search/{file}.rs"))).unwrap();
        assert!(source.contains(&text), "{file}");
    }
    assert_eq!(source.matches("pub mod ").count(), 3);
}

#[test]
fn output_goes_to_a_file() {
    let folder = folder_with("bundle-output", &[]);
    assert_eq!(run_in(&folder, "bundle --format cses3217 --output main.rs").success(), "");
    assert_eq!(fs::read_to_string(folder.join("main.rs")).unwrap(), bundle("--format cses3217"));
    run_in(&folder, "bundle --output gone/main.rs").assert_fails(
        1,
        "",
        "gone/main.rs: cannot write it",
    );
}
