//! Every stage of the test set is needed: each has a slip that no other stage catches.
//!
//! A slip is given by the files on which it shows.

use std::collections::HashSet;

use knight_steps::internals::formats::Format;
use knight_steps::internals::layout::slot::Values;
use knight_steps::internals::layout::Layout;
use knight_steps::internals::{test_set, Problem, STAGES};

/// The numbers of a case, and whether its target is blocked.
#[derive(Clone, Copy)]
struct Case {
    values: Values,
    is_blocked: bool,
    /// How many squares are blocked.
    walls: usize,
}

impl Case {
    fn side(&self) -> i64 {
        self.values.size.0
    }

    fn is_in_a_corner(&self, (row, column): (i64, i64)) -> bool {
        [row, column].iter().all(|&at| at == 0 || at == self.side() - 1)
    }

    fn is_across(&self) -> bool {
        let Values { knight, target, .. } = self.values;
        self.is_in_a_corner(knight)
            && (knight.0 + target.0, knight.1 + target.1) == (self.side() - 1, self.side() - 1)
    }

    fn is_to_the_last_corner(&self) -> bool {
        self.values.target == (299, 299) && self.values.distance() <= 3
    }

    /// Whether both squares are well away from the edges.
    fn is_inside(&self) -> bool {
        let Values { knight, target, .. } = self.values;
        [knight.0, knight.1, target.0, target.1].iter().all(|at| (8..self.side() - 8).contains(at))
    }
}

struct Slip {
    stage: &'static str,
    what: &'static str,
    /// A format, or else a layout.
    problem: &'static str,
    most_cases: Option<usize>,
    shows: fn(&[Case]) -> bool,
}

const fn slip(
    stage: &'static str,
    what: &'static str,
    problem: &'static str,
    shows: fn(&[Case]) -> bool,
) -> Slip {
    Slip { stage, what, problem, most_cases: None, shows }
}

fn any(file: &[Case], test: impl Fn(&Case) -> bool) -> bool {
    file.iter().any(test)
}

fn in_a_row(file: &[Case], first: fn(&Case) -> bool, second: fn(&Case) -> bool) -> bool {
    file.windows(2).any(|pair| first(&pair[0]) && second(&pair[1]))
}

