//! Squares and answers in the plain forms that let a loop use SIMD.

use crate::solver::square::Place;

/// A coordinate below this fits 32 bits even in a sum, and SIMD takes twice as many of those.
pub const MAX_30_BITS: i64 = 1 << 30;

/// Changes no square below [`MAX_30_BITS`], but shows the compiler that it is one.
#[inline(always)]
pub fn in_30_bits((row, column): Place) -> Place {
    (row & (MAX_30_BITS - 1), column & (MAX_30_BITS - 1))
}

#[inline(always)]
pub fn or_minus_one(steps: Option<u64>) -> i64 {
    steps.map_or(-1, |steps| steps as i64)
}
