//! Runs under a cap on memory, which the shell's `ulimit` sets.

use std::process::Command;

use knight_steps::Square;

use crate::naive;
use crate::process::{feed, Outcome, BINARY};

fn run_within(mebibytes: u32, arguments: &str, input: &str) -> Outcome {
    let script = format!("ulimit -d {} && exec \"$0\" {arguments}", 1024 * mebibytes);
    feed(Command::new("sh").args(["-c", &script, BINARY]), input.as_bytes())
}

#[test]
fn millions_of_cases_fit_in_8_mib() {
    let input =
        ("1000 1 1 1000 1000\n".to_string() + &"999 500 500 502 502\n".repeat(99)).repeat(20_000);
    let expected = ("666\n".to_string() + &"4\n".repeat(99)).repeat(20_000);
    assert!(run_within(8, "", &input).success() == expected);
}

#[test]
fn a_line_of_12_mb_fits_in_8_mib() {
    let long = |text: &str| text.repeat(12_000_000 / text.len());
    for (input, output) in [
        (long("200000 100000 "), "100000\n".repeat(857_142)),
        (format!("2 1 # {}", long("x")), "1\n".to_string()),
        (format!("2 {} 1", long(" ")), "1\n".to_string()),
        (format!("2 1\nOutput\n{}", long("words ")), "1\n".to_string()),
    ] {
        assert!(run_within(8, "--format leetcode1197", &input).success() == output);
    }
    run_within(8, "", &long("0")).assert_fails(2, "", "expected a number");
}

#[test]
fn the_largest_search_fits_in_8_mib() {
    assert_eq!(run_within(8, "--engine bfs", "10000 1 1 10000 10000").success(), "6666\n");
}

#[test]
fn a_map_and_a_maze_of_1000_fit_in_16_mib() {
    assert!(run_within(16, "--format cses3217", "1000").success().ends_with(" 666 \n"));

    let (maze, knight) = (naive::maze(1000), Square::new(999, 999));
    let steps = naive::steps(&maze, knight, Square::new(0, 0)).unwrap();
    let output =
        run_within(16, "--format knightjump --path", &naive::as_grid(&maze, knight)).success();
    assert!(output.starts_with(&format!("{steps}\n1000 1000\n")));
    assert_eq!(output.lines().count() as u64, steps + 2);
}

#[test]
fn a_million_targets_in_a_maze_fit_in_8_mib() {
    let (maze, knight) = (naive::maze(1000), Square::new(999, 999));
    let steps = naive::steps(&maze, knight, Square::new(0, 0)).unwrap();
    let input = naive::as_grid(&maze, knight) + &"1 1\n".repeat(1_000_000);
    let output = run_within(8, "--layout 'N grid=.#K: tx ty'", &input).success();
    assert!(output == format!("{steps}\n").repeat(1_000_000));
}

#[test]
fn a_list_of_blocked_squares_takes_only_the_boards_memory() {
    let repeats = format!("1000000\n{}", "2 3\n3 2\n".repeat(500_000));
    for (layout, input) in [
        ("N kx ky tx ty blocked", format!("8 1 1 8 8 {repeats}")),
        ("blocked N kx ky tx ty", format!("{repeats} 8 1 1 8 8")),
        ("N blocked: kx ky tx ty", format!("8 {repeats} 1 1 8 8")),
    ] {
        assert_eq!(run_within(4, &format!("--layout '{layout}'"), &input).success(), "-1\n");
    }
    let all_but_a_row =
        (2..=1000).flat_map(|row| (1..=1000).map(move |it| format!("{row} {it}\n")));
    let input = format!("1000 1 1 1 5 999000\n{}", String::from_iter(all_but_a_row));
    assert_eq!(run_within(4, "--layout 'N kx ky tx ty blocked'", &input).success(), "-1\n");
}

#[test]
#[ignore = "slow: run it with --release"]
fn a_searched_map_of_10_000_fits_in_64_mib() {
    for engine in ["bfs", "queue"] {
        let found =
            run_within(64, &format!("--format cses3217 --engine {engine} | tail -c 7"), "10000");
        assert_eq!(found.success(), " 6666 \n");
    }
}

#[test]
fn input_past_a_limit_is_refused_before_memory_is_taken() {
    for (arguments, input, message) in [
        ("--engine bfs", "10001 1 1 2 2", "limited to 10,000 a side"),
        ("--engine bfs-full", "1000000000000000000 1 1 2 2", "limited to 10,000 a side"),
        ("--engine bfs-full --lenient", "8 1 1 2 10001", "limited to 10,000 a side"),
        ("--format cses3217", "10001", "from 1 to 10,000"),
        ("--format luogu1443", "10000 10001 1 1", "from 1 to 10,000"),
        ("--format luogu1443 --lenient", "10000 10000 1 10001", "limited to 10,000 a side"),
        ("--format knightjump", "10001", "from 1 to 10,000"),
        ("--format knightjump", "10000\nK", "row 1"),
        ("--format knightjump --engine formula", "2\n.#\nK.", "no blocked square"),
        ("--format cses3218 --engine bfs", "1 1 1", "limited to 10,000 a side"),
        ("--path", "1000000000 1 1 1000000000 1", "limited to 1,000,000"),
        ("--engine queue", "10001 1 1 2 2", "limited to 10,000 a side"),
        ("--layout 'N kx ky tx ty blocked'", "10001", "from 1 to 10,000"),
        ("--layout 'N kx ky tx ty blocked'", "9 1 1 1 1 100000001", "from 0 to 100,000,000"),
        ("--draw", "61 1 1 2 2", "limited to 60 a side"),
        ("generate --shape all --size 1000000000000000000", "", "limited to 10,000,000 cases"),
        ("time --sizes 8 --cases 1000000000", "", "limited to 1 GiB"),
        ("--format poj1915", "1000000000000000000", "announced and 0 found"),
    ] {
        run_within(8, arguments, input).assert_fails(2, "", message);
    }
}
