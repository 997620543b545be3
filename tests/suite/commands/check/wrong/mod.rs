//! The test set as a problem setter would measure it: it catches each of many wrong solutions, and
//! accepts the right ones that they were made from.

mod solutions;

use knight_steps::internals::formats::{Format, Range};
use knight_steps::internals::layout::Layout;
use knight_steps::internals::{test_set, Problem, STAGES};

use solutions::Flaw::*;
use solutions::Slip::{self, *};
use solutions::{Forgets, Question, Solution};

/// Only the `right` solutions must pass. `problem` is a format, or else a layout.
fn assert_caught(problem: &str, right: &[Slip], wrong: &[Slip]) {
    let format = Format::named(problem);
    let layout = format.map_or_else(|| Layout::parse(problem).unwrap(), Format::layout);
    let range = format.map_or(Range::new(1, 100), |format| format.range);
    let files = test_set(Problem { layout: &layout, format, range, most_cases: None }, STAGES, 1);
    let mut passing = [right, wrong].concat();
    for file in files {
        let (input, answers) = file.with_answers(&layout, &file.cases).unwrap();
        let answers = String::from_utf8(answers).unwrap();
        passing.retain(|&slip| {
            let mut solution = Solution::new(slip);
            file.cases.iter().zip(answers.lines()).all(|(case, answer)| {
                let values = case.values;
                let is_blocked = &|at| case.is_blocked(at);
                let question = Question {
                    size: values.size,
                    from: values.knight,
                    to: values.target,
                    is_blocked,
                };
                values.has_target_past_the_edge()
                    || solution.answer(&question, input.len()) == Some(answer.parse().unwrap_or(-1))
            })
        });
    }
    assert_eq!(passing, right, "{problem}");
}

const CORNER_FLAWS: [Slip; 10] = [
    Formula(KnightInCorner),
    Formula(TargetInCorner),
    Formula(Corner(0)),
    Formula(Corner(1)),
    Formula(Corner(2)),
    Formula(Corner(3)),
    Formula(EdgeIsCorner),
    Formula(Offset((0, 1))),
    Formula(Offset((1, 0))),
    Formula(Offset((2, 2))),
];
const THIN_FLAWS: [Slip; 10] = [
    Formula(Rows(1)),
    Formula(Rows(2)),
    Formula(Rows(3)),
    Formula(Rows(4)),
    Formula(Columns(1)),
    Formula(Columns(2)),
    Formula(Columns(3)),
    Formula(Columns(4)),
    Formula(MiddleRow),
    Formula(AcrossTheEnd),
];
const STAMPS: [Slip; 2] = [Stamp(0), Stamp(1)];

#[test]
fn a_formula_that_takes_over_on_large_boards_must_know_every_exception() {
    let right = [Formula(Flawless)];
    assert_caught("gfg", &right, &CORNER_FLAWS);
    assert_caught("interviewbit", &right, &[CORNER_FLAWS, THIN_FLAWS].concat());
    assert_caught("rows columns kx ky tx ty", &right, &[CORNER_FLAWS, THIN_FLAWS].concat());
}

#[test]
fn whatever_a_solution_caps_is_driven_to_its_most() {
    let right = [Right];
    assert_caught("poj1915", &right, &[Ring(2000), Infinity(200), MostCases(1000)]);
    assert_caught("knightjump", &right, &[Ring(600), Infinity(1000), Infinity(3000)]);
    assert_caught("knightwalk", &right, &[MostCases(99), MostBytes(1800)]);
    assert_caught("nakanj", &right, &[MostCases(4095)]);
    assert_caught("N kx ky tx ty blocked", &right, &[MostWalls(9990), Infinity(3000), Ring(600)]);
}

#[test]
fn a_case_follows_one_that_could_spoil_it() {
    let right = [Right];
    let sizes = [Cache(Forgets::Size), Cache(Forgets::LargeSize)];
    let sides = [Cache(Forgets::Rows), Cache(Forgets::Columns)];
    assert_caught("boj7562", &right, &[STAMPS, sizes].concat());
    assert_caught("grasshopper", &right, &[STAMPS, sizes, sides].concat());
    assert_caught("N grid=.#KT", &right, &[Cache(Forgets::Walls), STAMPS[0]]);
}

#[test]
fn a_layout_has_its_unreachable_targets_only_in_the_doubtful_stages() {
    for text in ["N kx ky tx ty", "rows columns kx ky tx ty blocked", "N grid=.#K T: tx ty"] {
        let layout = Layout::parse(text).unwrap();
        let problem =
            Problem { layout: &layout, format: None, range: Range::new(1, 12), most_cases: None };
        let has_unreachable = test_set(problem, STAGES, 1).into_iter().filter(|file| {
            let (_, answers) = file.with_answers(&layout, &file.cases).unwrap();
            answers.contains(&b'-')
        });
        let names = Vec::from_iter(has_unreachable.map(|file| file.stage.name));
        let is_doubtful =
            |name: &&str| name.starts_with("unreachable") || name.starts_with("blocked");
        assert!(!names.is_empty() && names.iter().all(is_doubtful), "{text}: {names:?}");
    }
}
