//! Each engine runs what it says it runs. All give the same answers, so these tests build a copy of
//! the program in which each algorithm leaves a trace.
//!
//! The copy never uses AVX2 or SSE2 by name, so they also run the path that other processors take.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use knight_steps::internals::formats::FORMATS;
use knight_steps::internals::simd::{top_bits, top_bits_without_sse2};

use crate::process::{feed, folder_with, run, split, Outcome};
use crate::random::Random;
use crate::samples::{self, entries, project};

/// Each algorithm's name, its file in `src/search`, and the function that every use of it calls.
const TRACED: [(&str, &str, &str); 8] = [
    ("band", "band/search.rs", "fn advance("),
    ("lanes", "band/lanes.rs", "fn search("),
    ("chessboard", "chessboard.rs", "fn advance("),
    ("chessboard", "chessboard_levels.rs", "fn levels("),
    ("tiles", "tiles/search.rs", "fn resume("),
    ("queue", "queue.rs", "fn search("),
    ("formula", "formula.rs", "fn steps("),
    ("formula", "rectangle.rs", "fn steps("),
];

/// A trace is an empty file, named after the algorithm and the process.
const MAIN: &str = r#"
fn trace(name: &str) {
    let folder = std::env::var("TRACES").unwrap();
    std::fs::write(format!("{folder}/{name} {}", std::process::id()), "").unwrap();
}
fn main() {
    std::process::exit(internals::main(std::env::args_os().skip(1).collect()).into());
}
"#;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        return fs::write(to, fs::read(from).unwrap()).unwrap();
    }
    fs::create_dir_all(to).unwrap();
    for entry in entries(from) {
        copy(&entry, &to.join(entry.file_name().unwrap()));
    }
}

/// Puts `code` at the start of `function`.
fn insert(file: &Path, function: &str, code: &str) {
    let mut text = fs::read_to_string(file).unwrap();
    let start = text.find(function).unwrap_or_else(|| panic!("{file:?} lacks {function}"));
    let body = start + text[start..].find("{\n").unwrap() + 2;
    text.insert_str(body, code);
    fs::write(file, text).unwrap();
}

fn build() -> PathBuf {
    let folder = folder_with("traced", &[]);
    copy(&project().join("src"), &folder);
    for (name, file, function) in TRACED {
        let code = format!(
            "static ONCE: std::sync::Once = std::sync::Once::new();
             ONCE.call_once(|| crate::trace({name:?}));"
        );
        insert(&folder.join("search").join(file), function, &code);
    }
    // One wrong answer, so that engines can disagree.
    let wrong = "if rows == 77 { return Some(99); }";
    insert(&folder.join("search/queue.rs"), "fn search(", wrong);
    // On one size of board, each search of tiles says how far it goes.
    let report = r#"if self.size.0 == 300 { print!("radius {}, ", self.radius); }"#;
    insert(&folder.join("search/tiles/search.rs"), "fn lay(", report);
    let simd = folder.join("search/simd.rs");
    insert(&simd, "fn with_avx2<", "return work();");
    insert(&simd, "fn top_bits(", "return top_bits_without_sse2(bytes);");
    // The other commands would double the time that the copy takes to build.
    let only_time =
        "pub const COMMANDS: [&super::arguments::Command; 1] = [&super::time::COMMAND];";
    fs::write(folder.join("cli/commands.rs"), only_time).unwrap();
    let without = |file: &str, modules: &[&str]| {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        modules.iter().fold(text, |text, name| text.replace(&format!("mod {name};"), ""))
    };
    fs::write(folder.join("cli/mod.rs"), without("cli/mod.rs", &["bundle", "check", "page"]))
        .unwrap();
    let library = without("lib.rs", &["submit"]);
    fs::write(folder.join("traced.rs"), library + MAIN).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Awarnings", "traced.rs"]);
    feed(rustc.env("CARGO_PKG_VERSION", "0").current_dir(&folder), b"").success();
    folder.join("traced")
}

