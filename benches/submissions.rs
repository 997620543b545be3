//! The Python and Java submissions beside a textbook search, as whole processes. It needs `python3`
//! and a JDK. Each run's answers are checked. `README.md` has the figures.

#[allow(dead_code)]
#[path = "../tests/common/naive.rs"]
mod naive;
#[allow(dead_code)]
#[path = "../tests/common/random.rs"]
mod random;

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{criterion_group, criterion_main, Criterion, SamplingMode, Throughput};
use knight_steps::Square;

use random::Random;

const SIDE: i64 = 1000;
const PAIRS: usize = 10;
const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");
const TEXTBOOK_PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/textbook.py");
const TEXTBOOK_JAVA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/Textbook.java");

struct Job {
    cases: usize,
    input: String,
    output: String,
}

/// The same random pairs, so many times. A fast program needs more of them to hide its start.
fn pairs(times: usize) -> Job {
    let (mut random, open) = (Random::new(6), naive::open(SIDE, SIDE));
    let (mut input, mut output) = (String::new(), String::new());
    for _ in 0..PAIRS {
        let (from, to) = (random.square(SIDE, SIDE), random.square(SIDE, SIDE));
        input += &format!("{SIDE}\n{} {}\n{} {}\n", from.row, from.column, to.row, to.column);
        output += &format!("{}\n", naive::steps(&open, from, to).unwrap());
    }
    let cases = times * PAIRS;
    Job { cases, input: format!("{cases}\n{}", input.repeat(times)), output: output.repeat(times) }
}

fn map() -> Job {
    let mut output = String::new();
    for row in naive::search(&naive::open(SIDE, SIDE), Square::new(0, 0), None) {
        output.extend(row.iter().map(|steps| format!("{} ", steps.unwrap())));
        output.push('\n');
    }
    Job { cases: 1, input: format!("{SIDE}\n"), output }
}

/// Runs `command` in our folder, and returns what it prints.
fn run(command: &[&str], input: Stdio) -> String {
    let mut process = Command::new(command[0]);
    let found = process.args(&command[1..]).current_dir(FOLDER).stdin(input).output().unwrap();
    assert!(found.status.success(), "{}", String::from_utf8_lossy(&found.stderr));
    String::from_utf8(found.stdout).unwrap()
}

fn bundle(format: &str, file: &str) {
    let binary = env!("CARGO_BIN_EXE_knight-steps");
    run(&[binary, "bundle", "--format", format, "--force", "--output", file], Stdio::null());
}

/// Its throughput is cases a second.
fn bench(criterion: &mut Criterion, [group, name]: [&str; 2], command: &[&str], job: &Job) {
    let path = format!("{FOLDER}/submission.in");
    fs::write(&path, &job.input).unwrap();
    let answer = || run(command, File::open(&path).unwrap().into());
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(job.cases as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| assert!(answer() == job.output, "{name} gives wrong answers"));
    });
}

fn python(criterion: &mut Criterion) {
    bundle("boj7562", "pair.py");
    bench(criterion, ["python-pair", "submission"], &["python3", "pair.py"], &pairs(100));
    bench(criterion, ["python-pair", "textbook"], &["python3", TEXTBOOK_PYTHON], &pairs(1));
    bundle("cses3217", "map.py");
    bench(criterion, ["python-map", "submission"], &["python3", "map.py"], &map());
    bench(criterion, ["python-map", "textbook"], &["python3", TEXTBOOK_PYTHON, "map"], &map());
}

fn java(criterion: &mut Criterion) {
    bundle("boj7562", "Main.java");
    let javac = ["javac", "-Xlint:all", "-Werror", "-d", ".", "Main.java", TEXTBOOK_JAVA];
    run(&javac, Stdio::null());
    bench(criterion, ["java-pair", "submission"], &["java", "-cp", ".", "Main"], &pairs(1000));
    bench(criterion, ["java-pair", "textbook"], &["java", "-cp", ".", "Textbook"], &pairs(20));
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500));
    targets = python, java
}
criterion_main!(benches);
