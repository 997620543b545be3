//! A judge's whole set of tests, in many small files, as its [`Stage`]s describe it.

use std::collections::HashSet;
use std::io;

use crate::generate::picker::Picker;
use crate::generate::random::Random;
use crate::generate::sampler::Sampler;
use crate::generate::stages::{Draw, Purpose, Sides, Squares, Stage};
use crate::generate::text::{Case, Text};
use crate::judge::answer::answer;
use crate::judge::error::TextError;
use crate::judge::formats::{Format, Range};
use crate::judge::layout::slot::{Piece, Slot, Values};
use crate::judge::layout::{Cases, Layout, Word};
use crate::judge::options::Options;
use crate::solver::{Board, Engine, Place, Solver, MAX_STORED_SIDE};

/// A file that is not a full or a long one is closed once it has so many squares.
const FILE_SQUARES: i64 = 100_000;
/// Large boards, or the user's own limit, may leave a file too short to be called a long one.
const LEAST_LONG: usize = 101;
/// If so many draws give no case that is wanted, hardly one is left.
const TRIES: usize = 3000;

pub struct TestFile {
    pub stage: &'static Stage,
    head: Case,
    pub cases: Vec<Case>,
}

impl TestFile {
    /// The input that holds just `cases` of this file, and its answers.
    pub fn with_answers(&self, layout: &Layout, cases: &[Case]) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let invalid = |error: TextError| io::Error::other(error.describe("a generated input"));
        let input = self.text(layout, cases).map_err(invalid)?;
        let mut answers = Vec::new();
        answer(layout, Options::new(Engine::Auto), &mut &input[..], &mut answers, &mut |_| {})
            .map_err(invalid)?;
        Ok((input, answers))
    }

    /// The input that holds just `cases` of this file.
    pub fn text(&self, layout: &Layout, cases: &[Case]) -> Result<Vec<u8>, TextError> {
        let mut bytes = Vec::new();
        let mut text = Text::new(layout, &mut bytes);
        text.head(cases.len() as u64, &self.head)?;
        cases.iter().try_for_each(|case| text.case(case))?;
        text.finish().map(|()| bytes)
    }
}

/// What a test set keeps to.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub layout: &'a Layout,
    /// Absent for a layout of the user's own.
    pub format: Option<&'a Format>,
    pub range: Range,
    /// The user's own limit on the cases in a file.
    pub most_cases: Option<usize>,
}

/// The files of each of `stages` that applies.
pub fn test_set(
    problem: Problem<'_>,
    stages: impl IntoIterator<Item = &'static Stage>,
    seed: u64,
) -> Vec<TestFile> {
    let Problem { layout, format, range, most_cases } = problem;
    let most_cases =
        if layout.quirks.cases == Cases::One { 1 } else { most_cases.unwrap_or(usize::MAX) };
    let seeds = Random::new(seed);
    let mut setter = Setter { layout, format, range, most_cases, seeds, seen: HashSet::new() };
    stages.into_iter().flat_map(|stage| setter.files(stage)).collect()
}

struct Setter<'a> {
    layout: &'a Layout,
    format: Option<&'a Format>,
    range: Range,
    /// No file has more.
    most_cases: usize,
    seeds: Random,
    /// A case on an open board comes only once outside a sequence, so nearly all small ones do.
    seen: HashSet<Values>,
}

