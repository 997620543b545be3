//! What a submission asserts of a case, because its answer would be wrong otherwise.

use crate::judge::layout::slot::{Axis, Piece, Slot, Slots, AXES, PIECES};
use crate::judge::layout::{Outline, Word};
use crate::listing::Listed;
use crate::submit::operand::{Operand, RowAndColumn, WALL};
use crate::submit::plan::Plan;

/// No list of operands is empty.
pub enum Requirement {
    /// Each is 0 or more, and less than the side.
    Within(Vec<Operand>, Operand),
    AtLeast(Vec<Operand>, i64),
    AtMost(Vec<Operand>, i64),
    GridHasSize(RowAndColumn),
    GridHasMark(char),
}

pub struct Guard<'a> {
    pub plan: &'a Plan<'a>,
    pub case: Slots<Operand>,
}

impl Guard<'_> {
    /// Each side that is read must be one that the algorithm takes, and hold any fixed square.
    pub fn of_sides(&self) -> Vec<Requirement> {
        let layout = self.plan.layout;
        if layout.outline == Outline::Endless {
            return Vec::new();
        }
        let (mut requirements, mut sides) = (Vec::new(), Vec::new());
        for (side, coordinates) in self.sides().into_iter().filter(|(side, _)| side.is_variable()) {
            let fixed = coordinates.iter().filter_map(|&slot| layout.fixed[slot]);
            let least = fixed.map(|at| at + 1).fold(self.plan.least_side(), i64::max);
            // A square that is read must be on the board, and that needs a side of 1.
            if least > 1 || coordinates.iter().all(|&slot| layout.fixed[slot].is_some()) {
                requirements.push(Requirement::AtLeast(vec![side], least));
            }
            sides.push(side);
        }
        let most = self.plan.max_side().filter(|_| !sides.is_empty());
        requirements.extend(most.map(|most| Requirement::AtMost(sides, most)));
        requirements
    }

    /// Each square that is read must be on the board.
    pub fn of_squares(&self) -> Vec<Requirement> {
        let layout = self.plan.layout;
        let (mut requirements, mut with_no_far_edge) = (Vec::new(), Vec::new());
        for (side, coordinates) in self.sides() {
            let mut within = Vec::new();
            for slot in coordinates.into_iter().filter(|&slot| layout.reads(slot)) {
                let Slot::At(piece, _) = slot else { continue };
                let may_be_off = piece == Piece::Target && layout.quirks.target_may_be_off;
                match layout.outline {
                    // On an endless board, only a name has a least value.
                    Outline::Endless if !layout.has(Word::Name(piece)) => {}
                    _ if may_be_off || self.plan.grows || layout.is_without_end() => {
                        with_no_far_edge.push(self.case[slot])
                    }
                    _ => within.push(self.case[slot]),
                }
            }
            requirements.extend((!within.is_empty()).then_some(Requirement::Within(within, side)));
        }
        let has_any = !with_no_far_edge.is_empty();
        requirements.extend(has_any.then_some(Requirement::AtLeast(with_no_far_edge, 0)));
        requirements
    }

    pub fn of_wall(&self) -> Vec<Requirement> {
        let ((x, y), (rows, columns)) = (WALL, self.case.size);
        match rows == columns {
            true => vec![Requirement::Within(vec![x, y], rows)],
            false => {
                vec![Requirement::Within(vec![x], rows), Requirement::Within(vec![y], columns)]
            }
        }
    }

    pub fn of_grid(&self) -> Vec<Requirement> {
        let marks = self.plan.layout.marks.pieces.iter();
        let mut requirements = self.of_sides();
        requirements.push(Requirement::GridHasSize(self.case.size));
        requirements.extend(marks.map(|&(mark, _)| Requirement::GridHasMark(mark.into())));
        requirements
    }

    /// Each side once, with the coordinates that run along it.
    fn sides(&self) -> Vec<(Operand, Vec<Slot>)> {
        let pieces = if self.plan.layout.is_map { &PIECES[..1] } else { &PIECES };
        let along = |axes: &[Axis]| {
            let of_piece = |&piece| axes.iter().map(move |&axis| Slot::At(piece, axis));
            (self.case[Slot::Side(axes[0])], pieces.iter().flat_map(of_piece).listed())
        };
        let (rows, columns) = self.case.size;
        AXES.chunks(if rows == columns { 2 } else { 1 }).map(along).listed()
    }
}
