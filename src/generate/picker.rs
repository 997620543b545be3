//! Picks sides and squares to suit a shape.

use crate::generate::random::Random;
use crate::judge::formats::Range;
use crate::solver::Square;

/// How close to an edge, or to each other, squares must be for the exceptions to begin.
const NEAR: i64 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Random,
    Far,
    Edges,
}

pub struct Picker {
    pub random: Random,
    pub shape: Shape,
    pub range: Range,
}

impl Picker {
    pub fn side(&mut self) -> i64 {
        let Range { least, most, .. } = self.range;
        match self.shape {
            Shape::Random => self.random.between(least, most),
            Shape::Far => most,
            Shape::Edges => match self.random.between(1, 8) {
                1 => most,
                2 => self.random.between(least, most),
                _ => self.random.between(least, most.min(least + 2 * NEAR)),
            },
        }
    }

    pub fn square(&mut self, rows: i64, columns: i64) -> Square {
        Square::new(self.within(0, rows - 1), self.within(0, columns - 1))
    }

    /// A knight and a target.
    pub fn pair(&mut self, rows: i64, columns: i64) -> (Square, Square) {
        let from = self.square(rows, columns);
        let to = match self.shape {
            Shape::Far => Square::new(rows - 1 - from.row, columns - 1 - from.column),
            Shape::Edges if self.random.one_in(8) => from,
            Shape::Edges if self.random.one_in(2) => {
                Square::new(self.beside(from.row, rows), self.beside(from.column, columns))
            }
            _ => self.square(rows, columns),
        };
        (from, to)
    }

    /// A coordinate on a board without end, where the knight stands at `origin`.
    pub fn offset(&mut self, origin: i64) -> i64 {
        match self.shape {
            Shape::Far => self.range.most,
            _ => self.within(origin, self.range.most),
        }
    }

    pub fn signed_offset(&mut self) -> i64 {
        match self.shape {
            Shape::Random => self.random.between(-self.range.most, self.range.most),
            _ => self.offset(0) * if self.random.one_in(2) { -1 } else { 1 },
        }
    }

    /// The corner that is furthest from `square`.
    pub fn opposite(square: Square, rows: i64, columns: i64) -> Square {
        let far_end = |at: i64, side: i64| if 2 * at < side { side - 1 } else { 0 };
        Square::new(far_end(square.row, rows), far_end(square.column, columns))
    }

    fn within(&mut self, first: i64, last: i64) -> i64 {
        let inset = match self.shape {
            Shape::Random => return self.random.between(first, last),
            Shape::Far => 0,
            Shape::Edges if self.random.one_in(2) => 0,
            Shape::Edges => self.random.between(0, NEAR.min(last - first)),
        };
        if self.random.one_in(2) {
            first + inset
        } else {
            last - inset
        }
    }

    fn beside(&mut self, at: i64, side: i64) -> i64 {
        self.random.between((at - NEAR).max(0), (at + NEAR).min(side - 1))
    }
}
