//! Whole jobs in memory: text in, text out, with a fresh solver each time.

use std::io::{self, Write};

use criterion::{Criterion, SamplingMode};
use knight_steps::internals::answer::answer;
use knight_steps::internals::formats::Format;
use knight_steps::internals::options::Options;
use knight_steps::{Engine, Square};

use crate::naive;
use crate::random::Random;

const CORNER: Square = Square::new(0, 0);

struct Job<'a> {
    format: &'a str,
    engine: Engine,
    input: String,
    output: String,
}

impl Job<'_> {
    fn bench(&self, criterion: &mut Criterion, name: &str) {
        let (layout, options) =
            (Format::named(self.format).unwrap().layout(), Options::new(self.engine));
        let run = |sink: &mut dyn Write| {
            answer(&layout, options, &mut self.input.as_bytes(), sink, &mut |_| {}).unwrap()
        };
        let mut found = Vec::new();
        run(&mut found);
        assert!(found == self.output.as_bytes(), "{name} gives wrong answers");
        let mut group = criterion.benchmark_group("job");
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function(name, |bencher| bencher.iter(|| run(&mut io::sink())));
    }
}

pub fn batches(criterion: &mut Criterion) {
    let numbers = |side: i64| {
        move |from: Square, to: Square| {
            let [a, b, c, d] = [from.row, from.column, to.row, to.column].map(|at| at + 1);
            format!("{side}\n{a} {b}\n{c} {d}\n")
        }
    };
    let name = |at: Square| format!("{}{}", char::from(b'a' + at.column as u8), at.row + 1);
    let names = |from: Square, to: Square| format!("{} {}\n", name(from), name(to));
    batch(1000, 100_000, numbers(1000)).bench(criterion, "large");
    batch(8, 500_000, numbers(8)).bench(criterion, "small");
    Job { engine: Engine::Formula, ..batch(1000, 1_000_000, numbers(1000)) }
        .bench(criterion, "formula");
    Job { format: "nakanj", ..batch(8, 1_000_000, names) }.bench(criterion, "chess");
    queries().bench(criterion, "queries");
}

/// Random pairs. Their starts come from a pool of 32, so that the naive search can answer them all.
fn batch(side: i64, cases: usize, spell: impl Fn(Square, Square) -> String) -> Job<'static> {
    let (mut random, open) = (Random::new(3), naive::open(side, side));
    let starts = (0..32).map(|_| random.square(side, side));
    let pool: Vec<_> = starts.map(|from| (from, naive::search(&open, from, None))).collect();
    let (mut input, mut output) = (format!("{cases}\n"), String::new());
    for _ in 0..cases {
        let ((from, steps), to) = (&pool[random.below(32) as usize], random.square(side, side));
        input += &spell(*from, to);
        output += &format!("{}\n", naive::lookup(steps, to).unwrap());
    }
    Job { format: "gfg", engine: Engine::Auto, input, output }
}

/// No move gains more than 3 on x + y, so moves of (2, 1) and (1, 2) cannot be bettered.
fn queries() -> Job<'static> {
    let (mut random, mut input, mut output) =
        (Random::new(5), "1000000\n".to_string(), String::new());
    for _ in 0..1_000_000 {
        let (a, b) = (random.below(333_333_333), random.below(333_333_333));
        input += &format!("{} {}\n", 1 + 2 * a + b, 1 + a + 2 * b);
        output += &format!("{}\n", a + b);
    }
    Job { format: "cses3218", engine: Engine::Auto, input, output }
}

pub fn map(criterion: &mut Criterion) {
    let mut output = String::new();
    for row in naive::search(&naive::open(1000, 1000), CORNER, None) {
        output.extend(row.iter().map(|steps| format!("{} ", steps.unwrap())));
        output.push('\n');
    }
    Job { format: "cses3217", engine: Engine::Auto, input: "1000\n".into(), output }
        .bench(criterion, "map");
}

pub fn grids(criterion: &mut Criterion) {
    let mut scattered = Random::new(4).scatter(1000, 1000, 25);
    for row in 0..6 {
        scattered[row][..6].fill(true);
        scattered[999 - row][994..].fill(true);
    }
    let knight = Square::new(999, 999);
    for (name, open) in [("grid", scattered), ("maze", naive::maze(1000))] {
        let output = format!("{}\n", naive::steps(&open, knight, CORNER).unwrap());
        let input = naive::as_grid(&open, knight);
        Job { format: "knightjump", engine: Engine::Auto, input, output }.bench(criterion, name);
    }
}
