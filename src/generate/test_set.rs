//! A judge's whole set of tests, in many small files, as its [`Stage`]s describe it.

use std::collections::HashSet;

use crate::generate::bounds::Bounds;
use crate::generate::lists;
use crate::generate::picker::Picker;
use crate::generate::random::Random;
use crate::generate::sampler::Sampler;
use crate::generate::stages::{Draw, Purpose, Sides, Source, Squares, Stage};
use crate::generate::test_file::TestFile;
use crate::generate::text::Case;
use crate::generate::wanted::Filter;
use crate::judge::formats::{Format, Range};
use crate::judge::layout::slot::{Piece, Slot, Values};
use crate::judge::layout::{Cases, Layout};
use crate::listing::Listed;
use crate::solver::MAX_STORED_SIDE;

/// A drawn file that is not a full or a long one is closed once it has so many squares.
const FILE_SQUARES: i64 = 100_000;
/// A listed file is closed at so many. Its searches are short, but a solution may visit every square.
const LISTED_FILE_SQUARES: i64 = 8_000_000;
/// Large boards, or the user's own limit, may leave a file too short to be called a long one.
const LEAST_LONG: usize = 101;
/// If so many draws give no case that is wanted, hardly one is left.
const TRIES: usize = 3000;
/// A draw that gets as far as its walls costs more, so only so many of those are tried.
const TRIES_WITH_WALLS: usize = 50;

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
    let mut setter = Setter {
        layout,
        format,
        range,
        most_cases,
        filter: Filter { layout, format },
        seed,
        seeds: Random::new(seed),
        seen: HashSet::new(),
    };
    stages.into_iter().flat_map(|stage| setter.files(stage)).listed()
}

struct Setter<'a> {
    layout: &'a Layout,
    format: Option<&'a Format>,
    range: Range,
    /// No file has more.
    most_cases: usize,
    filter: Filter<'a>,
    seed: u64,
    /// For each file of a stage.
    seeds: Random,
    /// A case on an open board comes only once outside a sequence, so nearly all small ones do.
    seen: HashSet<Values>,
}

