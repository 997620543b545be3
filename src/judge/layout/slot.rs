//! The six numbers of a case, and a name for the place of each.

use std::ops::{Index, IndexMut};

use crate::solver::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Knight,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Side(Axis),
    At(Piece, Axis),
}

pub const AXES: [Axis; 2] = [Axis::Row, Axis::Column];
pub const PIECES: [Piece; 2] = [Piece::Knight, Piece::Target];
pub const ROWS: Slot = Slot::Side(Axis::Row);
pub const COLUMNS: Slot = Slot::Side(Axis::Column);
pub const KX: Slot = Slot::At(Piece::Knight, Axis::Row);
pub const KY: Slot = Slot::At(Piece::Knight, Axis::Column);
pub const TX: Slot = Slot::At(Piece::Target, Axis::Row);
pub const TY: Slot = Slot::At(Piece::Target, Axis::Column);
pub const SLOTS: [Slot; 6] = [ROWS, COLUMNS, KX, KY, TX, TY];

impl Axis {
    /// Its half of a size or a square.
    pub fn of<T>(self, (row, column): (T, T)) -> T {
        match self {
            Axis::Row => row,
            Axis::Column => column,
        }
    }
}

impl Piece {
    pub fn slots(self) -> [Slot; 2] {
        AXES.map(|axis| Slot::At(self, axis))
    }
}

impl Slot {
    /// What a layout calls it.
    pub fn name(self) -> &'static str {
        match self {
            Slot::Side(axis) => axis.of(("rows", "columns")),
            Slot::At(Piece::Knight, axis) => axis.of(("kx", "ky")),
            Slot::At(Piece::Target, axis) => axis.of(("tx", "ty")),
        }
    }

    pub fn axis(self) -> Axis {
        let (Slot::Side(axis) | Slot::At(_, axis)) = self;
        axis
    }

    /// The other half of its size or square.
    pub fn partner(self) -> Slot {
        let other = self.axis().of((Axis::Column, Axis::Row));
        match self {
            Slot::Side(_) => Slot::Side(other),
            Slot::At(piece, _) => Slot::At(piece, other),
        }
    }

    pub fn is_side(self) -> bool {
        matches!(self, Slot::Side(_))
    }
}

/// Something for each slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots<T> {
    pub size: (T, T),
    pub knight: (T, T),
    pub target: (T, T),
}

/// The numbers of one case. Squares count from 0, whatever the file does.
pub type Values = Slots<i64>;

impl<T> Slots<T> {
    pub fn from_fn(mut of: impl FnMut(Slot) -> T) -> Slots<T> {
        Slots { size: (of(ROWS), of(COLUMNS)), knight: (of(KX), of(KY)), target: (of(TX), of(TY)) }
    }
}

impl Slots<Option<i64>> {
    /// These values where there are any, and elsewhere those of `others`.
    pub fn or(&self, others: Values) -> Values {
        Slots::from_fn(|slot| self[slot].unwrap_or(others[slot]))
    }

    pub fn square(&self, piece: Piece) -> Option<Square> {
        let [row, column] = piece.slots();
        Some(Square::new(self[row]?, self[column]?))
    }
}

impl Values {
    pub fn square(&self, piece: Piece) -> Square {
        let [row, column] = piece.slots();
        Square::new(self[row], self[column])
    }

    /// The rows or the columns between the knight and the target, whichever are more.
    pub fn distance(&self) -> i64 {
        (self.knight.0 - self.target.0).abs().max((self.knight.1 - self.target.1).abs())
    }

    pub fn set_square(&mut self, piece: Piece, square: Square) {
        let [row, column] = piece.slots();
        self[row] = square.row;
        self[column] = square.column;
    }

    /// Whether the target is past a far edge, and before no near one.
    pub fn has_target_past_the_edge(&self) -> bool {
        let (row, column) = self.target;
        let (rows, columns) = self.size;
        row >= 0 && column >= 0 && (row >= rows || column >= columns)
    }
}

impl<T> Index<Slot> for Slots<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        let (row, column) = match slot {
            Slot::Side(_) => &self.size,
            Slot::At(Piece::Knight, _) => &self.knight,
            Slot::At(Piece::Target, _) => &self.target,
        };
        slot.axis().of((row, column))
    }
}

impl<T> IndexMut<Slot> for Slots<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        let (row, column) = match slot {
            Slot::Side(_) => &mut self.size,
            Slot::At(Piece::Knight, _) => &mut self.knight,
            Slot::At(Piece::Target, _) => &mut self.target,
        };
        slot.axis().of((row, column))
    }
}
