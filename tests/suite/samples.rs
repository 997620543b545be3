//! Every `samples/FORMAT/*.in` gives its `.out`. A new pair needs no code. Those called
//! `statement` are the examples that the judge prints, with the judge's own answers.

use std::fs;
use std::path::{Path, PathBuf};

use knight_steps::internals::formats::{Format, FORMATS};

use crate::process::run;

pub struct Sample {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub output: String,
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn of(format: &'static Format) -> Vec<Sample> {
    let paths = entries(&project().join("samples").join(format.original().name));
    let inputs = paths.iter().filter(|path| path.extension().is_some_and(|it| it == "in"));
    let read = |path: &PathBuf| Sample {
        path: path.clone(),
        input: fs::read(path).unwrap(),
        output: fs::read_to_string(path.with_extension("out")).unwrap(),
    };
    let samples: Vec<Sample> = inputs.map(read).collect();
    assert!(!samples.is_empty(), "{} has no samples", format.name);
    assert_eq!(paths.len(), 2 * samples.len(), "{} holds more than pairs", format.name);
    samples
}

#[test]
fn each_sample_gives_its_output_under_each_name_and_engine() {
    for format in FORMATS {
        let engines: &[&str] = match format.layout() {
            layout if layout.has_walls() => &["auto", "bfs", "bfs-full", "queue"],
            layout if layout.is_without_end() || format.range.most > 10_000 => &["auto", "formula"],
            _ => &["auto", "bfs", "bfs-full", "formula", "queue"],
        };
        for sample in of(format) {
            for engine in engines {
                let found =
                    run(&format!("--format {} --engine {engine}", format.name), &sample.input);
                assert_eq!(found.success(), sample.output, "{:?} with {engine}", sample.path);
            }
        }
    }
}

#[test]
fn each_folder_of_samples_is_named_after_a_format() {
    for folder in entries(&project().join("samples")) {
        assert!(FORMATS.iter().any(|format| folder.ends_with(format.name)), "{folder:?}");
    }
}
