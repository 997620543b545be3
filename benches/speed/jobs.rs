//! Whole jobs in memory: text in, text out, with a fresh solver each time.

use std::io::{self, Write};

use criterion::{Criterion, SamplingMode};
use knight_steps::internals::catalog::Format;
use knight_steps::internals::session::Options;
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
        let format = Format::named(self.format).unwrap();
        let options = Options { engine: self.engine, router: None, lenient: false };
        let run = |sink: &mut dyn Write| {
            format.run(&mut self.input.as_bytes(), sink, options, &mut |_| {}).unwrap()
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
    batch(1000, 1000, Engine::Auto).bench(criterion, "large");
    batch(8, 500_000, Engine::Auto).bench(criterion, "small");
    batch(1000, 1_000_000, Engine::Formula).bench(criterion, "formula");
}

/// Random pairs. Their starts come from a pool of 32, so that the naive search can answer them all.
fn batch(side: i64, cases: usize, engine: Engine) -> Job<'static> {
    let (mut random, open) = (Random::new(3), naive::open(side, side));
    let starts = (0..32).map(|_| random.square(side, side));
    let pool: Vec<_> = starts.map(|from| (from, naive::search(&open, from, None))).collect();
    let (mut input, mut output) = (format!("{cases}\n"), String::new());
    for _ in 0..cases {
        let ((from, steps), to) = (&pool[random.below(32) as usize], random.square(side, side));
        input += &format!(
            "{side}\n{} {}\n{} {}\n",
            from.row + 1,
            from.column + 1,
            to.row + 1,
            to.column + 1
        );
        output += &format!("{}\n", naive::lookup(steps, to).unwrap());
    }
    Job { format: "gfg", engine, input, output }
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
