//! Bundles compile without a warning and answer the samples.
//!
//! `BUNDLE_RUSTC` names another compiler, and `BUNDLE_EDITION` an edition.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use knight_steps::internals::catalog::FORMATS;

use crate::process::{feed, folder_with, run};
use crate::samples;

fn compile(flags: &str) -> PathBuf {
    let source = run(&format!("bundle {flags}"), "").success();
    let folder = folder_with(&format!("bundle{}", flags.replace(' ', "")), &[("main.rs", &source)]);
    let mut rustc = Command::new(env::var("BUNDLE_RUSTC").unwrap_or("rustc".into()));
    rustc.arg("-O").arg(folder.join("main.rs")).arg("--out-dir").arg(&folder);
    rustc.args(env::var("BUNDLE_EDITION").map(|edition| format!("--edition={edition}")));
    feed(&mut rustc, b"").success();
    folder.join("main")
}

#[test]
fn each_format_answers_its_samples() {
    thread::scope(|scope| {
        for formats in FORMATS.chunks(4) {
            scope.spawn(move || {
                for format in formats {
                    let program = compile(&format!("--format {}", format.name));
                    for sample in samples::of(format) {
                        let found = feed(&mut Command::new(&program), &sample.input);
                        assert_eq!(found.success(), sample.output, "{:?}", sample.path);
                    }
                }
            });
        }
    });
}

#[test]
fn flags_carry_over_and_leniency_is_silent() {
    let flags = "--engine bfs-full --path";
    let program = compile(flags);
    let input = "3\n30\n1 1\n31 17\n8\n1 1\n2 2\n";
    let expected = run(&format!("{flags} --lenient"), input).stdout;
    assert!(expected.contains("\n31 17\n4\n1 1\n"));
    assert_eq!(feed(&mut Command::new(&program), input.as_bytes()).success(), expected);
    feed(&mut Command::new(&program), b"10001 1 1 1 1").assert_fails(2, "", "10,000 a side");
}

#[test]
fn each_is_small_deterministic_and_says_how_it_was_made() {
    for format in &FORMATS {
        for path in if format.is_map() { &[""][..] } else { &["", " --path"] } {
            let arguments = format!("bundle --format {} --engine formula{path}", format.name);
            let source = run(&arguments, "").success();
            assert!(source.len() < 50_000, "{arguments}: {} bytes", source.len());
            assert!(source.starts_with(&format!("// Solves {}.", format.judge)));
            assert!(source.contains(&format!("knight-steps {arguments}\n")));
            assert!(source.is_ascii() && !source.contains("#[test]"));
            assert!(source == run(&arguments, "").success());
        }
    }
}

#[test]
fn a_format_leaves_out_what_it_does_not_need() {
    let source = run("bundle --format nakanj", "").success();
    assert!(source.contains("pub mod chess {"));
    for module in ["grid", "table", "map", "route", "gfg"] {
        assert!(!source.contains(&format!("pub mod {module} {{")), "{module}");
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let expand = |path: PathBuf| if path.is_dir() { files_under(&path) } else { vec![path] };
    samples::entries(folder).into_iter().flat_map(expand).collect()
}

#[test]
fn the_embedded_list_matches_the_folders() {
    let src = samples::project().join("src");
    let list = fs::read_to_string(src.join("cli/bundle/sources.rs")).unwrap();
    for file in [files_under(&src.join("judge")), files_under(&src.join("solver"))].concat() {
        let path = file
            .strip_prefix(&src)
            .unwrap()
            .with_extension("")
            .to_str()
            .unwrap()
            .replace('\\', "/");
        let row = format!("(\"{}\", include_str!(\"../../{path}.rs\"))", path.replace('/', "::"));
        let stays_out =
            ["mod", "pasted", "thousands", "utf16", "queue"].iter().any(|it| path.ends_with(it));
        assert_eq!(list.contains(&row), !stays_out, "{path}");
    }
}
