//! `time` with several engines or sizes.

use std::fs;
use std::time::Duration;

use knight_steps::internals::{log10, spell_ratio, spell_time};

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

/// The words of the row with that label.
pub fn row<'a>(table: &'a str, label: &str) -> Vec<&'a str> {
    let line = table.lines().find_map(|line| line.strip_prefix(label)?.strip_prefix(' '));
    line.unwrap_or_else(|| panic!("no {label} in {table}")).split_whitespace().collect()
}

/// The seconds in each cell of a row.
fn seconds(row: &[&str]) -> Vec<f64> {
    let of_cell = |cell: &[&str]| {
        let power = ["s", "ms", "us", "ns"].iter().position(|&it| it == cell[1]).unwrap();
        cell[0].parse::<f64>().unwrap() / 1000f64.powi(power as i32)
    };
    row.chunks(2).map(of_cell).collect()
}

/// Whatever the times are, the last rows must follow from them.
#[test]
fn the_ratio_is_on_the_largest_size_and_growth_is_between_the_two_largest() {
    let table = run("time --sizes 90,9,30 --engine queue,bfs,formula --runs 1", "").success();
    assert_eq!(row(&table, "a case"), ["queue", "bfs", "formula"]);
    let (large, smaller) = (seconds(&row(&table, "N=90")), seconds(&row(&table, "N=30")));
    let fastest = large.iter().copied().fold(f64::MAX, f64::min);
    for solver in 0..3 {
        let ratio: f64 = row(&table, "ratio")[solver].replace(['x', ','], "").parse().unwrap();
        assert!((ratio * fastest / large[solver] - 1.0).abs() < 0.07, "{table}");
        let growth = row(&table, "growth")[solver].replace("flat", "0").replace("N^", "");
        let power = (large[solver] / smaller[solver]).log(3.0).max(0.0);
        assert!((growth.parse::<f64>().unwrap() - power).abs() < 0.07, "{table}");
    }
    assert!(table.ends_with("\nAll solvers agree. Medians of 1 run, in memory.\n"), "{table}");
}

#[test]
fn files_end_with_a_total_for_each_solver() {
    let files = [("a.in", "90 1 1 90 90"), ("b.in", "50 1 1 50 50")];
    let folder = folder_with("compare-total", &files);
    let table = run_in(&folder, "time a.in b.in --engine all --runs 1").success();
    let [a, b, total] = ["a.in", "b.in", "total"].map(|label| seconds(&row(&table, label)));
    assert!((0..4).all(|it| ((a[it] + b[it]) / total[it] - 1.0).abs() < 0.02), "{table}");
    assert_eq!(table.lines().count(), 7, "{table}");
}

#[test]
fn a_table_that_would_be_too_wide_is_turned() {
    let engines = ["bfs"; 12].join(",");
    let sizes = Vec::from_iter((10..25).map(|size| size.to_string())).join(",");
    let table = run(&format!("time --sizes {sizes} --engine {engines} --runs 1"), "").success();
    assert!(table.lines().all(|line| line.len() <= 100), "{table}");
    assert_eq!(row(&table, "a case")[..2], ["N=10", "N=11"]);
    assert!(table.contains("N=24") && table.matches("\nbfs ").count() % 12 == 0, "{table}");
}

#[test]
fn a_plot_names_each_solver_and_replaces_no_other_file() {
    let folder = folder_with("compare-plot", &[("old.svg", "mine")]);
    let plot = |flags: &str| run_in(&folder, &format!("time --sizes 9,30 --engine all {flags}"));
    plot("--plot old.svg").assert_fails(2, "", "--force");
    assert_eq!(fs::read_to_string(folder.join("old.svg")).unwrap(), "mine");
    plot("--plot old.svg --force").success();
    let svg = fs::read_to_string(folder.join("old.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && svg.len() < 10_000, "{svg}");
    for name in ["queue", "bfs", "bfs-full", "formula"] {
        assert!(svg.contains(&format!(">{name}</text>")), "{svg}");
    }
    run_in(&folder, "time old.svg --plot new.svg").assert_fails(2, "", "needs --sizes");
}

#[test]
fn a_ratio_has_two_significant_digits() {
    for (ratio, text) in [(1.04, "1.0x"), (5.24, "5.2x"), (9.96, "10x"), (256_625.0, "260,000x")] {
        assert_eq!(spell_ratio(ratio), text);
    }
}

#[test]
fn our_logarithm_is_the_standard_librarys() {
    for number in [3e-9, 0.5, 1.0, 2.0, 9.999, 10.0, 7e17] {
        assert!((log10(number) - f64::log10(number)).abs() < 2e-6, "{number}");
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