impl Setter<'_> {
    fn files(&mut self, stage: &'static Stage) -> Vec<TestFile> {
        let Some(most_cases) = self.most_cases(stage) else { return Vec::new() };
        let mut files = Vec::new();
        let mut budget = stage.budget;
        for _ in 0..stage.most_files {
            let (file, has_run_out) = self.file(stage, most_cases, budget);
            budget -= file.cases.iter().map(|case| self.cost(case)).sum::<i64>();
            if file.cases.len() >= if stage.purpose == Purpose::Long { LEAST_LONG } else { 1 } {
                files.push(file);
            }
            // There may be more cases once the next file shares other values.
            if budget <= 0 || has_run_out && !self.layout.shares_values() {
                break;
            }
        }
        files
    }

    /// The most cases in a file of `stage`, or nothing if the stage does not apply.
    fn most_cases(&self, stage: &Stage) -> Option<usize> {
        let stated = self.format.and_then(|format| format.most_cases);
        let takes_a_function = self.format.is_some_and(|format| format.function.is_some());
        let most = match stage.purpose {
            _ if self.most_cases == 1 && stage.is_a_sequence() => return None,
            // The judge would not have so many boards that are larger than its own.
            Purpose::Full if self.range.most > self.format?.range.most => return None,
            Purpose::Full => stated?,
            Purpose::Long if stated.is_some() || takes_a_function => return None,
            _ => stage.most_cases,
        };
        Some(most.min(self.most_cases))
    }

    /// One file, and whether it ended for want of cases.
    fn file(&mut self, stage: &'static Stage, most_cases: usize, budget: i64) -> (TestFile, bool) {
        let Draw { sides, shape, .. } = stage.draws[0];
        let random = Random::new(self.seeds.next());
        let mut sampler =
            Sampler::new(self.layout, Picker { random, shape, range: self.narrowed(sides) });
        let mut room =
            if stage.purpose.is_many_cases() { budget } else { budget.min(FILE_SQUARES) };
        let mut cases = Vec::new();
        let mut has_run_out = false;
        while cases.len() < most_cases && room > 0 && !has_run_out {
            for &draw in stage.draws {
                let case = self.draw(&mut sampler, draw, stage.is_a_sequence());
                has_run_out |= case.is_none();
                room -= case.as_ref().map_or(0, |case| self.cost(case));
                cases.extend(case);
            }
        }
        cases.truncate(most_cases);
        if !stage.is_a_sequence() {
            // Then the first case that fails is a small one.
            cases.sort_by_key(|case| self.cost(case));
        }
        (TestFile { stage, head: sampler.head, cases }, has_run_out)
    }

    fn draw(&mut self, sampler: &mut Sampler<'_>, draw: Draw, may_repeat: bool) -> Option<Case> {
        sampler.aim(draw.shape, self.narrowed(draw.sides));
        for _ in 0..TRIES {
            let mut values = sampler.case_values();
            if let Squares::TargetOff(axis) = draw.squares {
                let target = Slot::At(Piece::Target, axis);
                values[target] = values[Slot::Side(axis)] + values[target] % 3;
            }
            if self.is_wanted(draw.squares, &values, &sampler.head)
                && (may_repeat || self.layout.has_walls() || self.seen.insert(values))
            {
                let mut case = sampler.with_walls(values);
                if let (Squares::BlockedTarget, Some(walls)) = (draw.squares, &mut case.walls) {
                    walls.block_place(values.target);
                }
                return Some(case);
            }
        }
        None
    }

    /// A doubtful case is wanted only by the stage that asks for it.
    fn is_wanted(&self, squares: Squares, values: &Values, head: &Case) -> bool {
        let doubts_unreachable = self.format.is_some_and(|format| format.doubts_unreachable);
        let is_doubted = doubts_unreachable && is_unreachable(values);
        let is_blocked = !self.layout.is_map && head.is_blocked(values.target);
        let (rows, columns) = values.size;
        let is_corner = |(row, column): Place| {
            [0, rows - 1].contains(&row) && [0, columns - 1].contains(&column)
        };
        match squares {
            Squares::Unreachable => is_doubted,
            Squares::TargetOff(_) => self.layout.quirks.target_may_be_off,
            Squares::BlockedTarget if self.format.is_some_and(|it| it.promises_open_target) => {
                false
            }
            Squares::BlockedTarget => {
                is_blocked || self.case_can_block_target() && values.knight != values.target
            }
            _ if is_doubted || is_blocked => false,
            Squares::Any => true,
            Squares::ByACorner => {
                values.distance() <= 2 && (is_corner(values.knight) || is_corner(values.target))
            }
            Squares::ToTheLastCorner => {
                (1..=3).contains(&values.distance()) && values.target == (rows - 1, columns - 1)
            }
        }
    }

    /// A grid cannot show a square both as blocked and as the target.
    fn case_can_block_target(&self) -> bool {
        let Layout { case, marks, is_map, .. } = self.layout;
        let marks_target = marks.pieces.iter().any(|&(_, piece)| piece == Piece::Target);
        !is_map && (case.contains(&Word::Blocked) || case.contains(&Word::Grid) && !marks_target)
    }

    fn narrowed(&self, sides: Sides) -> Range {
        let Range { least, most, .. } = self.range;
        let exactly = |side: i64| Range { least: side, most: side, ..self.range };
        match sides {
            Sides::Within(more) => self.range.up_to(most.min(least + more)),
            Sides::Plus(more) => exactly(most.min(least + more)),
            Sides::All => self.range,
            Sides::Largest => exactly(most),
        }
    }

    /// The squares of its board. One too large for any search is for a closed form, and is cheap.
    fn cost(&self, case: &Case) -> i64 {
        let across = 2 * case.values.distance() + 1;
        let (rows, columns) =
            if self.layout.is_without_end() { (across, across) } else { case.values.size };
        if rows.max(columns) > MAX_STORED_SIDE {
            return 1;
        }
        rows * columns
    }
}

/// Whether there is no route on the open board.
fn is_unreachable(values: &Values) -> bool {
    let (rows, columns) = values.size;
    let steps = Board::new(rows, columns).and_then(|board| {
        let mut solver = Solver::new(Engine::Formula);
        solver.steps(&board, values.square(Piece::Knight), values.square(Piece::Target))
    });
    steps == Ok(None)
}
