//! Times, rates and amounts of memory, as reports spell them.

use std::time::Duration;

pub fn spell_time(time: Duration) -> String {
    spell_seconds(time.as_secs_f64())
}

pub fn spell_seconds(seconds: f64) -> String {
    let units = [(1e9, "ns"), (1e6, "us"), (1e3, "ms")];
    let fitting = units.into_iter().find(|(scale, _)| seconds * scale < 999.5);
    let (scale, unit) = fitting.unwrap_or((1.0, "s"));
    format!("{} {unit}", three_figures(seconds * scale))
}

/// Rounded up.
pub fn mebibytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20).max(1)
}

pub fn spell_memory(bytes: u64) -> String {
    format!("{} MiB", mebibytes(bytes))
}

pub fn spell_rate(cases: u64, time: Duration) -> String {
    Some(cases as f64 / time.as_secs_f64())
        .filter(|it| it.is_finite())
        .map_or("-".into(), three_figures)
}

pub fn three_figures(number: f64) -> String {
    let decimals = usize::from(number < 9.995) + usize::from(number < 99.95);
    format!("{number:.decimals$}")
}
