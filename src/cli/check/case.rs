//! A failing case, with its values named and a right route drawn.

use std::slice;

use crate::generate::{Case, InputWriter};
use crate::judge::answer::answer;
use crate::judge::chess;
use crate::judge::layout::slot::Piece;
use crate::judge::layout::{Layout, Outline};
use crate::judge::options::Options;
use crate::listing::Listed;
use crate::solver::Engine;
use crate::trial::compare::each_question;

/// The longest side that is drawn.
const MAX_DRAWN: i64 = 12;

/// The case of `input` that has that `number`, counted from 1.
pub fn find(layout: &Layout, input: &[u8], number: u64) -> Option<Case> {
    let mut found = None;
    each_question(layout, input, &mut |question| {
        found = (question.case == number).then(|| Case::of(question));
        found.is_none()
    });
    found
}

/// The arguments of a judge's function, as in `x = 2, y = 1`.
pub fn arguments(layout: &Layout, case: &Case) -> String {
    let mut numbers = layout.case.iter().map(|word| match word.slots()[0] {
        slot if slot.is_side() => case.values[slot],
        slot => case.values[slot] + layout.base,
    });
    let arguments = layout.quirks.labels.iter().map(|label| {
        match numbers.by_ref().take(label.numbers).listed()[..] {
            [number] => format!("{} = {number}", label.name),
            ref square => format!("{} = {square:?}", label.name),
        }
    });
    arguments.listed().join(", ")
}

/// As in `N = 3, knight = (3, 2), target = (1, 2)`.
pub fn named_values(layout: &Layout, case: &Case) -> String {
    let (rows, columns) = case.values.size;
    let square = |piece: Piece| {
        let at = case.values.square(piece);
        match layout.is_named() && chess::has_name(at) {
            true => chess::name(at),
            false => format!("({}, {})", at.row + layout.base, at.column + layout.base),
        }
    };
    let mut values = match layout.outline {
        Outline::QuarterPlane | Outline::Endless => Vec::new(),
        Outline::Square => vec![format!("N = {rows}")],
        Outline::Rectangle => vec![format!("rows = {rows}"), format!("columns = {columns}")],
    };
    values.push(format!("knight = {}", square(Piece::Knight)));
    values.extend((!layout.is_map).then(|| format!("target = {}", square(Piece::Target))));
    values.join(", ")
}

/// A heading, and what `--draw` prints after the answer. A large board or a map has none.
pub fn drawing(layout: &Layout, case: &Case) -> Option<String> {
    let (rows, columns) = case.values.size;
    if layout.is_map || layout.is_without_end() || rows.max(columns) > MAX_DRAWN {
        return None;
    }
    let input = InputWriter::of(layout, case, slice::from_ref(case));
    let options = Options { draw: true, ..Options::new(Engine::Auto) };
    let mut output = Vec::new();
    answer(layout, options, &mut &input[..], &mut output, &mut |_| {}).ok()?;
    let output = String::from_utf8_lossy(&output);
    let (steps, board) = output.split_once('\n')?;
    let heading = if steps == layout.unreachable { "There is no route:" } else { "A right route:" };
    Some(format!("{heading}\n{board}"))
}
