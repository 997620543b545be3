//! A judge's whole set of tests, in many small files, with the cases that catch most slips first.
//!
//! A search costs the squares of its board, so each stage has a budget of those. They come to
//! some five million, which the textbook search in a slow language gets through in half a minute.

use std::collections::HashSet;

use super::{Picker, Random, Sampler};
use crate::generate::{Case, Shape, Text};
use crate::judge::{Cases, Error, Layout, Range, Values};
use crate::solver::{Place, MAX_STORED_SIDE};

/// A file is closed once it has so many squares, or so many cases have been drawn for it.
const FILE_SQUARES: i64 = 100_000;
const FILE_DRAWS: usize = 20_000;

pub struct TestFile {
    /// What its cases are for.
    pub stage: &'static str,
    head: Case,
    pub cases: Vec<Case>,
}

impl TestFile {
    /// The input that holds just `cases` of this file.
    pub fn text(&self, layout: &Layout, cases: &[Case]) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let mut text = Text::new(layout, &mut bytes);
        text.head(cases.len() as u64, &self.head)?;
        cases.iter().try_for_each(|case| text.case(case))?;
        text.finish().map(|()| bytes)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Boards {
    /// From the least side to so many more.
    Small(i64),
    /// The same, for close squares of which one is a corner.
    Corners(i64),
    All,
    Largest,
}

/// Each stage's name, boards and shape, and its most files, cases a file, and squares.
const STAGES: [(&str, Boards, Shape, usize, usize, i64); 10] = [
    ("a first case", Boards::Small(4), Shape::Far, 1, 1, 1),
    ("small boards", Boards::Small(2), Shape::Random, 15, 100, 100_000),
    ("small boards", Boards::Small(4), Shape::Random, 30, 100, 100_000),
    ("small boards", Boards::Small(7), Shape::Random, 40, 100, 200_000),
    ("corners and neighbours", Boards::Corners(11), Shape::Edges, 80, 100, 100_000),
    ("edges and equal squares", Boards::Small(30), Shape::Edges, 30, 100, 100_000),
    ("random cases", Boards::Small(100), Shape::Random, 20, 100, 300_000),
    ("random cases", Boards::All, Shape::Random, 20, 100, 1_000_000),
    ("the largest boards", Boards::Largest, Shape::Edges, 8, 1, 1_000_000),
    ("the largest boards", Boards::Largest, Shape::Far, 4, 1, 2_000_000),
];

/// No case on an open board comes twice, so small boards are nearly all tried.
pub fn test_set(layout: &Layout, range: Range, seed: u64) -> Vec<TestFile> {
    let (mut files, mut seen, mut seeds) = (Vec::new(), HashSet::new(), Random::new(seed));
    for (stage, boards, shape, most_files, most_cases, mut budget) in STAGES {
        let most_cases = if layout.quirks.cases == Cases::One { 1 } else { most_cases };
        let range = match boards {
            Boards::Small(more) | Boards::Corners(more) => {
                range.up_to(range.most.min(range.least + more))
            }
            Boards::All => range,
            Boards::Largest => Range { least: range.most, ..range },
        };
        for _ in 0..most_files {
            let mut sampler =
                Sampler::new(layout, Picker { random: Random::new(seeds.next()), shape, range });
            let (mut cases, mut total) = (Vec::new(), 0);
            let mut draws = 0..FILE_DRAWS;
            while cases.len() < most_cases
                && total < budget.min(FILE_SQUARES)
                && draws.next().is_some()
            {
                let case = sampler.case();
                let is_wanted =
                    !matches!(boards, Boards::Corners(_)) || is_by_a_corner(&case.values);
                if is_wanted && (layout.has_walls() || seen.insert(case.values)) {
                    total += squares(layout, &case.values);
                    cases.push(case);
                }
            }
            cases.sort_by_key(|case| squares(layout, &case.values));
            files.extend((total > 0).then_some(TestFile { stage, head: sampler.head, cases }));
            budget -= total;
            // Hardly a case is left, unless the next file's cases share other values.
            if draws.is_empty() && !layout.shares_values() {
                break;
            }
        }
    }
    files
}

/// The rows and columns between the knight and the target, whichever is more.
fn distance(Values { knight, target, .. }: &Values) -> i64 {
    (knight.0 - target.0).abs().max((knight.1 - target.1).abs())
}

fn is_by_a_corner(values: &Values) -> bool {
    let (rows, columns) = values.size;
    let is_corner =
        |(row, column): Place| [0, rows - 1].contains(&row) && [0, columns - 1].contains(&column);
    distance(values) <= 2 && (is_corner(values.knight) || is_corner(values.target))
}

/// What a case costs. One too large for any search is for a closed form, and costs nothing much.
fn squares(layout: &Layout, values: &Values) -> i64 {
    let across = 2 * distance(values) + 1;
    let (rows, columns) = if layout.is_without_end() { (across, across) } else { values.size };
    if rows.max(columns) > MAX_STORED_SIDE {
        return 1;
    }
    rows * columns
}
