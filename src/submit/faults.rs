//! The checks on which a submission fails, because its answer would be wrong.

use crate::judge::layout::slot::AXES;
use crate::judge::layout::{Outline, Word};
use crate::submit::phrases::RowAndColumn;
use crate::submit::script::Script;
use crate::wording::spell_limit;

const OFF_THE_BOARD: &str = "a square is off the board";

/// Fails if a square that was read is off the board, or a side is out of range.
pub fn check_board(script: &Script<'_>) -> String {
    let Script { layout, plan, .. } = *script;
    // A grid's size was checked with the grid.
    let has_grid = layout.has(Word::Grid);
    let too_short = if has_grid { None } else { too_short(script) };
    let too_long = too_long(script, &script.size).filter(|_| !has_grid || plan.grows());
    // On an endless board, only a name has a least value.
    let has_least =
        |word: &Word| layout.outline != Outline::Endless || matches!(word, Word::Name(_));
    let words = Vec::from_iter(layout.words().filter(|word| !word.is_size() && has_least(word)));
    let coordinates = words.iter().flat_map(Word::slots).map(|slot| slot.name());
    let off = off_the_board(script, &Vec::from_iter(coordinates));
    let message = match (&too_long, plan.max_side().map(spell_limit)) {
        (Some(_), Some(most)) if off.is_empty() => format!("a side must be from 1 to {most}"),
        (Some(_), Some(_)) => format!("{OFF_THE_BOARD}, or a side is too long"),
        _ => OFF_THE_BOARD.to_string(),
    };
    fail_if(script, too_short.into_iter().chain(too_long).chain(off), &message)
}

/// The same for the square `x`, `y` of the list.
pub fn check_blocked_square(script: &Script<'_>) -> String {
    fail_if(script, off_the_board(script, &["x", "y"]), "a blocked square is off the board")
}

/// Fails unless the grid has its size and its pieces.
pub fn check_grid(script: &Script<'_>) -> String {
    let Script { book, size_as_read: size, layout, .. } = script;
    let marks = Vec::from_iter(layout.marks.pieces.iter().map(|&(mark, _)| char::from(mark)));
    let sides = [too_short(script), too_long(script, size)].into_iter().flatten();
    let wrong_len = format!("{} != {} * {}", book.grid_len(), size.row, size.column);
    let lacks = marks.iter().map(|&mark| book.grid_lacks(mark));
    let or_lacks = if marks.is_empty() { "" } else { ", or lacks a piece" };
    let message = format!("the grid has a wrong size{or_lacks}");
    fail_if(script, sides.chain([wrong_len]).chain(lacks), &message)
}

fn fail_if(script: &Script<'_>, faults: impl IntoIterator<Item = String>, message: &str) -> String {
    let faults = Vec::from_iter(faults);
    if faults.is_empty() {
        return String::new();
    }
    script.book.branch(&script.book.any_of(&faults), &script.book.fail(message), None)
}

fn too_short(script: &Script<'_>) -> Option<String> {
    let sides = variable_sides(&script.size_as_read);
    (!sides.is_empty() && script.layout.outline != Outline::Endless)
        .then(|| script.book.any_is(&sides, '<', 1))
}

fn too_long(script: &Script<'_>, size: &RowAndColumn) -> Option<String> {
    let (sides, most) = (variable_sides(size), script.plan.max_side()?);
    (!sides.is_empty()).then(|| script.book.any_is(&sides, '>', most))
}

/// Those that the layout does not fix.
fn variable_sides(size: &RowAndColumn) -> Vec<&str> {
    let mut sides = Vec::from(AXES.map(|axis| axis.of((&*size.row, &*size.column))));
    sides.retain(|side| side.starts_with(char::is_alphabetic));
    sides.dedup();
    sides
}

/// Only a chessboard does not grow to hold a square past its far edge.
fn off_the_board(script: &Script<'_>, coordinates: &[&str]) -> Vec<String> {
    let Script { book, layout, .. } = *script;
    if coordinates.is_empty() {
        return Vec::new();
    }
    let too_high = layout.is_chessboard().then(|| book.any_is(coordinates, '>', 7));
    [book.any_is(coordinates, '<', 0)].into_iter().chain(too_high).collect()
}