/// What the copy prints, and a trace for each algorithm in each process.
fn traced(test: &str, arguments: &str, input: &str) -> (Outcome, Vec<String>) {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let folder = folder_with(&format!("traces-{test}"), &[]);
    let mut program = Command::new(PROGRAM.get_or_init(build));
    let outcome = feed(program.args(split(arguments)).env("TRACES", &folder), input.as_bytes());
    let name = |path: &PathBuf| split(path.file_name().unwrap().to_str().unwrap())[0].to_string();
    (outcome, entries(&folder).iter().map(name).collect())
}

#[track_caller]
fn assert_runs(test: &str, arguments: &str, input: &str, expected: &str) {
    let (outcome, traces) = traced(test, arguments, input);
    let expected = HashSet::<_>::from_iter(expected.split(' ').map(String::from));
    assert_eq!(HashSet::<_>::from_iter(traces), expected, "{arguments} < {:.40}", input);
    assert!(outcome.success() == run(arguments, input).success(), "{arguments}");
}

/// As separate tests, these would all hold a thread while the copy is built.
#[test]
fn each_engine_runs_what_it_says() {
    steps_routes_and_maps_of_open_boards();
    chess_names_are_searched();
    boards_with_blocked_squares();
    many_targets_share_a_search_that_stops_early();
    time_calls_engines_that_disagree_wrong();
    other_processors_answer_every_format_alike();
    #[cfg(unix)]
    against_times_the_engine_that_it_names();
}

fn steps_routes_and_maps_of_open_boards() {
    for (engine, side, steps, route, map) in [
        ("auto", 5, "chessboard", "chessboard", "chessboard"),
        ("auto", 8, "chessboard", "chessboard", "chessboard"),
        ("auto", 9, "band", "band", "tiles"),
        ("auto", 1000, "band", "band", "tiles"),
        ("auto", 1001, "formula", "formula", "formula"),
        ("bfs", 8, "chessboard", "chessboard", "chessboard"),
        ("bfs", 1001, "band", "band", "tiles"),
        ("bfs-full", 8, "chessboard", "chessboard", "chessboard"),
        ("bfs-full", 30, "tiles", "tiles", "tiles"),
        ("queue", 5, "queue", "queue", "queue"),
        ("queue", 8, "queue", "queue", "queue"),
        ("queue", 30, "queue", "queue", "queue"),
        ("formula", 8, "formula", "formula", "formula"),
        ("formula", 30, "formula", "formula", "formula"),
    ] {
        let (engine, case) = (format!("--engine {engine}"), format!("{side} 1 1 {side} {side}\n"));
        assert_runs("open", &engine, &case, steps);
        assert_runs("open", &format!("{engine} --path"), &case, route);
        let narrow = format!("{} {side} 1 1", side.min(9));
        assert_runs("open", &format!("{engine} --format luogu1443"), &narrow, map);
        let batch = if steps == "band" { "band lanes" } else { steps };
        assert_runs("open", &engine, &case.repeat(200), batch);
    }
}

fn chess_names_are_searched() {
    let input = run("generate --format nakanj --shape all", "").success();
    assert_runs("chess", "--format nakanj", &input, "chessboard");
}

fn boards_with_blocked_squares() {
    for flag in ["", "--path"] {
        let arguments = format!("--layout \"N kx ky tx ty blocked\" {flag}");
        assert_runs("walls", &arguments, "8 1 1 8 8 1 4 4", "chessboard");
    }
    for (engine, expected) in
        [("auto", "tiles"), ("bfs", "tiles"), ("bfs-full", "tiles"), ("queue", "queue")]
    {
        for (layout, input) in [
            ("N kx ky tx ty blocked\"", "9 1 1 8 8 1 4 4"),
            ("N kx ky tx ty blocked\"", "1001 1 1 8 8 1 4 4"),
            ("N kx ky tx ty blocked\" --path", "9 1 1 8 8 1 4 4"),
            ("N kx ky blocked\"", "9 1 1 1 4 4"),
        ] {
            assert_runs(
                "walls",
                &format!("--engine {engine} --layout \"{layout}"),
                input,
                expected,
            );
        }
    }
}

