//! The values that a submission's `main` works with.

use std::fmt;

use crate::judge::layout::slot::{Slot, Slots};
use crate::judge::layout::{Layout, Outline};
use crate::listing::Listed;

/// Two numbers below this can be added in 32 bits.
const LEAST_LONG: i64 = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Variable(&'static str),
    Constant(i64),
    /// A constant that needs 64 bits, and the suffix that says so.
    Long(i64, &'static str),
}

/// A row and a column, or the numbers of each.
pub type RowAndColumn = (Operand, Operand);

/// The square of a `blocked` list that is being read.
pub const WALL: RowAndColumn = (Operand::Variable("x"), Operand::Variable("y"));

/// Each is a variable, or else the number that the layout fixes.
pub fn of_a_case(layout: &Layout, long_suffix: &'static str) -> Slots<Operand> {
    Slots::from_fn(|slot| match layout.fixed[slot] {
        Some(value) if value.abs() < LEAST_LONG => Operand::Constant(value),
        Some(value) => Operand::Long(value, long_suffix),
        None => Operand::Variable(name(layout, slot)),
    })
}

pub fn name(layout: &Layout, slot: Slot) -> &'static str {
    match layout.outline {
        Outline::Square if slot.is_side() => "n",
        _ => slot.name(),
    }
}

impl Operand {
    pub fn is_variable(self) -> bool {
        matches!(self, Operand::Variable(_))
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Operand::Variable(name) => f.write_str(name),
            Operand::Constant(value) => write!(f, "{value}"),
            Operand::Long(value, suffix) => write!(f, "{value}{suffix}"),
        }
    }
}

pub fn spelled(operands: &[Operand]) -> Vec<String> {
    operands.iter().map(Operand::to_string).listed()
}

/// As in `kx >= 0`, for each of the `operands`.
pub fn each_compared(operands: &[Operand], sign: &str, bound: i64) -> Vec<String> {
    operands.iter().map(|operand| format!("{operand} {sign} {bound}")).listed()
}
