//! Whole jobs in memory: text in, text out, with a fresh solver each time.

use std::io::{self, Write};

use criterion::{Criterion, SamplingMode};
use knight_steps::internals::answer::answer;
use knight_steps::internals::formats::Format;
use knight_steps::internals::layout::Layout;
use knight_steps::internals::options::Options;
use knight_steps::{Engine, Square};

use crate::naive;
use crate::random::Random;

const CORNER: Square = Square::new(0, 0);

struct Job {
    layout: Layout,
    engine: Engine,
    input: String,
    output: String,
}

impl Job {
    fn bench(&self, criterion: &mut Criterion, name: &str) {
        let options = Options::new(self.engine);
        let run = |sink: &mut dyn Write| {
            answer(&self.layout, options, &mut self.input.as_bytes(), sink, &mut |_| {}).unwrap()
        };
        let mut found = Vec::new();
        run(&mut found);
        assert!(found == self.output.as_bytes(), "{name} gives wrong answers");
        let mut group = criterion.benchmark_group("job");
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function(name, |bencher| bencher.iter(|| run(&mut io::sink())));
    }
}

fn named(format: &str) -> Layout {
    Format::named(format).unwrap().layout()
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
    Job { layout: named("nakanj"), ..batch(8, 1_000_000, names) }.bench(criterion, "chess");
    queries().bench(criterion, "queries");
}

/// Random pairs. Their starts come from a pool of 32, so that the naive search can answer them all.
fn batch(side: i64, cases: usize, spell: impl Fn(Square, Square) -> String) -> Job {
    let mut random = Random::new(3);
    let open = naive::open(side, side);
    let starts = (0..32).map(|_| random.square(side, side));
    let pool: Vec<_> = starts.map(|from| (from, naive::search(&open, from, None))).collect();
    let mut input = format!("{cases}\n");
    let mut output = String::new();
    for _ in 0..cases {
        let (from, steps) = &pool[random.below(32) as usize];
        let to = random.square(side, side);
        input += &spell(*from, to);
        output += &format!("{}\n", naive::lookup(steps, to).unwrap());
    }
    Job { layout: named("gfg"), engine: Engine::Auto, input, output }
}

/// No move gains more than 3 on x + y, so moves of (2, 1) and (1, 2) cannot be bettered.
fn queries() -> Job {
    let mut random = Random::new(5);
    let mut input = "1000000\n".to_string();
    let mut output = String::new();
    for _ in 0..1_000_000 {
        let a = random.below(333_333_333);
        let b = random.below(333_333_333);
        input += &format!("{} {}\n", 1 + 2 * a + b, 1 + a + 2 * b);
        output += &format!("{}\n", a + b);
    }
    Job { layout: named("cses3218"), engine: Engine::Auto, input, output }
}

pub fn map(criterion: &mut Criterion) {
    let mut output = String::new();
    for row in naive::search(&naive::open(1000, 1000), CORNER, None) {
        output.extend(row.iter().map(|steps| format!("{} ", steps.unwrap())));
        output.push('\n');
    }
    Job { layout: named("cses3217"), engine: Engine::Auto, input: "1000\n".into(), output }
        .bench(criterion, "map");
}

/// A quarter of the squares are blocked, but none around the two ends.
fn scattered() -> Vec<Vec<bool>> {
    let mut open = Random::new(4).scatter(1000, 1000, 25);
    for row in 0..6 {
        open[row][..6].fill(true);
        open[999 - row][994..].fill(true);
    }
    open
}

pub fn walls(criterion: &mut Criterion) {
    let knight = Square::new(999, 999);
    let scattered = scattered();
    let maze = naive::maze(1000);
    let steps = |open: &[Vec<bool>]| format!("{}\n", naive::steps(open, knight, CORNER).unwrap());
    let map = |open: &[Vec<bool>]| {
        let spell = |steps: &Option<u32>| steps.map_or(-1, i64::from).to_string();
        let row = |row: &Vec<Option<u32>>| Vec::from_iter(row.iter().map(spell)).join(" ") + "\n";
        naive::search(open, knight, None).iter().map(row).collect::<String>()
    };
    let squares = (0..1000).flat_map(|row| (0..1000).map(move |column| (row, column)));
    let blocked = squares.filter(|&(row, column)| !scattered[row][column]);
    let blocked: Vec<String> = blocked.map(|(row, column)| format!("{row} {column}\n")).collect();
    let list = format!("1000 999 999\n{}\n{}", blocked.len(), blocked.concat());

    let grid = naive::as_grid(&scattered, knight);
    let maze_grid = naive::as_grid(&maze, knight);
    for (name, layout, input, output) in [
        ("grid", "N grid tx=1 ty=1", grid.clone(), steps(&scattered)),
        ("grid-spaces", "N grid tx=1 ty=1", grid.replace('\n', " \n"), steps(&scattered)),
        ("grid-list", "N kx ky blocked tx=0 ty=0 base=0", list, steps(&scattered)),
        ("grid-map", "N grid=.#K", grid, map(&scattered)),
        ("maze", "N grid tx=1 ty=1", maze_grid.clone(), steps(&maze)),
        ("maze-map", "N grid=.#K", maze_grid, map(&maze)),
    ] {
        let layout = Layout::parse(layout).unwrap();
        Job { layout, engine: Engine::Auto, input, output }.bench(criterion, name);
    }
}
