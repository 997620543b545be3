//! The conditions on which a submission fails, because its answer would be wrong. Every language
//! spells them alike.

use crate::judge::layout::slot::{Axis, Piece, Slot, AXES};
use crate::judge::layout::{Outline, Word};
use crate::submit::phrases::RowAndColumn;
use crate::submit::plan::Plan;

/// A side is too long, or it is 0 and cannot grow.
pub fn of_size(plan: &Plan<'_>, size: &RowAndColumn) -> Vec<String> {
    let axes = if size.row == size.column { &[Axis::Row][..] } else { &AXES };
    let mut faults = Vec::new();
    for &axis in axes {
        let side = axis.of((&size.row, &size.column));
        if plan.layout.reads(Slot::Side(axis)) && plan.grown_side(axis).is_none() {
            faults.push(format!("{side} < 1"));
        }
        if side.parse::<i64>().is_err() {
            faults.extend(plan.max_side().map(|most| format!("{side} > {most}")));
        }
    }
    faults
}

/// The input puts the knight or the target where the board cannot grow.
pub fn of_piece(plan: &Plan<'_>, piece: Piece) -> Vec<String> {
    let is_named = plan.layout.has(Word::Name(piece));
    let slots = piece.slots().into_iter().filter(|&slot| plan.layout.reads(slot));
    slots.flat_map(|slot| of_coordinate(plan, slot.name(), slot.axis(), is_named)).collect()
}

/// The same for a square of the list.
pub fn of_blocked_square(plan: &Plan<'_>, [row, column]: [&str; 2]) -> Vec<String> {
    let of = |name, axis| of_coordinate(plan, name, axis, plan.layout.is_named());
    [of(row, Axis::Row), of(column, Axis::Column)].concat()
}

fn of_coordinate(plan: &Plan<'_>, name: &str, axis: Axis, is_named: bool) -> Vec<String> {
    // A letter or a number with no sign is below 0 only if 1 was taken from it.
    let is_shifted = if is_named { axis == Axis::Row } else { plan.layout.base == 1 };
    let has_edges = plan.layout.outline != Outline::Endless;
    let too_low = (is_shifted && has_edges).then(|| format!("{name} < 0"));
    let too_high = plan.layout.is_chessboard().then(|| format!("{name} > 7"));
    too_low.into_iter().chain(too_high).collect()
}
