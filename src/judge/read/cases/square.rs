//! Reads a square's name, or one of its two numbers. `role` is the word that would read its name: a
//! piece's, or `blocked`.

use crate::judge::error::TextError;
use crate::judge::layout::slot::Axis;
use crate::judge::layout::{Layout, Word};
use crate::judge::read::cases::bounds::{last_name, square_name, Coordinate};
use crate::judge::read::values::ValueReader;
use crate::solver::{Square, MAX_SIDE};

/// It counts from 0, whatever the file counts from.
#[inline(always)]
pub fn read_coordinate(
    input: &mut ValueReader<'_>,
    layout: &Layout,
    role: Word,
    axis: Axis,
) -> Result<i64, TextError> {
    Ok(input.number(Coordinate { layout, role, axis })? - layout.base)
}

pub fn read_name(
    input: &mut ValueReader<'_>,
    layout: &Layout,
    role: Word,
) -> Result<Square, TextError> {
    input.name()?.ok_or_else(|| {
        let size = layout.fixed_board().map_or((MAX_SIDE, MAX_SIDE), |it| it.sides());
        let name = square_name(role);
        let last = last_name(size);
        input.expected(&format!("{name}, from a1 to {last}"))
    })
}
