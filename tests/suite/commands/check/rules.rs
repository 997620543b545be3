//! Which limits a file gets. The judges' figures are those of their own pages.

use std::time::Duration;

use knight_steps::internals::formats::Format;
use knight_steps::internals::judges::Runtime::{self, Java, Python};
use knight_steps::internals::Purpose::{Full, Largest, Long, Ordinary};
use knight_steps::internals::{Allowance, Rules};

fn rules(format: &str, runtime: Option<Runtime>) -> Rules<'static> {
    Rules {
        allowance: Allowance::default(),
        format: Format::named(format),
        is_in_range: true,
        runtime,
        may_have_runtime: runtime.is_some(),
    }
}

#[test]
fn the_judges_time_decides_for_one_case_or_a_full_file() {
    // (format, runtime, purpose, cases, ms of processor time, seconds by the clock)
    for (format, runtime, purpose, cases, processor, clock) in [
        ("poj1915", None, Ordinary, 1, Some(2000), 10),
        ("poj1915", None, Ordinary, 2, None, 10),
        ("poj1915", None, Long, 2000, None, 10),
        ("poj1915", None, Largest, 1, Some(2000), 30),
        ("poj1915", Some(Java), Largest, 1, Some(6300), 30),
        ("poj1915", Some(Python), Ordinary, 1, Some(2000), 10),
        ("boj7562", Some(Java), Ordinary, 1, Some(6000), 12),
        ("boj7562", Some(Python), Ordinary, 1, Some(10_000), 20),
        ("boj7562", Some(Python), Ordinary, 100, None, 20),
        ("luogu1443", Some(Python), Ordinary, 1, Some(2000), 10),
        ("nakanj", None, Full, 4096, Some(2000), 10),
        ("nakanj", None, Full, 4097, None, 10),
        ("gfg", None, Ordinary, 1, None, 10),
        ("a layout", Some(Java), Largest, 1, None, 30),
    ] {
        let limits = rules(format, runtime).limits(purpose, cases);
        let expected = (processor.map(Duration::from_millis), Duration::from_secs(clock));
        assert_eq!((limits.processor_time, limits.time), expected, "{format} {runtime:?} {cases}");
    }
}

#[test]
fn the_judges_memory_is_that_for_the_language() {
    for (format, runtime, mebibytes) in [
        ("boj7562", None, 256),
        ("boj7562", Some(Java), 2 * 256 + 16 + 64),
        ("boj7562", Some(Python), 2 * 256 + 32 + 64),
        ("ccc10j5", Some(Java), 64 + 64),
        ("gfg", Some(Java), 2048),
    ] {
        assert_eq!(rules(format, runtime).limits(Ordinary, 1).memory, Some(mebibytes << 20));
    }
}

#[test]
fn the_user_or_a_size_past_the_range_overrules_the_judge() {
    let limits = Rules { is_in_range: false, ..rules("poj1915", None) }.limits(Ordinary, 1);
    assert_eq!((limits.processor_time, limits.memory), (None, Some(2 << 30)));

    let allowance = Allowance { time: Some(Duration::from_secs(7)), memory: Some(5) };
    let limits = Rules { allowance, ..rules("poj1915", Some(Java)) }.limits(Ordinary, 50);
    assert_eq!((limits.processor_time, limits.memory), (allowance.time, Some(5)));
    assert_eq!(limits.time, Duration::from_secs(14));
}
