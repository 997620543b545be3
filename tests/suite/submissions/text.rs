//! What can be told of a submission without compiling it.

use std::collections::HashSet;
use std::fs;

use knight_steps::internals::layout::Cases;

use super::inputs::ODD_LAYOUTS;
use super::{bundle, random_layouts, with_engines, ENGINES};
use crate::breadth::thinned;
use crate::process::{folder_with, run, run_in};
use crate::samples::project;

const LANGUAGES: [&str; 4] = ["rust", "cpp", "java", "python"];

/// The smallest limit that a judge is known to have. A web form can make each line end two bytes.
#[test]
fn the_longest_fit_in_50_000_bytes() {
    let walls = "T knight blocked columns: rows grid=.# tx ty unreachable=impossible";
    for flags in [&format!("\"{walls}\" --engine bfs-full"), "\"T columns: rows knight tx ty\""] {
        let source = bundle(&format!("--layout {flags} --path"));
        assert!(source.len() + source.lines().count() <= 50_000 && source.is_ascii(), "{flags}");
    }
}

#[test]
fn each_says_how_it_was_made_and_any_largest_side() {
    for flags in ["--format gfg --engine queue --path", "--layout \"N grid\" --language cpp"] {
        assert_eq!(
            bundle(flags).lines().nth(1).unwrap(),
            format!("// Made by: knight-steps bundle {flags}")
        );
    }
    for (flags, has_limit) in [
        ("--format grasshopper", true),
        ("--format cses3217", true),
        ("--layout \"N kx ky tx ty\" --engine queue", true),
        ("--layout \"N kx ky tx ty\"", false),
        ("--format cses3218", false),
    ] {
        for language in LANGUAGES {
            let source = bundle(&format!("{flags} --language {language}"));
            assert_eq!(
                source.lines().next().unwrap().ends_with(" to 10,000."),
                has_limit,
                "{flags}"
            );
            assert_eq!(source.contains(" 10000"), has_limit, "{flags}");
        }
    }
}

#[test]
fn no_line_is_wider_than_100_columns() {
    let formats =
        with_engines(&ENGINES).into_iter().map(|(it, more)| format!("--format {} {more}", it.name));
    let odd = ODD_LAYOUTS.map(|(layout, _)| format!("--layout \"{layout}\""));
    let random = random_layouts(19, &ENGINES).into_iter().map(|(_, flags)| flags);
    let mut wide = HashSet::new();
    for flags in thinned(formats.chain(odd).chain(random)) {
        let others = ["--path", "--engine bfs-full", "--engine bfs-full --path"].map(String::from);
        for more in LANGUAGES.map(|it| format!("--language {it}")).iter().chain(&others) {
            let source = run(&format!("bundle {flags} {more}"), "").stdout;
            wide.extend(source.lines().filter(|line| line.len() > 100).map(String::from));
        }
    }
    assert!(wide.is_empty(), "{wide:#?}");
}

#[test]
fn a_submission_for_a_judge_is_short() {
    for (flags, most, most_in_java) in [
        ("--format cses3217", 45, 55),
        ("--format uva439", 45, 55),
        ("--format knightstrip", 45, 55),
        ("--format poj1915", 90, 90),
        ("--format knightjump", 60, 75),
    ] {
        for language in LANGUAGES {
            let lines = bundle(&format!("{flags} --language {language}")).lines().count();
            assert!(
                lines <= if language == "java" { most_in_java } else { most },
                "{flags} {language}: {lines}"
            );
        }
    }
}

#[test]
fn a_line_that_cannot_matter_is_left_out() {
    for language in LANGUAGES {
        let has = |format: &str, text: &str| {
            bundle(&format!("--format {format} --language {language}")).contains(text)
        };
        for (format, grows, may_fail) in [
            ("poj1915", true, true),
            ("boj7562", false, true),
            ("luogu1443", false, true),
            ("cses3217", false, false),
            ("knightjump", false, true),
            ("nakanj", false, false),
            ("ccc10j5", false, false),
            ("cses3218", false, false),
            ("knightstrip", false, false),
        ] {
            assert_eq!(has(format, " grow"), grows, "{format}");
            assert_eq!(has(format, "no route") || has(format, "return -1"), may_fail, "{format}");
            assert!(!has(format, "allow(") && !has(format, ".to_string("), "{format}");
        }
    }
}

