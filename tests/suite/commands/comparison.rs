//! `time` with several engines or sizes.

use crate::process::{folder_with, run, run_in, Outcome};

/// The file, cases, verdict, solver and size of each row of a comparison's CSV.
pub fn rows(outcome: &Outcome) -> Vec<String> {
    let mut lines = outcome.stdout.lines();
    assert_eq!(lines.next(), Some("file,cases,verdict,runs,median,min,max,solver,size"));
    let row = |line: &str| {
        let fields: Vec<&str> = line.split(',').collect();
        [&fields[..3], &fields[7..]].concat().join(" ").trim().to_string()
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
