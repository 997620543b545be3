//! Errors, limits and extreme values among many good cases, where the fast path meets them.

use std::io;

use knight_steps::internals::answer::answer;
use knight_steps::internals::options::Options;
use knight_steps::{Engine, Square};

use super::chunks::assert_one_result;
use crate::flags::layout_of;
use crate::naive;
use crate::process::run;
use crate::random::Random;

/// Enough for the fast path, and for every lane of the search.
const MANY: usize = 40;

/// Puts good cases on each side of `input`, and holds the fast path against the ordinary one.
pub fn assert_paths_agree(arguments: &str, input: &str) {
    let layout = layout_of(arguments);
    let layout = layout.varied(false, layout.base);
    let size = if layout.fixed_board().is_none() { "--size 9" } else { "" };
    let good = |cases: usize| {
        run(&format!("generate --layout \"{layout}\" {size} --cases {cases} --seed 1"), "")
            .success()
    };
    let (before, both) = (good(MANY), good(2 * MANY));
    let options =
        Options { lenient: arguments.contains("--lenient"), ..Options::new(Engine::Auto) };
    // A first line may be a count, which has no place among cases.
    for input in [input, input.split_once('\n').unwrap_or_default().1] {
        let padded = format!("{before}{input}{}", &both[before.len()..]);
        assert_one_result(&layout, padded.as_bytes(), options);
    }
}

/// `count` lines of `line`.
fn times(count: usize, line: &str) -> String {
    format!("{line}\n").repeat(count)
}

/// A case of one move, for the formats that these tables use.
fn good_case(arguments: &str) -> &'static str {
    match arguments {
        "--format grasshopper" => "9 9 1 1 2 3",
        "--format leetcode1197" => "1 2",
        _ => "9 1 1 2 3",
    }
}

/// Two moves gain at most (3, 3), or 4 on one axis, so these cannot be bettered.
#[test]
fn extreme_values_alone_in_a_batch_and_among_good_cases() {
    let mut rows = Vec::new();
    // Each side of every width at which a number changes its type or its scanner.
    let widths = (2..60).map(|bits| 1i64 << bits).chain((1..=18).map(|digits| 10i64.pow(digits)));
    for side in widths.flat_map(|it| [it, it + 3]).filter(|&it| (5..=10i64.pow(18)).contains(&it)) {
        let thirds = (side - 1) / 3;
        let (first, last) = (side - 3 * thirds, side);
        rows.push(("", format!("{side} {first} {first} {last} {last}"), (2 * thirds).to_string()));
    }
    for (arguments, case, answer) in [
        ("", "2000000000 1 1 2000000000 2000000000", "1333333334"),
        ("", "2000 1 1 2 2", "4"),
        ("", "3 1 1 2 2", "-1"),
        ("", "4 1 1 1 4", "5"),
        ("--engine bfs", "10000 1 1 10000 10000", "6666"),
        ("--format grasshopper", "1 900 1 1 1 900", "impossible"),
        ("--format grasshopper", "900 2 1 1 900 1", "impossible"),
        ("--format grasshopper", "2 901 1 1 1 901", "450"),
        ("--format grasshopper", "2 8 1 1 1 2", "impossible"),
        ("--format grasshopper", "2 5000000000 1 1 1 2", "impossible"),
        ("--format leetcode1197", "-1000000000000000000 0", "500000000000000000"),
        ("--format leetcode1197", "3000000000 -3000000000", "2000000000"),
    ] {
        rows.push((arguments, case.to_string(), answer.to_string()));
    }
    for (arguments, case, answer) in rows {
        let (good, ones) = (times(MANY, good_case(arguments)), times(MANY, "1"));
        assert_eq!(run(arguments, times(MANY, &case)).success(), times(MANY, &answer), "{case}");
        let found = run(arguments, format!("{good}{case}\n{good}")).success();
        assert_eq!(found, format!("{ones}{answer}\n{ones}"), "{case}");
    }
}

