//! The engines, one pair at a time and with no text involved.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use knight_steps::{Board, Engine, Solver, Square};

use crate::naive;
use crate::random::Random;

const ENGINES: [(&str, Engine); 4] = [
    ("queue", Engine::Queue),
    ("bfs", Engine::Bfs),
    ("bfs-full", Engine::BfsFull),
    ("formula", Engine::Formula),
];

pub fn pairs(criterion: &mut Criterion) {
    // The counts keep a pass of the queue well under a second.
    for (side, count) in [(8, 10_000), (100, 1000), (1000, 32)] {
        for shape in ["far", "edge", "near", "random"] {
            let mut random = Random::new(1);
            let pairs: Vec<_> = (0..count).map(|_| pair(&mut random, shape, side)).collect();
            compare(criterion, &format!("search/{side}/{shape}"), side, &pairs);
        }
    }
}

fn pair(random: &mut Random, shape: &str, side: i64) -> (Square, Square) {
    match shape {
        "far" => (Square::new(0, 0), Square::new(side - 1, side - 1)),
        "edge" => (Square::new(0, 0), Square::new(0, side - 1)),
        "near" => {
            let from = random.square(side - 3, side - 3);
            let by = random.square(4, 4);
            (from, Square::new(from.row + by.row, from.column + by.column))
        }
        _ => (random.square(side, side), random.square(side, side)),
    }
}

fn compare(criterion: &mut Criterion, name: &str, side: i64, pairs: &[(Square, Square)]) {
    let board = Board::new(side, side).unwrap();
    let open = naive::open(side, side);
    let expected: Vec<_> = pairs.iter().map(|&(from, to)| naive::steps(&open, from, to)).collect();

    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(pairs.len() as u64)).sampling_mode(SamplingMode::Flat);
    for (name, engine) in ENGINES {
        let mut solver = Solver::new(engine);
        let mut steps =
            |&(from, to): &(Square, Square)| solver.steps(black_box(&board), from, to).unwrap();
        assert_eq!(pairs.iter().map(&mut steps).collect::<Vec<_>>(), expected);
        group.bench_function(name, |bencher| {
            bencher.iter(|| black_box(pairs).iter().filter_map(&mut steps).sum::<u64>())
        });
    }
}
