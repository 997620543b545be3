//! Every pair of every board up to a size, smallest first.

use std::ops::RangeInclusive;

use crate::generate::sampler::least_size;
use crate::generate::text::{Case, InputWriter};
use crate::judge::chess::LETTERS;
use crate::judge::error::TextError;
use crate::judge::formats::Range;
use crate::judge::layout::slot::{Slot, Values, COLUMNS, KX, KY, ROWS, TX, TY};
use crate::judge::layout::{Layout, Outline};
use crate::listing::Listed;
use crate::solver::Size;

const MAX_CASES: u64 = 10_000_000;

pub struct Exhaustive<'a> {
    layout: &'a Layout,
    /// The coordinates that a case gives.
    free: Vec<Slot>,
    /// A board without end is taken ring by ring, and these are the rings' largest coordinates.
    sizes: Vec<Size>,
    pub cases: u64,
}

impl<'a> Exhaustive<'a> {
    pub fn new(layout: &'a Layout, range: Range) -> Result<Exhaustive<'a>, &'static str> {
        if layout.has_walls() || layout.shares_values() {
            return Err("needs a layout with no blocked squares, and only T before the colon");
        }
        let free: Vec<Slot> = [KX, KY, TX, TY].into_iter().filter(|&it| layout.reads(it)).listed();
        let mut all = Exhaustive { layout, free, sizes: Vec::new(), cases: 0 };
        for board in all.boards(range.least, range.most) {
            let spans = all.free.iter().map(|&slot| all.span(board, slot));
            let count = spans
                .fold(1u64, |count, it| count.saturating_mul(it.end().abs_diff(*it.start()) + 1));
            all.cases = count.saturating_add(if layout.is_without_end() { 0 } else { all.cases });
            if all.cases > MAX_CASES {
                return Err("is limited to 10,000,000 cases, and this size has more");
            }
            all.sizes.push(board);
        }
        all.sizes.sort_unstable_by_key(|&(rows, columns)| (rows.saturating_mul(columns), rows));
        Ok(all)
    }

    pub fn write(&self, text: &mut InputWriter<'_>) -> Result<(), TextError> {
        let mut values = self.layout.fixed.or(Values::default());
        text.head(self.cases, &Case { values, walls: None })?;
        for &size in &self.sizes {
            values.size = size;
            self.write_from(&self.free, values, !self.layout.is_without_end(), text)?;
        }
        Ok(())
    }

    fn boards(&self, least: i64, most: i64) -> Box<dyn Iterator<Item = Size>> {
        let fixed = self.layout.fixed;
        let holding = least_size(self.layout, self.layout.fixed);
        let sides = |slot: Slot| match fixed[slot] {
            Some(side) => side..=side,
            None => least.max(slot.axis().of(holding))..=most.max(slot.axis().of(holding)),
        };
        let (rows, columns) = (sides(ROWS), sides(COLUMNS));
        match self.layout.outline {
            _ if self.layout.is_without_end() => {
                let named = most.min(LETTERS) - 1;
                let numbered = most - self.layout.base;
                let last = if self.layout.is_named() { named } else { numbered };
                Box::new((0..=last).map(|ring| (ring, ring)))
            }
            Outline::Square => Box::new(rows.map(|side| (side, side))),
            _ => Box::new(rows.flat_map(move |rows| columns.clone().map(move |it| (rows, it)))),
        }
    }

    fn span(&self, size: Size, slot: Slot) -> RangeInclusive<i64> {
        let side = slot.axis().of(size);
        match (self.layout.outline, self.layout.is_named()) {
            (Outline::Endless, false) => -side..=side,
            (Outline::Endless | Outline::QuarterPlane, _) => 0..=side,
            (_, true) => 0..=side.min(LETTERS) - 1,
            (_, false) => 0..=side - 1,
        }
    }

    /// Writes every way to fill `slots`. A case belongs to a ring once a coordinate is on it.
    fn write_from(
        &self,
        slots: &[Slot],
        mut values: Values,
        belongs: bool,
        text: &mut InputWriter<'_>,
    ) -> Result<(), TextError> {
        let [slot, later @ ..] = slots else {
            return if belongs { text.case(&Case { values, walls: None }) } else { Ok(()) };
        };
        let span = self.span(values.size, *slot);
        let stride =
            if belongs || !later.is_empty() { 1 } else { (span.end() - span.start()).max(1) };
        for at in span.step_by(stride as usize) {
            values[*slot] = at;
            self.write_from(later, values, belongs || at.abs() == values[ROWS], text)?;
        }
        Ok(())
    }
}
