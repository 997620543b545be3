//! Scanning and printing, with no solving.

use std::hint::black_box;
use std::io::{self, Write};

use criterion::{Criterion, Throughput};
use knight_steps::internals::layout::Layout;
use knight_steps::internals::options::Options;
use knight_steps::internals::read::{decode, Questions, Reader};
use knight_steps::internals::write::printer::Printer;
use knight_steps::Engine;

use crate::random::Random;

const NUMBERS: u64 = 500_000;

fn numbers() -> Vec<i64> {
    let mut random = Random::new(2);
    (0..NUMBERS).map(|_| 1 + random.below(1000)).collect()
}

/// Two cases to a line keep the second out of batches. Quotes keep the third off the fast path.
pub fn scan(criterion: &mut Criterion) {
    let numbers = numbers();
    let layout = Layout::parse("kx ky tx ty N=1000").unwrap();
    let sum = |text: &str| {
        let mut source = decode(text.as_bytes());
        let mut warn = |_| Ok(());
        let mut sum = 0;
        let mut reader =
            Reader::new(&layout, Options::new(Engine::Auto), &mut source, &mut warn).unwrap();
        loop {
            let mut add = |Questions { batch, .. }: Questions<'_>| {
                sum +=
                    batch.pairs().map(|it| it.from.0 + it.from.1 + it.to.0 + it.to.1).sum::<i64>();
                Ok(batch.len())
            };
            if reader.batch(&mut add).unwrap() == 0 {
                let Some(question) = reader.question().unwrap() else { return sum };
                let (from, to) = (question.values.knight, question.values.target);
                sum += from.0 + from.1 + to.0 + to.1;
            }
        }
    };
    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Elements(NUMBERS));
    for (name, gap, width) in
        [("scan", " ", 4), ("scan-lines", " ", 8), ("scan-ordinary", "\" \"", 4)]
    {
        let line = |case: &[i64]| Vec::from_iter(case.iter().map(i64::to_string)).join(gap) + "\n";
        let text: String = numbers.chunks(width).map(line).collect();
        assert_eq!(sum(&text), numbers.iter().map(|number| number - 1).sum::<i64>());
        group.bench_function(name, |bencher| bencher.iter(|| sum(black_box(&text))));
    }
}

pub fn print(criterion: &mut Criterion) {
    let numbers = numbers();
    let print = |sink: &mut dyn Write| {
        let mut printer = Printer::new(black_box(sink));
        numbers.chunks(512).for_each(|batch| printer.lines(batch, b"-1").unwrap());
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