fn many_targets_share_a_search_that_stops_early() {
    let radii = |flags: &str, input: &str| {
        let output = traced("targets", flags, input).0.success();
        let reports = output.split("radius ").skip(1);
        Vec::from_iter(reports.map(|it| it.split(',').next().unwrap())).join(" ")
    };
    let (head, near, far) = ("300\n1 1\n1\n9 9\n", "2 3\n", "40 40\n");
    let shared = "--layout \"N kx ky blocked: tx ty\"";
    assert_eq!(radii(shared, &format!("{head}{}", near.repeat(100))), "2");
    assert_eq!(radii(shared, &format!("{head}9 9\n")), "", "the target is blocked");
    let many = format!("{head}{}", [near, far].concat().repeat(100));
    for flags in ["", "--path", "--engine bfs"] {
        assert_eq!(radii(&format!("{shared} {flags}"), &many), "2 4 8", "{flags}");
    }
    let two = format!("{head}{near}{near}");
    assert_eq!(radii(&format!("{shared} --engine bfs-full"), &two), "2 2");
    let knights = format!("{head}{}", [near, far].concat().repeat(100));
    assert_eq!(radii("--layout \"N tx ty blocked: kx ky\"", &knights), "2 4 8");
    let own_knights = "300 1 9 9\n1 1 2 3\n1 1 2 3\n";
    assert_eq!(radii("--layout \"N blocked: kx ky tx ty\"", own_knights), "2 2");
}

fn time_calls_engines_that_disagree_wrong() {
    let arguments = "time --sizes 76,77 --cases 2 --engine bfs,queue --runs 1 --csv";
    let found = traced("disagree", arguments, "").0;
    let verdicts: Vec<&str> = found.stdout.lines().filter_map(|it| it.split(',').nth(2)).collect();
    assert_eq!((found.status, verdicts), (1, vec!["verdict", "-", "-", "-", "WA"]));
}

#[cfg(unix)]
fn against_times_the_engine_that_it_names() {
    let arguments = "time --sizes 9 --engine queue --runs 3 --warmup 1 --csv --against true";
    // Once to judge it, and then a process for each of the four runs.
    assert_eq!(traced("against", arguments, "").1, ["queue"; 5]);
}

fn other_processors_answer_every_format_alike() {
    let answer = |flag: &str, input: &str| traced("alike", flag, input).0.success();
    for format in FORMATS {
        let flag = format!("--format {}", format.name);
        for sample in samples::of(format) {
            let input = String::from_utf8(sample.input).unwrap();
            assert_eq!(answer(&flag, &input), sample.output, "{:?}", sample.path);
        }
    }
    // Only a batch reaches the fast reader, the lanes and the fast printer.
    for (flag, size) in [
        ("--format gfg", "--size 8"),
        ("--format gfg", "--size 1000"),
        ("--format gfg", "--size 1000000"),
        ("--format grasshopper", "--size 70"),
        ("--format nakanj", ""),
        ("--format cses3218", ""),
        ("--format leetcode1197", ""),
    ] {
        let input = run(&format!("generate {flag} {size} --cases 5000 --seed 1"), "").success();
        assert!(answer(flag, &input) == run(flag, &input).success(), "{flag} {size}");
    }
}

#[test]
fn every_processor_finds_the_same_top_bits() {
    let mut random = Random::new(19);
    for bits in 0..=u16::MAX {
        let bytes = std::array::from_fn(|at| ((bits >> at) as u8) << 7 | random.below(128) as u8);
        assert_eq!((top_bits(bytes), top_bits_without_sse2(bytes)), (bits, bits));
    }
}
