//! Cases drawn at random.

use crate::generate::picker::{Picker, Shape};
use crate::generate::text::Case;
use crate::generate::walls;
use crate::judge::chess::LETTERS;
use crate::judge::formats::Range;
use crate::judge::layout::slot::{
    Piece, Slot, Slots, Values, COLUMNS, KX, KY, PIECES, ROWS, TX, TY,
};
use crate::judge::layout::{Layout, Outline, Word};
use crate::solver::{Board, Size, Square, MAX_SIDE};

/// How often a knight is drawn again to get it off a wall that all cases share.
const TRIES: usize = 100;

pub struct Sampler<'a> {
    layout: &'a Layout,
    picker: Picker,
    /// What comes before the cases is taken from this one, which is drawn for the purpose.
    pub head: Case,
    /// The values that every case shares, and the least size that holds them.
    shared: Slots<Option<i64>>,
    least: Size,
}

/// The least size that holds the squares that are `known`, and any two that a grid must tell apart.
pub fn least_size(layout: &Layout, known: Slots<Option<i64>>) -> Size {
    let holding = |knight: Slot, target: Slot| 1 + known[knight].max(known[target]).unwrap_or(0);
    let draws_both = layout.marks.pieces.len() == 2;
    let (rows, columns) = match known.size {
        (None | Some(1), None) if draws_both => (1, 2),
        (None | Some(1), Some(1)) if draws_both => (2, 1),
        _ => (holding(KX, TX), holding(KY, TY)),
    };
    match layout.outline {
        Outline::Square => (rows.max(columns), rows.max(columns)),
        _ => (rows, columns),
    }
}

impl<'a> Sampler<'a> {
    pub fn new(layout: &'a Layout, picker: Picker) -> Sampler<'a> {
        let shared = layout.fixed;
        let head = Case { values: Values::default(), walls: None };
        let mut sampler =
            Sampler { layout, picker, head, shared, least: least_size(layout, shared) };
        if layout.shares_values() {
            sampler.draw_head();
        }
        sampler
    }

    /// Draws the later cases in another way. What they share stays as it is.
    pub fn aim(&mut self, shape: Shape, range: Range) {
        self.picker.shape = shape;
        self.picker.range = range;
    }

    pub fn case(&mut self) -> Case {
        let values = self.case_values();
        self.with_walls(values)
    }

    /// The numbers of a case, which cost much less to draw than its walls.
    pub fn case_values(&mut self) -> Values {
        for _ in 0..TRIES {
            let drawn = self.values();
            if !self.head.is_blocked(drawn.knight) {
                return drawn;
            }
        }
        self.head.values
    }

    pub fn with_walls(&mut self, values: Values) -> Case {
        Case { values, walls: self.walls(&self.layout.case, &values) }
    }

    fn draw_head(&mut self) {
        let words = &self.layout.head;
        let values = self.values();
        self.head = Case { values, walls: self.walls(words, &values) };
        for slot in self.layout.shared_slots() {
            self.shared[slot] = Some(values[slot]);
        }
        self.least = match self.head.walls {
            Some(_) => values.size,
            None => least_size(self.layout, self.shared),
        };
    }

    fn walls(&mut self, words: &[Word], values: &Values) -> Option<Board> {
        words.iter().any(|word| word.is_walls()).then(|| walls::draw(&mut self.picker, values))
    }

    fn values(&mut self) -> Values {
        if self.layout.is_without_end() && !self.layout.is_named() {
            return self.without_end();
        }
        let mut side = |slot: Slot| {
            self.shared[slot].unwrap_or_else(|| self.picker.side().max(slot.axis().of(self.least)))
        };
        let (rows, columns) = match self.layout.outline {
            Outline::Square | Outline::QuarterPlane => twice(side(ROWS)),
            Outline::Rectangle => (side(ROWS), side(COLUMNS)),
            Outline::Endless => (8, 8),
        };
        let reach = if self.layout.is_named() { LETTERS } else { MAX_SIDE };
        let (from, to) = self.squares(rows.min(reach), columns.min(reach));
        self.shared.or(Values {
            size: (rows, columns),
            knight: (from.row, from.column),
            target: (to.row, to.column),
        })
    }

    fn squares(&mut self, rows: i64, columns: i64) -> (Square, Square) {
        let corner = Square::new(0, 0);
        let is_far = self.picker.shape == Shape::Far;
        let (from, to) = match PIECES.into_iter().find_map(|it| self.shared.square(it)) {
            _ if is_far && self.layout.has_walls() => {
                (walls::end_of_the_lane(rows, columns), corner)
            }
            Some(_) if self.layout.is_map => (corner, corner),
            None if self.layout.is_map => (self.picker.square(rows, columns), corner),
            None => self.picker.pair(rows, columns),
            Some(other) if is_far => twice(Picker::opposite(other, rows, columns)),
            Some(_) => twice(self.picker.square(rows, columns)),
        };
        if from != to || self.layout.marks.pieces.len() < 2 {
            return (from, to);
        }
        // A grid cannot show both on one square.
        let next = (to.row * columns + to.column + 1) % (rows * columns);
        (from, Square::new(next / columns, next % columns))
    }

    fn without_end(&mut self) -> Values {
        let base = self.layout.base;
        let mut left = self.picker.range.most;
        let mut values = Values::default();
        for slot in [KX, KY, TX, TY] {
            // It is still 0 while the knight itself is drawn.
            let knights = values[Slot::At(Piece::Knight, slot.axis())];
            values[slot] = match self.shared[slot] {
                Some(value) => value,
                None if self.layout.outline == Outline::QuarterPlane => {
                    (self.picker.offset(base) - base).min(MAX_SIDE - 1)
                }
                None if self.picker.shape == Shape::Far && knights != 0 => -knights.signum() * left,
                None => self.picker.signed_offset() % (left + 1),
            };
            left -= if self.picker.range.limits_sum { values[slot].abs() } else { 0 };
        }
        values
    }
}

fn twice<T: Copy>(value: T) -> (T, T) {
    (value, value)
}