#[test]
fn a_bad_case_among_good_ones_is_refused_in_its_place() {
    let (too_large, mark) = ("a search is limited to 10,000 a side", "may be a thousands mark");
    for (arguments, case, message) in [
        ("--engine bfs", "10001 1 1 2 3", too_large),
        ("--engine bfs", "20000 1 1 20000 20000", too_large),
        ("--engine bfs-full", "10001 1 1 2 3", too_large),
        ("--engine queue", "10001 1 1 2 3", too_large),
        ("", "1000000000000000001 1 1 2 3", "past the limit of 10^18"),
        ("", "0 1 1 1 1", "N is 0"),
        ("", "-9 1 1 1 1", "N is -9"),
        ("", "9 0 1 1 1", "knight x is 0"),
        ("", "9 1 10 1 1", "knight y is 10"),
        ("", "9 1 1 -1 1", "target x is -1"),
        ("", "9 1 1 1 10", "target y is 10"),
        ("", "9 1 1 2,003", mark),
        ("", "99 1 1 2,030", mark),
        ("", "9,1,,2,3", "lacks a value"),
        ("", "9 1 1 2 3x", "found \"3x\""),
        ("--format grasshopper", "4 9 5 1 1 1", "knight row is 5"),
        ("--format grasshopper", "9 4 1 1 1 5", "target column is 5"),
        ("--format leetcode1197", "1,500 2,500", mark),
        ("--format leetcode1197", "1000000000000000001 0", "past the limit of 10^18"),
    ] {
        let good = times(MANY, good_case(arguments));
        let found = run(arguments, format!("{good}{case}\n{good}"));
        found.assert_fails(2, &times(MANY, "1"), message);
        assert!(found.stderr.contains(":41: case 41: "), "{}", found.stderr);
    }
}

const LISTS: &str = "--layout \"rows columns kx ky blocked tx ty\"";

#[test]
fn cases_with_their_own_lists_get_the_oracles_answers() {
    let mut random = Random::new(52);
    let (mut input, mut output) = (String::new(), String::new());
    for case in 0..400 {
        // A large board leaves the most behind, and has a list that is too long for a batch.
        let most = if case % 50 == 0 { 70 } else { 12 };
        let (rows, columns) = (1 + random.below(most), 1 + random.below(most));
        let mut open = random.scatter(rows, columns, [0, 25][case % 2]);
        let (from, to) = (random.square(rows, columns), random.square(rows, columns));
        open[from.row as usize][from.column as usize] = true;
        let spell = |at: Square| format!("{} {}\n", at.row + 1, at.column + 1);
        let squares = (0..rows * columns).map(|it| Square::new(it / columns, it % columns));
        let list = Vec::from_iter(
            squares.filter(|at| !open[at.row as usize][at.column as usize]).map(spell),
        );
        input += &format!(
            "{rows} {columns}\n{}{}\n{}{}",
            spell(from),
            list.len(),
            list.concat(),
            spell(to)
        );
        output += &format!("{}\n", naive::steps(&open, from, to).map_or(-1, |it| it as i64));
    }
    assert!(run(LISTS, &input).success() == output);
    let layout = layout_of(LISTS);
    let tally = answer(
        &layout,
        Options::new(Engine::Auto),
        &mut input.as_bytes(),
        &mut io::sink(),
        &mut |_| {},
    );
    assert!(tally.unwrap().in_batches > 350);
}

#[test]
fn a_bad_case_with_a_list_is_refused_in_its_place() {
    let good = times(MANY, "9 9 1 1 2 5 5 6 6 2 3");
    for (case, message) in [
        ("9 4 1 1 1 5 5 2 3", "blocked column is 5"),
        ("4 9 1 1 1 5 5 2 3", "blocked row is 5"),
        ("9 9 1 1 1 0 5 2 3", "blocked row is 0"),
        ("9 9 1 1 -1 2 3", "blocked squares is -1"),
        ("9 9 1 1 1 1 1 2 3", "is blocked"),
        ("9 9 1 1 1 5 5 2 10", "target column is 10"),
        ("10001 9 1 1 1 5 5 2 3", "rows is 10001"),
        ("9 9 1 1\n1 5 5 2 3 9 9\n1 1 0 2 3", "ends one case and starts another"),
    ] {
        run(LISTS, format!("{good}{case}\n{good}")).assert_fails(2, &times(MANY, "1"), message);
    }
}
