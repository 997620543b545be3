//! `time` with several engines or sizes.

use std::time::Duration;

use knight_steps::internals::spell_time;

use crate::process::{folder_with, run, run_in, Outcome};

/// The file, cases, verdict, solver and size of each row of a CSV.
pub fn rows(outcome: &Outcome) -> Vec<String> {
    let mut lines = outcome.stdout.lines();
    assert_eq!(lines.next(), Some("file,cases,verdict,runs,median,min,max,solver,size,timed"));
    let row = |line: &str| {
        let fields: Vec<&str> = line.split(',').collect();
        [&fields[..3], &fields[7..9]].concat().join(" ").trim().to_string()
    };
    lines.map(row).collect()
}

#[test]
fn a_row_for_each_size_and_engine() {
    let found = run("time --sizes 8,30 --engine queue,formula --csv --runs 1", "");
    let expected = [
        "N=8 100 - queue 8",
        "N=8 100 - formula 8",
        "N=30 100 - queue 30",
        "N=30 100 - formula 30",
    ];
    assert_eq!((found.status, rows(&found)), (0, expected.map(String::from).to_vec()));
    let repeated = run("time --sizes 8,30 --engine queue --engine formula --csv --runs 1", "");
    assert_eq!(rows(&repeated), expected);
    assert_eq!(rows(&run("time --sizes 2 --shape all --csv", "")), ["N=2 17 - auto 2"]);
}

#[test]
fn only_all_leaves_out_an_engine_that_cannot_take_an_input() {
    let files = [("a.in", "10001 1 1 2 3"), ("a.out", "1"), ("knightjump/b.in", "2 .# K.")];
    let folder = folder_with("compare-all", &files);
    let found = run_in(&folder, "time a.in knightjump/b.in --engine all --csv");
    let mut expected = vec!["a.in 1 AC formula".to_string()];
    expected.extend(["queue", "bfs", "bfs-full"].map(|it| format!("knightjump/b.in 1 - {it}")));
    assert_eq!((found.status, rows(&found)), (0, expected));

    let found = run_in(&folder, "time a.in --engine bfs,formula --csv");
    assert_eq!(rows(&found), ["a.in 1 RE bfs", "a.in 1 AC formula"]);
    assert!(found.status == 1 && found.stderr.contains("limited to 10,000 a side"));
}

#[test]
fn the_table_fits_80_columns_and_has_a_fastest_row() {
    for arguments in
        ["samples/luogu1443 samples/nakanj --engine all", "--sizes 8,40 --engine queue,bfs,formula"]
    {
        let table = run(&format!("time {arguments} --runs 1"), "").success();
        assert!(table.lines().all(|line| line.len() <= 80), "{table}");
        assert!(
            table.matches(" 1.00x  #\n").count() >= 2 && table.contains("log scale"),
            "{table}"
        );
    }
}

/// The seconds that a table's `number` and `unit` stand for.
fn seconds(number: &str, unit: &str) -> f64 {
    let power = ["s", "ms", "us", "ns"].iter().position(|&it| it == unit).unwrap();
    number.parse::<f64>().unwrap() / 1000f64.powi(power as i32)
}

/// Whatever the times are, each column must follow from the medians, to its three figures.
#[test]
fn the_columns_of_a_row_agree() {
    let table = run("time --sizes 60 --cases 50 --engine queue,bfs,formula --runs 1", "").success();
    let rows = table.lines().filter(|line| line.starts_with("N=60"));
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
    let median = |row: &Vec<&str>| seconds(row[4], row[5]);
    let fastest = rows.iter().map(median).fold(f64::MAX, f64::min);
    let is_close = |a: f64, b: f64| (a / b - 1.0).abs() < 0.02;
    assert_eq!(rows.len(), 3);
    for row in &rows {
        let ratio: f64 = row[8].trim_end_matches('x').parse().unwrap();
        assert!(is_close(ratio, median(row) / fastest), "{table}");
        assert!(is_close(50.0 * seconds(row[6], row[7]), median(row)), "{table}");
        assert!((row[9].len() as f64 - 1.0 - 3.0 * ratio.log10()).abs() < 0.52, "{table}");
    }
}

#[test]
fn a_time_is_spelled_in_its_own_unit() {
    for (nanoseconds, text) in [
        (7, "7.00 ns"),
        (999, "999 ns"),
        (12_340, "12.3 us"),
        (999_600, "1.00 ms"),
        (250_000_000, "250 ms"),
        (61_000_000_000, "61.0 s"),
    ] {
        assert_eq!(spell_time(Duration::from_nanos(nanoseconds)), text);
    }
}
