//! Squares that are off their board, and what errors call squares.
//!
//! A role is the slot of a coordinate, or of a square's row. Listed squares have one of their own.

use crate::judge::layout::{Layout, Outline, Word, KNIGHT, TARGET};
use crate::judge::{chess, quote, spell_limit, Fault, Kind};
use crate::solver::{Square, MAX_SIDE};

pub const BLOCKED: usize = TARGET + 2;

const AS_X_AND_Y: [&str; 6] =
    ["knight x", "knight y", "target x", "target y", "blocked x", "blocked y"];
const AS_ROW_AND_COLUMN: [&str; 6] =
    ["knight row", "knight column", "target row", "target column", "blocked row", "blocked column"];

/// One coordinate that is off its board.
pub struct OutOfBounds {
    /// The size that would hold it, if it is past the far edge.
    pub grown: Option<(i64, i64)>,
    cause: String,
    kind: Kind,
    hint: &'static str,
}

impl OutOfBounds {
    pub fn of(
        layout: &Layout,
        size: (i64, i64),
        role: usize,
        square: Square,
    ) -> Option<OutOfBounds> {
        let (at, side) = if role % 2 == 0 { (square.row, size.0) } else { (square.column, size.1) };
        if (0..side).contains(&at) {
            return None;
        }
        let (base, piece) = (layout.base(), role & !1);
        let is_named = layout.has(Word::Name(piece)) || piece == BLOCKED && layout.is_named();
        let cause = if is_named {
            let (name, found) = (square_name(piece), quote(chess::name(square)));
            format!("{name} is {found}, but the board runs from a1 to {}", last_name(size))
        } else {
            let (name, found, last) = (coordinate_name(layout, role), at + base, base + side - 1);
            let last = if last == MAX_SIDE { spell_limit(last) } else { last.to_string() };
            format!("{name} is {found}, but the board runs from {base} to {last}")
        };
        let (kind, hint) = match (base, at) {
            _ if is_named => (Kind::Forgivable, ""),
            (1, -1) => (Kind::Unexpected, "; squares start at 1"),
            (0, 1..) => (Kind::Forgivable, "; squares start at 0 here"),
            _ => (Kind::Unexpected, ""),
        };
        let grown = (at > 0).then_some(match layout.outline() {
            Outline::Rectangle if role % 2 == 0 => (at + 1, size.1),
            Outline::Rectangle => (size.0, at + 1),
            _ => (at + 1, at + 1),
        });
        Some(OutOfBounds { grown, cause, kind, hint })
    }

    pub fn refusal(self, line: u64) -> Fault {
        Fault::new(self.kind, line, self.cause + self.hint)
    }

    pub fn warning(self, line: u64) -> Fault {
        Fault::new(Kind::Forgivable, line, self.cause + "; the board grows to hold it")
    }
}

pub fn coordinate_name(layout: &Layout, role: usize) -> &'static str {
    let has_one_square = || layout.fixed()[KNIGHT..].iter().flatten().count() == 2;
    match layout.outline() {
        Outline::Rectangle => AS_ROW_AND_COLUMN[role - KNIGHT],
        _ if layout.is_without_end() && has_one_square() => ["x", "y"][role % 2],
        _ => AS_X_AND_Y[role - KNIGHT],
    }
}

pub fn square_name(role: usize) -> &'static str {
    match role {
        KNIGHT => "the knight's square",
        TARGET => "the target square",
        _ => "a blocked square",
    }
}

/// The name of the furthest square that has one.
pub fn last_name(size: (i64, i64)) -> String {
    chess::name(Square::new(size.0.min(chess::LETTERS) - 1, size.1.min(chess::LETTERS) - 1))
}
