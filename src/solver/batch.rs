//! Step counts for many cases on open boards at once. An answer here is -1 for unreachable.

use crate::search::band::lanes;
use crate::search::band::windows::LANES;
use crate::search::simd::with_avx2;
use crate::search::{chessboard, formula};
use crate::solver::engine::{Algorithm, Goal};
use crate::solver::error::MAX_STORED_SIDE;
use crate::solver::simd_forms::{in_30_bits, or_minus_one, MAX_30_BITS};
use crate::solver::solve::Solver;
use crate::solver::square::{Pair, Place};

/// Cases that are checked already, stored field by field so that a loop can take several at a time.
/// The fields have one length, and the names that a layout gives them.
#[derive(Clone, Copy, Default)]
pub struct Batch<'a> {
    pub rows: &'a [i64],
    pub columns: &'a [i64],
    pub kx: &'a [i64],
    pub ky: &'a [i64],
    pub tx: &'a [i64],
    pub ty: &'a [i64],
}

impl<'a> Batch<'a> {
    pub fn len(self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn pairs(self) -> impl Iterator<Item = Pair> + 'a {
        let zip = |a: &'a [i64], b: &'a [i64]| a.iter().copied().zip(b.iter().copied());
        let squares = zip(self.kx, self.ky).zip(zip(self.tx, self.ty));
        zip(self.rows, self.columns).zip(squares).map(|(size, (from, to))| Pair { size, from, to })
    }

    /// Most batches have one size, and then a loop with no branch may do. Leaves -1 for each case
    /// that it does not answer, and tells whether it answered all.
    #[inline(always)]
    fn answer_without_branches(self, solver: &mut Solver, answers: &mut [i64]) -> bool {
        let size = (self.rows[0], self.columns[0]);
        // It is 0 only if every case has that size.
        let differences =
            self.pairs().fold(0, |any, it| any | (it.size.0 ^ size.0) | (it.size.1 ^ size.1));
        let is_wide = size.0.min(size.1) > 4;
        let offsets =
            || self.pairs().map(|it| ((it.from.0 - it.to.0).abs(), (it.from.1 - it.to.1).abs()));
        let fit_30_bits = || {
            size.0.max(size.1) <= MAX_30_BITS
                || offsets().fold(0, |any, it| any | it.0 | it.1) < MAX_30_BITS
        };
        match solver.engine.algorithm(Goal::Steps, size, false) {
            _ if differences != 0 => answers.fill(-1),
            Algorithm::Formula if is_wide && fit_30_bits() => {
                for (offset, answer) in offsets().zip(&mut *answers) {
                    *answer = formula_without_corners(in_30_bits(offset));
                }
            }
            Algorithm::Formula if is_wide => {
                for (offset, answer) in offsets().zip(&mut *answers) {
                    *answer = formula_without_corners(offset);
                }
            }
            Algorithm::Chessboard => {
                let pairs = self.pairs().map(|pair| (pair.from, pair.to));
                chessboard::steps_to_six(&mut solver.chessboards, size, pairs, answers);
            }
            _ => answers.fill(-1),
        }
        // The sign bit survives the fold if any answer has it.
        answers.iter().fold(0, |any, answer| any | answer) >= 0
    }
}

/// [`Solver::steps`] for each case of a batch that is not empty.
pub fn steps_of_batch(solver: &mut Solver, batch: Batch<'_>, answers: &mut [i64]) {
    let is_done = with_avx2(
        #[inline(always)]
        || batch.answer_without_branches(solver, answers),
    );
    if is_done {
        return;
    }
    let mut in_lanes = Vec::with_capacity(batch.len());
    for (index, (pair, answer)) in batch.pairs().zip(&mut *answers).enumerate() {
        match solver.engine.algorithm(Goal::Steps, pair.size, false) {
            _ if *answer >= 0 => {}
            Algorithm::Band if batch.len() > LANES => {
                in_lanes.push(lanes::Job { index, size: pair.size, from: pair.from, to: pair.to });
            }
            algorithm => *answer = or_minus_one(solver.steps_by(algorithm, pair, None)),
        }
    }
    if !in_lanes.is_empty() {
        with_avx2(
            #[inline(always)]
            || lanes::search(&mut solver.lanes, &in_lanes, answers),
        );
    }
}

/// The closed form on at least 5 x 5, or -1 for a diagonal neighbour, which depends on the corners.
#[inline(always)]
fn formula_without_corners(offset: Place) -> i64 {
    let is_diagonal = (offset.0 == 1) & (offset.1 == 1);
    formula::steps(offset, (0, 0), |_| false) as i64 | -i64::from(is_diagonal)
}

const _: () = assert!(MAX_STORED_SIDE <= lanes::MAX_LANE_SIDE);
