//! `generate` writes valid inputs, of the shape and size asked for.

use std::collections::HashSet;

use knight_steps::internals::formats::FORMATS;

use crate::breadth::thinned;
use crate::process::run;

const SHAPES: [&str; 3] = ["random", "far", "edges"];

fn generate(arguments: &str) -> String {
    run(&format!("generate {arguments}"), "").success()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// `N kx ky tx ty` of 2,000 cases.
fn cases(arguments: &str) -> Vec<[i64; 5]> {
    let numbers = numbers(&generate(&format!("--cases 2000 --seed 1 {arguments}")));
    assert_eq!((numbers[0], numbers.len()), (2000, 10_001));
    numbers[1..].chunks(5).map(|case| case.try_into().unwrap()).collect()
}

#[test]
fn every_format_and_shape_is_valid_input() {
    for format in FORMATS {
        let sides = match format.layout().fixed_board().and_then(|board| board.size()) {
            Some((rows, columns)) if !format.layout().is_without_end() => vec![rows.max(columns)],
            _ => vec![1 + i64::from(format.layout().marks.pieces.len() == 2), 2, 13],
        };
        let mut sizes = vec![String::new()];
        sizes.extend(sides.iter().map(|side| format!("--size {side}")));
        for shape in SHAPES {
            for (seed, size) in sizes.iter().enumerate() {
                let flag = format!("--format {}", format.name);
                let input = generate(&format!("{flag} --shape {shape} {size} --seed {seed}"));
                assert!(!run(&flag, &input).success().is_empty(), "{input}");
            }
        }
    }
}

#[test]
fn the_judges_ranges_are_kept() {
    const E9: i64 = 1_000_000_000;
    // (format, least, most, numbers before the first case, numbers in a case, sides in a case)
    for (format, least, most, skip, stride, sides) in thinned([
        ("gfg", 1, 1000, 1, 5, 1),
        ("poj1915", 4, 300, 1, 5, 1),
        ("knightwalk", 1, 25, 1, 6, 2),
        ("grasshopper", 1, 100, 0, 6, 2),
        ("knightjump", 1, 100, 0, 1, 1),
        ("cses3217", 4, 1000, 0, 1, 1),
        ("luogu1443", 1, 400, 0, 4, 2),
        ("knightstrip", -E9, E9, 0, 2, 2),
        ("interviewbit", 1, 500, 0, 6, 2),
        ("cses3218", 1, E9, 1, 2, 2),
    ]) {
        let mut seen = HashSet::new();
        for (seed, shape) in SHAPES.repeat(20).iter().enumerate() {
            let numbers =
                numbers(&generate(&format!("--format {format} --shape {shape} --seed {seed}")));
            seen.extend(numbers[skip..].chunks(stride).flat_map(|case| &case[..sides]));
        }
        assert_eq!((seen.iter().min(), seen.iter().max()), (Some(&least), Some(&most)), "{format}");
    }
}

#[test]
fn shapes() {
    let random = cases("--size 4");
    let starts: HashSet<_> = random.iter().map(|case| (case[0], case[1], case[2])).collect();
    assert!(starts.len() == 16 && starts.iter().all(|start| start.0 == 4));

    let is_across = |&[n, a, b, c, d]: &[i64; 5]| (n, (a - c).abs(), (b - d).abs()) == (50, 49, 49);
    assert!(cases("--size 50 --shape far").iter().all(is_across));

    let edges = cases("--size 500 --shape edges");
    let count = |test: fn([i64; 5]) -> bool| edges.iter().filter(|&&case| test(case)).count();
    assert_eq!(count(|[n, ..]| n > 500), 0);
    assert!(count(|[n, ..]| n <= 4) > 200);
    assert!(count(|[n, a, b, c, d]| n > 100 && (a, b) == (c, d)) > 20);
    assert!(count(|[n, a, b, ..]| n > 100 && (a, b) == (n, n)) > 20);
}

#[test]
fn a_far_grid_is_one_long_open_lane() {
    for size in (3..=40).chain([100]) {
        let grid = generate(&format!("--format knightjump --shape far --size {size} --seed 1"));
        let steps = numbers(&run("--format knightjump", grid).success())[0];
        assert!(steps > size * size / 15, "{steps} moves at size {size}");
    }
}

/// SplitMix64's published outputs for the seed 1234567 begin 6457827717110365317,
/// 3203168211198807973, 9817491932198370423, 4593380528125082431 and 16408922859458223821.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    assert_eq!(generate("--seed 1234567 --cases 1 --size 1000"), "1\n1000\n974 424\n432 822\n");
}

#[test]
fn a_fresh_seed_is_reported_and_repeats_the_input() {
    let (first, second) = (run("generate", ""), run("generate", ""));
    assert_ne!(first.stdout, second.stdout);
    assert_eq!(generate(&format!("--seed {}", numbers(&first.stderr)[0])), first.stdout);
}

#[test]
fn leetcode_keeps_to_its_sum() {
    for shape in SHAPES {
        let numbers = numbers(&generate(&format!(
            "--format leetcode1197 --cases 2000 --shape {shape} --seed 1"
        )));
        assert_eq!(numbers.chunks(2).map(|it| it[0].abs() + it[1].abs()).max(), Some(300));
    }
}

#[test]
fn shape_all_has_each_case_once_and_the_smallest_first() {
    type Size = fn(&[i64]) -> i64;
    let furthest: Size = |case| case[0].abs().max(case[1].abs());
    // (arguments, numbers before the first case, numbers in a case, cases, the size of a case)
    let rows: [(&str, usize, usize, usize, Size); 5] = [
        ("", 1, 5, (1..=8usize).map(|side| side.pow(4)).sum(), |case| case[0]),
        ("--format poj1915 --size 5", 1, 5, 256 + 625, |case| case[0]),
        ("--format grasshopper --size 3", 0, 6, 14 * 14, |case| case[0] * case[1]),
        ("--format knightstrip --size 3", 0, 2, 49, furthest),
        ("--format cses3218 --size 6", 1, 2, 36, furthest),
    ];
    for (arguments, skip, stride, count, size) in rows {
        let input = generate(&format!("--shape all {arguments}"));
        let numbers = numbers(&input);
        let cases: Vec<&[i64]> = numbers[skip..].chunks(stride).collect();
        assert_eq!(
            (cases.len(), HashSet::<_>::from_iter(&cases).len()),
            (count, count),
            "{arguments}"
        );
        assert!(cases.into_iter().map(size).is_sorted());
        let format = arguments.split(" --size").next().unwrap();
        assert_eq!(run(format, input).success().lines().count(), count);
    }
    assert_eq!(
        HashSet::<_>::from_iter(generate("--shape all --format uva439").lines()).len(),
        4096
    );
}
