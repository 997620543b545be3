//! The benchmarks. Each checks its answers before it is timed. `README.md` has the figures.

mod jobs;
#[path = "../../tests/common/naive.rs"]
mod naive;
#[path = "../../tests/common/random.rs"]
mod random;
mod search;
mod text;

use std::time::Duration;

use criterion::{criterion_group, criterion_main, Criterion};

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = search::pairs, text::scan, text::print, jobs::batches, jobs::map, jobs::walls
}
criterion_main!(benches);