const SLIPS: &[Slip] = &[
    slip("a first case", "needs a second case, if the first is small", "poj1915", |file| {
        file.len() == 1 && file[0].side() < 9
    }),
    slip("small boards", "has one wrong entry in its table for 5 x 5", "poj1915", |file| {
        any(file, |it| it.values == Values { size: (5, 5), knight: (3, 1), target: (2, 2) })
    }),
    slip("corners and neighbours", "misses one corner's (1, 1) on 13 x 13", "poj1915", |file| {
        any(file, |it| it.values == Values { size: (13, 13), knight: (12, 0), target: (11, 1) })
    }),
    slip("edges and equal squares", "misses equal squares on 31 to 34 a side", "poj1915", |file| {
        any(file, |it| (31..35).contains(&it.side()) && it.values.distance() == 0)
    }),
    slip(
        "small boards after larger ones",
        "clears only as much as the new board",
        "poj1915",
        |file| in_a_row(file, |it| it.side() == 12, |it| it.side() < 9),
    ),
    slip(
        "random cases",
        "has a wrong formula in the middle of 40 to 60 a side",
        "poj1915",
        |file| any(file, |it| (40..=60).contains(&it.side()) && it.is_inside()),
    ),
    slip("large boards", "has the same on 150 to 299 a side", "poj1915", |file| {
        any(file, |it| (150..300).contains(&it.side()) && it.is_inside())
    }),
    slip(
        "edges of the largest boards",
        "is wrong for a long way that is not corner to corner",
        "poj1915",
        |file| any(file, |it| it.side() == 300 && it.values.distance() > 200 && !it.is_across()),
    ),
    Slip {
        most_cases: Some(1),
        ..slip(
            "the largest boards",
            "has too short a queue for the longest search",
            "poj1915",
            |file| any(file, |it| it.side() == 300 && it.is_across()),
        )
    },
    slip(
        "the largest boards in a row",
        "leaves the last rows of a short search",
        "poj1915",
        |file| in_a_row(file, Case::is_to_the_last_corner, Case::is_to_the_last_corner),
    ),
    slip("a search from the centre", "leaves those of a long one", "poj1915", |file| {
        in_a_row(file, |it| it.values.distance() > 100, Case::is_to_the_last_corner)
    }),
    slip(
        "long searches in a row",
        "is Java, and never empties a queue of 250,000",
        "poj1915",
        |file| {
            let searches = file.iter().filter(|it| it.values.distance() > 3);
            // Only compiled solutions get the file of 100 long searches.
            file.len() < 100 && searches.map(|it| it.side().pow(2)).sum::<i64>() > 250_000
        },
    ),
    slip("thin boards", "takes 3 x 500 for a wide board", "interviewbit", |file| {
        any(file, |it| it.values == Values { size: (3, 500), knight: (1, 0), target: (1, 2) })
    }),
    slip(
        "corners of the largest boards",
        "misses one corner's (1, 1) on 300 x 300",
        "poj1915",
        |file| {
            any(file, |it| {
                it.values == Values { size: (300, 300), knight: (1, 298), target: (0, 299) }
            })
        },
    ),
    slip("the furthest targets", "has no room for both at -150", "leetcode1197", |file| {
        any(file, |it| it.values.target == (-150, -150))
    }),
    slip("a search from the centre", "has a ring too short for it", "poj1915", |file| {
        any(file, |it| it.values == Values { size: (300, 300), knight: (150, 150), target: (0, 0) })
    }),
    slip("a long maze", "is slow when over half of the board is blocked", "knightjump", |file| {
        any(file, |it| (5400..9000).contains(&it.walls))
    }),
    slip("the most and fewest walls", "has room for 9,000 walls", "knightjump", |file| {
        any(file, |it| it.walls > 9000)
    }),
    slip("the same squares on another board", "caches large boards without N", "poj1915", |file| {
        in_a_row(file, |it| it.side() == 299, |it| it.side() == 300)
    }),
    slip("a long search after many short ones", "has a stamp of one byte", "gfg", |file| {
        file.len() > 255 && file[255].is_across()
    }),
    slip(
        "unreachable targets on long boards",
        "hangs on two long rows",
        "rows columns kx ky tx ty",
        |file| {
            any(file, |it| it.values == Values { size: (2, 25), knight: (0, 0), target: (1, 1) })
        },
    ),
    slip("the longest full file", "reads at most 1,800 bytes", "knightwalk", |file| {
        file.iter().filter(|it| it.values.knight.0.min(it.values.target.0) > 9).count() == 100
    }),
    slip("a long file of far targets", "reads at most 44,000 bytes", "knightstrip", |file| {
        file.iter().filter(|it| it.values.distance() == 1_000_000_000).count() > 1900
    }),
    slip("a full file", "has room to remember 60,000 different far queries", "cses3218", |file| {
        let far = file.iter().map(|it| it.values).filter(|it| it.distance() > 1000);
        HashSet::<Values>::from_iter(far).len() > 60_000
    }),
    slip("the slowest full file", "is slow on the very furthest", "cses3218", |file| {
        file.iter().filter(|it| it.values.distance() == 999_999_999).count() > 10_000
    }),
    slip("unreachable targets", "prints 0 for the middle of 3 x 3", "gfg", |file| {
        any(file, |it| it.side() == 3 && it.values.target == (1, 1) && it.values.distance() > 0)
    }),
    slip(
        "blocked targets",
        "looks for the target before the wall",
        "N kx ky tx ty blocked",
        |file| any(file, |it| it.is_blocked),
    ),
    slip("targets below the board", "looks up the target's row", "interviewbit", |file| {
        any(file, |it| it.values.target.0 >= it.values.size.0)
    }),
    slip("targets beside the board", "wraps around to the next row", "interviewbit", |file| {
        any(file, |it| it.values.target.1 >= it.values.size.1)
    }),
    slip("the most moves", "has room for 150 moves", "leetcode1197", |file| {
        any(file, |it| it.values.target == (0, -299))
    }),
    slip("many long searches", "never frees its board", "poj1915", |file| {
        file.iter().filter(|it| it.side() == 300 && it.is_across()).count() == 100
    }),
    slip("a long file", "keeps its answers in an array of 1,000", "poj1915", |file| {
        file.len() > 1000
    }),
];

/// Whether the test set catches `slip`, without any stage that is `left_out`.
fn is_caught(slip: &Slip, left_out: Option<&str>) -> bool {
    let format = Format::named(slip.problem);
    let layout = format.map_or_else(|| Layout::parse(slip.problem).unwrap(), Format::layout);
    let range = format.unwrap_or(Format::named("knightwalk").unwrap()).range;
    let problem = Problem { layout: &layout, format, range, most_cases: slip.most_cases };
    let stages = STAGES.iter().filter(|stage| Some(stage.name) != left_out);
    test_set(problem, stages, 1).iter().any(|file| {
        let cases = file.cases.iter().map(|case| {
            let (rows, columns) = if case.walls.is_some() { case.values.size } else { (0, 0) };
            let walls =
                (0..rows * columns).filter(|it| case.is_blocked((it / columns, it % columns)));
            let is_blocked = case.is_blocked(case.values.target);
            Case { values: case.values, is_blocked, walls: walls.count() }
        });
        (slip.shows)(&Vec::from_iter(cases))
    })
}

#[test]
fn each_stage_catches_a_slip_that_no_other_does() {
    for slip in SLIPS {
        let caught = (is_caught(slip, None), is_caught(slip, Some(slip.stage)));
        assert_eq!(caught, (true, false), "{}: a solution that {}", slip.stage, slip.what);
    }
    for stage in STAGES {
        assert!(SLIPS.iter().any(|slip| slip.stage == stage.name), "{} has no slip", stage.name);
    }
}
