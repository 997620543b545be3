//! Squares that are off their board, and what errors call squares.

use std::fmt;

use crate::judge::chess;
use crate::judge::error::{Fault, Kind, TextError, Warn};
use crate::judge::layout::slot::{Axis, Piece, PIECES};
use crate::judge::layout::{Layout, Outline, Word};
use crate::solver::{Size, Square, MAX_SIDE};
use crate::wording::{quote, spell_limit};

/// What errors call a square, by the word that would read its name: a piece's, or `blocked`.
pub fn square_name(role: Word) -> &'static str {
    match role {
        Word::Name(Piece::Knight) => "the knight's square",
        Word::Name(Piece::Target) => "the target square",
        _ => "a blocked square",
    }
}

/// One coordinate of a square. It displays as its name, such as `target x`.
#[derive(Clone, Copy)]
pub struct Coordinate<'a> {
    pub layout: &'a Layout,
    pub role: Word,
    pub axis: Axis,
}

impl fmt::Display for Coordinate<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Coordinate { layout, role, axis } = *self;
        let has_one_square = PIECES.iter().any(|&piece| layout.fixed.square(piece).is_some());
        match layout.outline {
            Outline::Rectangle => write!(f, "{} {}", role.text(), axis.of(("row", "column"))),
            Outline::QuarterPlane | Outline::Endless if has_one_square => {
                f.write_str(axis.of(("x", "y")))
            }
            _ => write!(f, "{} {}", role.text(), axis.of(("x", "y"))),
        }
    }
}

impl Coordinate<'_> {
    /// `size` if it holds this coordinate of `square`. Otherwise it is a fault at `line`, unless
    /// there is a `warn` to hear that the size grew.
    #[inline(always)]
    pub fn fit(
        self,
        square: Square,
        size: Size,
        line: u64,
        warn: Option<Warn<'_>>,
    ) -> Result<Size, TextError> {
        if (0..self.axis.of(size)).contains(&self.axis.of((square.row, square.column))) {
            return Ok(size);
        }
        self.grow_or_refuse(square, size, line, warn)
    }

    #[cold]
    fn grow_or_refuse(
        self,
        square: Square,
        size: Size,
        line: u64,
        warn: Option<Warn<'_>>,
    ) -> Result<Size, TextError> {
        let Coordinate { layout, role, axis } = self;
        let at = axis.of((square.row, square.column));
        let side = axis.of(size);
        let is_named = layout.has(role) && layout.is_named();
        let cause = if is_named {
            let found = quote(chess::name(square));
            let name = square_name(role);
            format!("{name} is {found}, but the board runs from a1 to {}", last_name(size))
        } else {
            let base = layout.base;
            let last = layout.base + side - 1;
            let last = if last == MAX_SIDE { spell_limit(last) } else { last.to_string() };
            format!("{self} is {}, but the board runs from {base} to {last}", at + base)
        };
        if let Some(warn) = warn.filter(|_| at > 0) {
            warn(Fault::new(Kind::Forgivable, line, cause + "; the board grows to hold it"))?;
            return Ok(match layout.outline {
                Outline::Rectangle => axis.of(((at + 1, size.1), (size.0, at + 1))),
                _ => (at + 1, at + 1),
            });
        }
        let (kind, hint) = match (layout.base, at) {
            _ if is_named => (Kind::Forgivable, ""),
            (1, -1) => (Kind::Unexpected, "; squares start at 1"),
            (0, 1..) => (Kind::Forgivable, "; squares start at 0 here"),
            _ => (Kind::Unexpected, ""),
        };
        Err(Fault::new(kind, line, cause + hint).into())
    }
}

/// The name of the furthest square that has one.
pub fn last_name((rows, columns): Size) -> String {
    chess::name(Square::new(rows.min(chess::LETTERS) - 1, columns.min(chess::LETTERS) - 1))
}
