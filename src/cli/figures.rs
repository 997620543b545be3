//! Times, ratios and amounts of memory, as reports spell them.

use std::time::Duration;

use crate::wording::spell_limit;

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

/// With two significant digits, as in `5.2x` and `250,000x`. A second run would not repeat more.
pub fn spell_ratio(ratio: f64) -> String {
    let rounded: f64 = format!("{ratio:.1e}").parse().expect("it is a number");
    match rounded < 10.0 {
        true => format!("{rounded:.1}x"),
        false => format!("{}x", spell_limit(rounded as i64)),
    }
}

fn three_figures(number: f64) -> String {
    let decimals = usize::from(number < 9.995) + usize::from(number < 99.95);
    format!("{number:.decimals$}")
}

/// Of a positive number, to six places. `f64::log10` would make every start of the program load a
/// library.
pub fn log10(number: f64) -> f64 {
    let scientific = format!("{number:e}");
    let (mantissa, exponent) = scientific.split_once('e').expect("it is finite");
    let [mut mantissa, mut log]: [f64; 2] =
        [mantissa, exponent].map(|it| it.parse().expect("it is a number"));
    // Squaring doubles a logarithm, and so shows its next binary digit.
    let mut digit = 1.0;
    for _ in 0..20 {
        mantissa *= mantissa;
        digit /= 2.0;
        if mantissa >= 10.0 {
            mantissa /= 10.0;
            log += digit;
        }
    }
    log
}