#[test]
fn a_route_is_found_by_whole_files_of_the_binary() {
    let source = bundle("--path");
    assert_eq!(source.lines().find(|line| line.contains("fn ")), Some("fn main() {"));
    for file in ["band/levels", "band/repeating", "band/search", "band/strip"] {
        let text = fs::read_to_string(project().join(format!("src/search/{file}.rs"))).unwrap();
        assert!(source.replace("\n    ", "\n").contains(&text), "{file}");
    }
    assert_eq!(source.matches("\nmod ").count(), 4);
}

#[test]
fn a_plain_submission_has_nothing_idle_and_speaks_only_of_itself() {
    for (format, engine) in with_engines(&["auto", "queue", "formula"]) {
        let layout = format.layout();
        for language in LANGUAGES {
            let source =
                bundle(&format!("--format {} {engine} --language {language}", format.name));
            for unwanted in
                ["\nmod ", "|_| false", "|_| {}", "impl Fn", " test", "Tested", "kx ky", "N="]
            {
                assert!(!source.contains(unwanted), "{source} has {unwanted}");
            }
            assert_eq!(source.contains("blocked"), layout.has_walls(), "{source}");
            assert!(!layout.is_without_end() || !source.contains("side"), "{source}");
            let reads_one = layout.quirks.cases == Cases::One;
            assert_eq!(source.contains("the one case"), reads_one, "{source}");
        }
    }
}

#[test]
fn the_ending_of_the_output_chooses_the_language_unless_a_flag_does() {
    let folder = folder_with("bundle-ending", &[]);
    for (file, flag, language) in [
        ("main.cpp", "", "cpp"),
        ("main.cc", "", "cpp"),
        ("MAIN.CXX", "", "cpp"),
        ("main.txt", "", "rust"),
        ("main", "", "rust"),
        ("Main.java", "", "java"),
        ("sol.PY", "", "python"),
        ("sol.js", "--language python", "python"),
        ("main.cpp", "--language rust", "rust"),
    ] {
        run_in(&folder, &format!("bundle --format cses3217 --force --output {file} {flag}"))
            .success();
        let expected = bundle(&format!("--format cses3217 --language {language}"));
        assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), expected);
    }
    for file in ["main.js", "main.c", "main.go"] {
        run_in(&folder, &format!("bundle --force --output {file}")).assert_fails(
            2,
            "",
            ".rs for Rust, .cpp for C++, .java for Java, .py for Python",
        );
        assert!(!folder.join(file).exists());
    }
}

#[test]
fn routes_and_tiles_are_for_rust_alone() {
    for flags in ["cpp --engine bfs-full", "java --path", "python --engine bfs-full"] {
        run(&format!("bundle --language {flags}"), "").assert_fails(2, "", "only in Rust");
    }
}

#[test]
fn a_layout_whose_own_square_is_past_the_limit_is_refused() {
    let flags = |row: u64| format!("--layout \"N kx={row} ky=1 tx ty\" --engine queue");
    bundle(&flags(10_000));
    for row in [10_001, 5_000_000_000] {
        run(&format!("bundle {}", flags(row)), "").assert_fails(2, "", "limited to 10,000 a side");
    }
}

#[test]
fn a_judge_that_may_not_take_the_language_is_named_with_those_it_takes() {
    for (flags, takes) in [
        ("poj1915 --language python", Some("take C++ and Java;")),
        ("uva439 --language rust", Some("take C++, Java and Python;")),
        ("poj1915 --language java", None),
        ("uva439 --language python", None),
    ] {
        let stderr = run(&format!("bundle --format {flags}"), "").stderr;
        assert!(takes.map_or(stderr.is_empty(), |it| stderr.contains(it)), "{stderr}");
    }
}

#[test]
fn output_goes_to_a_file() {
    let folder = folder_with("bundle-output", &[]);
    assert_eq!(run_in(&folder, "bundle --format cses3217 --output main.rs").success(), "");
    assert_eq!(fs::read_to_string(folder.join("main.rs")).unwrap(), bundle("--format cses3217"));
    run_in(&folder, "bundle --force --output gone/main.rs").assert_fails(
        1,
        "",
        "gone/main.rs: cannot write it",
    );
}
