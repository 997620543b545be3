//! Many questions about open boards at once.

use crate::search::{formula, word};
use crate::solver::engine::{Engine, Method};

/// A coordinate below this is known to fit 32 bits even in a sum, and so to suit a vector.
const NARROW: i64 = 1 << 30;

/// Questions that are checked already. It is stored by columns, so that a loop can take several
/// questions at a time: the two sides, the knight's place, and the target's.
#[derive(Clone, Copy, Default)]
pub struct Run<'a>([&'a [i64]; 6]);

/// A board's size, and the places of the knight and the target.
pub type Pair = ((i64, i64), (i64, i64), (i64, i64));

impl<'a> Run<'a> {
    /// The columns have one length.
    pub fn new(columns: [&'a [i64]; 6]) -> Run<'a> {
        Run(columns)
    }

    pub fn len(self) -> usize {
        self.0[0].len()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn pairs(self) -> impl Iterator<Item = Pair> + 'a {
        let both = |slot: usize| self.0[slot].iter().copied().zip(self.0[slot + 1].iter().copied());
        both(0).zip(both(2)).zip(both(4)).map(|((size, from), to)| (size, from, to))
    }

    /// Most runs have one size, and then a loop with no branch may do. Leaves -1 for each pair that
    /// it does not answer, and tells whether it answered all.
    #[inline(always)]
    pub fn answer_alike(self, engine: Engine, answers: &mut [i64]) -> bool {
        let size = (self.0[0][0], self.0[1][0]);
        let unlike = self.pairs().fold(0, |any, (it, ..)| any | (it.0 ^ size.0) | (it.1 ^ size.1));
        let (short, long) = (size.0.min(size.1), size.0.max(size.1));
        let pairs = self.pairs().zip(&mut *answers);
        match engine.method_if_open(size) {
            _ if unlike != 0 => answers.fill(-1),
            Method::Formula if short > 4 && long <= NARROW => {
                for ((_, from, to), answer) in pairs {
                    *answer = roomy(narrow(from), narrow(to));
                }
            }
            Method::Formula if short > 4 => {
                for ((_, from, to), answer) in pairs {
                    *answer = roomy(from, to);
                }
            }
            Method::Band | Method::Tiles if long <= 8 => {
                for ((_, from, to), answer) in pairs {
                    *answer = signed(word::steps_to_six(size, from, to));
                }
            }
            _ => answers.fill(-1),
        }
        answers.iter().fold(0, |any, answer| any | answer) >= 0
    }
}

/// The closed form on a board with room, or -1 for the one answer that depends on the corners.
#[inline(always)]
fn roomy(from: (i64, i64), to: (i64, i64)) -> i64 {
    let is_diagonal = ((from.0 - to.0).abs() == 1) & ((from.1 - to.1).abs() == 1);
    formula::steps(from, to, |_| false) as i64 | -i64::from(is_diagonal)
}

/// Changes no square below [`NARROW`], but shows the compiler that it is one.
#[inline(always)]
pub fn narrow(at: (i64, i64)) -> (i64, i64) {
    (at.0 & (NARROW - 1), at.1 & (NARROW - 1))
}

/// An answer as a run holds it.
#[inline(always)]
pub fn signed(steps: Option<u64>) -> i64 {
    steps.map_or(-1, |steps| steps as i64)
}
