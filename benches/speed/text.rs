//! Scanning and printing, with no solving.

use std::hint::black_box;
use std::io::{self, Write};

use criterion::{Criterion, Throughput};
use knight_steps::internals::plain;
use knight_steps::internals::printer::Printer;

use crate::random::Random;

const NUMBERS: u64 = 500_000;

fn numbers() -> Vec<i64> {
    let mut random = Random::new(2);
    (0..NUMBERS).map(|_| 1 + random.below(1000)).collect()
}

pub fn scan(criterion: &mut Criterion) {
    let numbers = numbers();
    // The fast path reads ahead, so it needs some padding to reach the last case.
    let text =
        numbers.iter().map(|number| format!(" {number}")).collect::<String>() + &"\n".repeat(64);
    let sum = |mut bytes: &[u8]| {
        let (mut case, mut sum) = ([0; 5], 0);
        while let Some(len) = plain::read(bytes, &mut case) {
            sum += case.iter().sum::<i64>();
            bytes = &bytes[len..];
        }
        sum
    };
    assert_eq!(sum(text.as_bytes()), numbers.iter().sum::<i64>());
    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(NUMBERS));
    group.bench_function("scan", |bencher| bencher.iter(|| sum(black_box(text.as_bytes()))));
}

pub fn print(criterion: &mut Criterion) {
    let numbers = numbers();
    let print = |sink: &mut dyn Write| {
        let mut printer = Printer::new(black_box(sink));
        for &number in &numbers {
            printer.number(number as u64);
            printer.end_line().unwrap();
        }
        printer.flush().unwrap();
    };
    let mut text = Vec::new();
    print(&mut text);
    assert!(
        text == numbers.iter().map(|number| format!("{number}\n")).collect::<String>().as_bytes()
    );
    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(NUMBERS));
    group.bench_function("print", |bencher| bencher.iter(|| print(&mut io::sink())));
}