impl Setter<'_> {
    fn files(&mut self, stage: &'static Stage) -> Vec<TestFile> {
        // So a stage's cases do not depend on how many files came before.
        self.seeds = Random::new(self.seed);
        let Some(most_cases) = self.most_cases(stage) else { return Vec::new() };
        let bounds = Bounds { layout: self.layout, range: self.range, most_cases };
        match stage.source {
            Source::Drawn(_)
                if stage.purpose == Purpose::Full && bounds.is_filled_by_all_pairs() =>
            {
                self.listed(stage, lists::all_pairs(&bounds), Squares::Any, most_cases)
            }
            Source::Drawn(draws) => self.drawn(stage, draws, most_cases),
            Source::Listed(list, squares) => self.listed(stage, list(&bounds), squares, most_cases),
            Source::Sequence(list) => self.listed(stage, list(&bounds), Squares::Any, most_cases),
        }
    }

    /// The most cases in a file of `stage`, or nothing if the stage does not apply.
    fn most_cases(&self, stage: &Stage) -> Option<usize> {
        let stated = self.format.and_then(|format| format.most_cases);
        let takes_a_function = self.format.is_some_and(|format| format.function.is_some());
        let most = match stage.purpose {
            _ if self.most_cases == 1 && stage.is_a_sequence() => return None,
            // The judge would not have so many boards that are larger than its own.
            _ if stage.purpose.is_full() && self.range.most > self.format?.range.most => {
                return None
            }
            Purpose::Full | Purpose::Heaviest => stated?,
            Purpose::Long | Purpose::LongSearches if stated.is_some() || takes_a_function => {
                return None
            }
            _ => stage.most_cases.min(stated.unwrap_or(usize::MAX)),
        };
        Some(most.min(self.most_cases))
    }

    /// Puts each wanted case into the first file that has room for it.
    fn listed(
        &mut self,
        stage: &'static Stage,
        cases: Vec<Case>,
        squares: Squares,
        most_cases: usize,
    ) -> Vec<TestFile> {
        let mut files: Vec<TestFile> = Vec::new();
        let mut budget = stage.budget;
        for case in cases {
            let alone = TestFile { stage, head: case.clone(), cases: vec![case.clone()] };
            if !self.filter.may_want(squares, &case.values, &case)
                || !self.filter.wants(squares, &case, &alone)
                || !self.is_new(stage, case.values)
            {
                continue;
            }
            // Only a map surely costs its whole board.
            budget -= if self.layout.is_map { self.cost(&case) } else { 0 };
            let has_room = |file: &TestFile| {
                file.cases.len() < most_cases
                    && (stage.is_a_sequence() || self.total_cost(file) < LISTED_FILE_SQUARES)
                    && file.can_hold(self.layout, &case)
            };
            match files.iter().position(has_room) {
                Some(index) => files[index].cases.push(case),
                None if files.len() < stage.most_files => files.push(alone),
                None => {}
            }
            if budget <= 0 {
                break;
            }
        }
        files
    }

    fn drawn(&mut self, stage: &'static Stage, draws: &[Draw], most_cases: usize) -> Vec<TestFile> {
        let mut files = Vec::new();
        let mut budget = stage.budget;
        for _ in 0..stage.most_files {
            let (file, has_run_out) = self.file(stage, draws, most_cases, budget);
            budget -= self.total_cost(&file);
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

    /// One drawn file, and whether it ended for want of cases.
    fn file(
        &mut self,
        stage: &'static Stage,
        draws: &[Draw],
        most_cases: usize,
        budget: i64,
    ) -> (TestFile, bool) {
        let Draw { sides, shape, .. } = draws[0];
        let random = Random::new(self.seeds.next());
        let mut sampler =
            Sampler::new(self.layout, Picker { random, shape, range: self.narrowed(sides) });
        let mut file = TestFile { stage, head: sampler.head.clone(), cases: Vec::new() };
        let mut room =
            if stage.purpose.is_many_cases() { budget } else { budget.min(FILE_SQUARES) };
        let mut has_run_out = false;
        while file.cases.len() < most_cases && room > 0 && !has_run_out {
            for &draw in draws {
                let case = self.draw(&mut sampler, draw, &file);
                has_run_out |= case.is_none();
                room -= case.as_ref().map_or(0, |case| self.cost(case));
                file.cases.extend(case);
            }
        }
        file.cases.truncate(most_cases);
        if !stage.is_a_sequence() {
            // Then the first case that fails is a small one.
            file.cases = file.cases.into_iter().sorted_by_key(|case| self.cost(case));
        }
        (file, has_run_out)
    }

    fn draw(&mut self, sampler: &mut Sampler<'_>, draw: Draw, file: &TestFile) -> Option<Case> {
        sampler.aim(draw.shape, self.narrowed(draw.sides));
        for _ in 0..TRIES_WITH_WALLS {
            let values = self.draw_values(sampler, draw.squares, file)?;
            let mut case = sampler.with_walls(values);
            if let (Squares::BlockedTarget, Some(walls)) = (draw.squares, &mut case.walls) {
                walls.block_place(values.target);
            }
            if self.filter.wants(draw.squares, &case, file) {
                return Some(case);
            }
        }
        None
    }

    fn draw_values(
        &mut self,
        sampler: &mut Sampler<'_>,
        squares: Squares,
        file: &TestFile,
    ) -> Option<Values> {
        for _ in 0..TRIES {
            let mut values = sampler.case_values();
            if let Squares::TargetOff(axis) = squares {
                let target = Slot::At(Piece::Target, axis);
                values[target] = values[Slot::Side(axis)] + values[target] % 3;
            }
            if self.filter.may_want(squares, &values, &file.head) && self.is_new(file.stage, values)
            {
                return Some(values);
            }
        }
        None
    }

    fn is_new(&mut self, stage: &Stage, values: Values) -> bool {
        stage.is_a_sequence() || self.layout.has_walls() || self.seen.insert(values)
    }

    fn narrowed(&self, sides: Sides) -> Range {
        let Range { least, most, .. } = self.range;
        let exactly = |side: i64| Range { least: side, most: side, ..self.range };
        match sides {
            Sides::UpTo(side) => self.range.up_to(side.clamp(least, most)),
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

    fn total_cost(&self, file: &TestFile) -> i64 {
        file.cases.iter().map(|case| self.cost(case)).sum()
    }
}
