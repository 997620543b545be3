//! A judge's whole set of tests, in many small files, as the [`STAGES`] describe it.

use std::collections::HashSet;

use crate::generate::picker::Picker;
use crate::generate::random::Random;
use crate::generate::sampler::Sampler;
use crate::generate::stages::{Draw, Purpose, Sides, Squares, Stage, STAGES};
use crate::generate::{Case, Text};
use crate::judge::error::Error;
use crate::judge::formats::{Format, Range};
use crate::judge::layout::slot::{Piece, Values};
use crate::judge::layout::{Cases, Layout, Word};
use crate::solver::{Board, Engine, Place, Solver, MAX_STORED_SIDE};

/// A file that is not a full one is closed once it has so many squares.
const FILE_SQUARES: i64 = 100_000;
/// If so many draws give no case that is wanted, hardly one is left.
const TRIES: usize = 3000;

pub struct TestFile {
    pub stage: &'static Stage,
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

/// The files of every stage that applies. `format` is absent for a layout of the user's own.
pub fn test_set(
    layout: &Layout,
    format: Option<&Format>,
    range: Range,
    seed: u64,
) -> Vec<TestFile> {
    let mut setter =
        Setter { layout, format, range, seeds: Random::new(seed), seen: HashSet::new() };
    STAGES.iter().flat_map(|stage| setter.files(stage)).collect()
}

struct Setter<'a> {
    layout: &'a Layout,
    format: Option<&'a Format>,
    range: Range,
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
            if !file.cases.is_empty() {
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
        if self.layout.quirks.cases == Cases::One {
            return (!stage.is_a_sequence()).then_some(1);
        }
        if stage.purpose == Purpose::Full {
            // The judge would not have so many boards that are larger than its own.
            return self.format.filter(|it| self.range.most <= it.range.most)?.most_cases;
        }
        Some(stage.most_cases)
    }

    /// One file, and whether it ended for want of cases.
    fn file(&mut self, stage: &'static Stage, most_cases: usize, budget: i64) -> (TestFile, bool) {
        let Draw { sides, shape, .. } = stage.draws[0];
        let random = Random::new(self.seeds.next());
        let mut sampler =
            Sampler::new(self.layout, Picker { random, shape, range: self.narrowed(sides) });
        let mut room =
            if stage.purpose == Purpose::Full { budget } else { budget.min(FILE_SQUARES) };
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
            let values = sampler.case_values();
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
            Squares::BlockedTarget => {
                is_blocked || self.case_can_block_target() && values.knight != values.target
            }
            _ if is_doubted || is_blocked => false,
            Squares::Any => true,
            Squares::ByACorner => {
                distance(values) <= 2 && (is_corner(values.knight) || is_corner(values.target))
            }
            Squares::ToTheLastCorner => {
                (1..=3).contains(&distance(values)) && values.target == (rows - 1, columns - 1)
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
        let across = 2 * distance(&case.values) + 1;
        let (rows, columns) =
            if self.layout.is_without_end() { (across, across) } else { case.values.size };
        if rows.max(columns) > MAX_STORED_SIDE {
            return 1;
        }
        rows * columns
    }
}

/// The rows or the columns between the knight and the target, whichever are more.
fn distance(Values { knight, target, .. }: &Values) -> i64 {
    (knight.0 - target.0).abs().max((knight.1 - target.1).abs())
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
