//! Cases drawn at random. A seed's bytes are a promise, so the order of draws must never change.

use crate::generate::picker::Picker;
use crate::generate::{walls, Case, Shape};
use crate::judge::chess::LETTERS;
use crate::judge::layout::{Layout, Outline, Values, Word, COLUMNS, KNIGHT, ROWS, TARGET};
use crate::solver::{Board, Square, MAX_SIDE};

/// How often a knight is drawn again to get it off a wall that all cases share.
const TRIES: usize = 100;

pub struct Sampler<'a> {
    layout: &'a Layout,
    picker: Picker,
    /// What comes before the cases is taken from this one, which is drawn for the purpose.
    pub head: Case,
    /// The values that every case shares, and the least size that holds them.
    shared: [Option<i64>; 6],
    least: [i64; 2],
}

/// The least size that holds the squares that are `known`, and any two that a grid must tell apart.
pub fn least_size(layout: &Layout, known: [Option<i64>; 6]) -> [i64; 2] {
    let holding = |axis: usize| 1 + known[KNIGHT + axis].max(known[TARGET + axis]).unwrap_or(0);
    let mut least = [holding(0), holding(1)];
    if layout.marks().pieces.len() == 2 && known[..KNIGHT].iter().all(|side| *side < Some(2)) {
        least[usize::from(known[COLUMNS].is_none())] = 2;
    }
    match layout.outline() {
        Outline::Square => [least[0].max(least[1]); 2],
        _ => least,
    }
}

impl<'a> Sampler<'a> {
    pub fn new(layout: &'a Layout, picker: Picker) -> Sampler<'a> {
        let (shared, head) = (layout.fixed(), Case { values: Values::default(), walls: None });
        let mut sampler =
            Sampler { layout, picker, head, shared, least: least_size(layout, shared) };
        if layout.head().iter().any(|&word| word != Word::Count) {
            sampler.draw_head();
        }
        sampler
    }

    pub fn case(&mut self) -> Case {
        let mut values = self.head.values;
        for _ in 0..TRIES {
            let drawn = self.values();
            let knight = (drawn[KNIGHT], drawn[KNIGHT + 1]);
            if !self.head.walls.as_ref().is_some_and(|it| {
                it.is_blocked(knight) && knight.0 < it.sides().0 && knight.1 < it.sides().1
            }) {
                values = drawn;
                break;
            }
        }
        Case { values, walls: self.walls(self.layout.case(), &values) }
    }

    fn draw_head(&mut self) {
        let (words, values) = (self.layout.head(), self.values());
        self.head = Case { values, walls: self.walls(words, &values) };
        let pieces = self.layout.marks().pieces.iter().filter(|_| words.contains(&Word::Grid));
        let slots = words.iter().flat_map(|word| word.slots());
        for slot in slots.chain(pieces.flat_map(|piece| piece.1..piece.1 + 2)) {
            self.shared[slot] = Some(values[slot]);
        }
        self.least = match self.head.walls {
            Some(_) => [values[ROWS], values[COLUMNS]],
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
        let mut side = |axis: usize| {
            self.shared[axis].unwrap_or_else(|| self.picker.side().max(self.least[axis]))
        };
        let (rows, columns) = match self.layout.outline() {
            Outline::Square => [side(ROWS); 2].into(),
            Outline::Rectangle => (side(ROWS), side(COLUMNS)),
            Outline::Endless => (8, 8),
        };
        let reach = if self.layout.is_named() { LETTERS } else { MAX_SIDE };
        let (from, to) = self.squares(rows.min(reach), columns.min(reach));
        let drawn = [rows, columns, from.row, from.column, to.row, to.column];
        std::array::from_fn(|slot| self.shared[slot].unwrap_or(drawn[slot]))
    }

    fn squares(&mut self, rows: i64, columns: i64) -> (Square, Square) {
        let shared = |slot: usize| Some(Square::new(self.shared[slot]?, self.shared[slot + 1]?));
        let (corner, is_far) = (Square::new(0, 0), self.picker.shape == Shape::Far);
        let (from, to) = match shared(KNIGHT).or(shared(TARGET)) {
            _ if is_far && self.layout.has_walls() => {
                (walls::end_of_the_lane(rows, columns), corner)
            }
            Some(_) if self.layout.is_map() => (corner, corner),
            None if self.layout.is_map() => (self.picker.square(rows, columns), corner),
            None => self.picker.pair(rows, columns),
            Some(other) if is_far => [Picker::opposite(other, rows, columns); 2].into(),
            Some(_) => [self.picker.square(rows, columns); 2].into(),
        };
        if from != to || self.layout.marks().pieces.len() < 2 {
            return (from, to);
        }
        // A grid cannot show both on one square.
        let next = (to.row * columns + to.column + 1) % (rows * columns);
        (from, Square::new(next / columns, next % columns))
    }

    fn without_end(&mut self) -> Values {
        let (base, mut left) = (self.layout.base(), self.picker.range.most);
        let mut values = [0; 6];
        for slot in KNIGHT..values.len() {
            values[slot] = match self.shared[slot] {
                Some(value) => value,
                None if self.layout.is_quarter_plane() => {
                    (self.picker.offset(base) - base).min(MAX_SIDE - 1)
                }
                None if self.picker.shape == Shape::Far
                    && slot >= TARGET
                    && values[slot - 2] != 0 =>
                {
                    -values[slot - 2].signum() * left
                }
                None => self.picker.signed_offset() % (left + 1),
            };
            left -= if self.picker.range.limits_sum { values[slot].abs() } else { 0 };
        }
        values
    }
}
