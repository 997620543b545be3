//! Tells which cases a layout and a judge's range allow.

use crate::generate::sampler::least_size;
use crate::generate::text::Case;
use crate::judge::chess::LETTERS;
use crate::judge::formats::Range;
use crate::judge::layout::slot::{Slot, Values, COLUMNS, KX, KY, ROWS, SLOTS, TX, TY};
use crate::judge::layout::{Layout, Outline};
use crate::solver::{Place, Size, MAX_SIDE};

/// What a list of cases must keep to.
pub struct Bounds<'a> {
    pub layout: &'a Layout,
    pub range: Range,
    /// No file has more.
    pub most_cases: usize,
}

impl Bounds<'_> {
    pub fn largest(&self) -> Size {
        self.size_nearest(self.range.most)
    }

    /// The board that is allowed, and whose sides are nearest to `side`.
    pub fn size_nearest(&self, side: i64) -> Size {
        let least = least_size(self.layout, self.layout.fixed);
        let side = side.clamp(self.range.least, self.range.most);
        let of = |slot: Slot| self.layout.fixed[slot].unwrap_or(side.max(slot.axis().of(least)));
        (of(ROWS), of(COLUMNS))
    }

    /// Whether the board is fixed, and a file may hold each pair of its squares.
    pub fn is_filled_by_all_pairs(&self) -> bool {
        let (Some(rows), Some(columns)) = self.layout.fixed.size else { return false };
        rows.saturating_mul(columns).saturating_pow(2) <= self.most_cases as i64
    }

    /// That case with no blocked squares, if it is allowed. A map ignores the target, and a board
    /// without end ignores the size.
    pub fn case(&self, size: Size, knight: Place, target: Place) -> Option<Case> {
        let layout = self.layout;
        let size =
            if layout.is_without_end() { layout.fixed.or(Values::default()).size } else { size };
        let values = Values { size, knight, target: if layout.is_map { (0, 0) } else { target } };
        let keeps_fixed = |slot: Slot| layout.fixed[slot].is_none_or(|it| it == values[slot]);
        // A grid cannot show both on one square.
        let can_be_drawn = knight != target || layout.marks.pieces.len() < 2;
        let is_allowed = SLOTS.into_iter().all(keeps_fixed)
            && can_be_drawn
            && self.allows_size(size)
            && self.allows_squares(&values);
        is_allowed.then_some(Case { values, walls: None })
    }

    /// [`Bounds::case`], with the knight on whichever square it may be.
    pub fn either_way(&self, size: Size, one: Place, other: Place) -> Option<Case> {
        self.case(size, one, other).or_else(|| self.case(size, other, one))
    }

    fn allows_size(&self, (rows, columns): Size) -> bool {
        self.layout.is_without_end()
            || self.size_nearest(rows).0 == rows
                && self.size_nearest(columns).1 == columns
                && (rows == columns || self.layout.outline != Outline::Square)
    }

    fn allows_squares(&self, values: &Values) -> bool {
        let Range { most, limits_sum, .. } = self.range;
        let reach = if self.layout.is_named() { LETTERS } else { MAX_SIDE };
        let span = |slot: Slot| match self.layout.outline {
            Outline::Endless if !self.layout.is_named() => -most..most + 1,
            Outline::Endless | Outline::QuarterPlane => 0..reach.min(most),
            _ => 0..reach.min(slot.axis().of(values.size)),
        };
        let squares = [KX, KY, TX, TY];
        let sum: i64 = squares.iter().map(|&slot| values[slot].abs()).sum();
        squares.iter().all(|&slot| span(slot).contains(&values[slot]))
            && (!limits_sum || sum <= most)
    }
}
