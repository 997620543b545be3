//! Cases drawn at random. A seed's bytes are a promise, so the order of draws must never change.

use crate::cli::generate::picker::{Picker, Shape};
use crate::cli::generate::text::Text;
use crate::cli::generate::walls;
use crate::judge::chess::LETTERS;
use crate::judge::layout::{Layout, Outline, Values, Word, COLUMNS, KNIGHT, ROWS, TARGET};
use crate::judge::Error;
use crate::solver::{Board, Square, MAX_SIDE};

/// How often a knight is drawn again to get it off a wall that all cases share.
const TRIES: usize = 100;

pub struct Drawn<'a> {
    layout: &'a Layout,
    picker: Picker,
    /// Whether the largest coordinate bounds |x| + |y|.
    limits_sum: bool,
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

impl<'a> Drawn<'a> {
    pub fn new(layout: &'a Layout, picker: Picker, limits_sum: bool) -> Drawn<'a> {
        let (shared, least) = (layout.fixed(), least_size(layout, layout.fixed()));
        Drawn { layout, picker, limits_sum, shared, least }
    }

    /// What comes before the cases is taken from one that is drawn for the purpose.
    pub fn write(mut self, cases: u64, text: &mut Text<'_>) -> Result<(), Error> {
        let (head, case) = (self.layout.head(), self.layout.case());
        let model =
            if head.iter().all(|&word| word == Word::Count) { [0; 6] } else { self.values() };
        let shared_walls = self.walls(head, &model);
        text.head(cases, &model, shared_walls.as_ref())?;
        self.share(&model, shared_walls.is_some());
        for _ in 0..cases {
            let is_free = |values: &Values| {
                let knight = (values[KNIGHT], values[KNIGHT + 1]);
                let size = (model[ROWS], model[COLUMNS]);
                let is_within = knight.0 < size.0 && knight.1 < size.1;
                !shared_walls.as_ref().is_some_and(|walls| is_within && walls.is_blocked(knight))
            };
            let values = (0..TRIES).map(|_| self.values()).find(is_free).unwrap_or(model);
            text.case(&values, self.walls(case, &values).as_ref())?;
        }
        Ok(())
    }

    fn share(&mut self, model: &Values, has_walls: bool) {
        let head = self.layout.head();
        let pieces = self.layout.marks().pieces.iter().filter(|_| head.contains(&Word::Grid));
        let slots = head.iter().flat_map(|word| word.slots());
        for slot in slots.chain(pieces.flat_map(|piece| piece.1..piece.1 + 2)) {
            self.shared[slot] = Some(model[slot]);
        }
        let size = [model[ROWS], model[COLUMNS]];
        self.least = if has_walls { size } else { least_size(self.layout, self.shared) };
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
        let (base, mut left) = (self.layout.base(), self.picker.most());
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
            left -= if self.limits_sum { values[slot].abs() } else { 0 };
        }
        values
    }
}
